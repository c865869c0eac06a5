lanekeep_module(server/world USES shared/protocol)
lanekeep_module(server/abilities USES server/world)
lanekeep_module(server/match USES server/abilities shared/tactics)
lanekeep_module(server/store USES shared/support LINKS PkgConfig::sqlite spdlog::spdlog Threads::Threads)
lanekeep_module(server/rooms USES server/match server/store)
lanekeep_module(server/embedded USES shared/protocol HIDES server/rooms)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
lanekeep_module(server/host PROGRAM lanekeep-server USES server/rooms shared/program
  LINKS PkgConfig::httplib)

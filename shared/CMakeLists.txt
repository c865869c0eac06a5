lanekeep_module(shared/support LINKS fmt::fmt PkgConfig::jsoncpp PkgConfig::utf8proc)
lanekeep_module(shared/content USES shared/support)
lanekeep_module(shared/net USES shared/support
  LINKS PkgConfig::enet PkgConfig::sodium spdlog::spdlog Threads::Threads)
lanekeep_module(shared/protocol USES shared/content shared/net LINKS cereal::cereal)
lanekeep_module(shared/tactics USES shared/protocol)
lanekeep_module(shared/program USES shared/protocol LINKS CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(shared_program PUBLIC LANEKEEP_VERSION="${PROJECT_VERSION}")

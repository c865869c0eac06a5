# Copies the libraries that the programs load, each with its licence. The C and C++ runtimes come
# from the system, and so does SDL, which has to match the system's display and sound.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${server} ${game} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|gcc_s|stdc\\+\\+)\\.so" "^libSDL2")
foreach(library IN LISTS libraries)
  file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/lanekeep FOLLOW_SYMLINK_CHAIN)
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" owner ${owner})
  file(INSTALL /usr/share/doc/${owner}/copyright
    DESTINATION ${CMAKE_INSTALL_PREFIX}/share/doc/lanekeep/licences RENAME ${owner}.txt)
endforeach()

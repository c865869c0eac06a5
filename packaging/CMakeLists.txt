# What is installed, and what goes into each package. docs/packaging.md has the outline.
set(share ${PROJECT_BINARY_DIR}/share/lanekeep)
if(WIN32)
  # Whoever unpacks the archive should see the game at once.
  set(bin_folder .)
  set(share_folder .)
  set(doc_folder docs)
else()
  set(bin_folder bin)
  set(share_folder share/lanekeep)
  set(doc_folder share/doc/lanekeep)
endif()

set(programs lanekeep-server lanekeep-bot)
install(TARGETS ${programs} DESTINATION ${bin_folder} COMPONENT server)
install(DIRECTORY ../data DESTINATION ${share_folder} COMPONENT data)
install(FILES ../LICENSE DESTINATION ${doc_folder} COMPONENT data)
if(NOT LANEKEEP_WINDOW)
  return()
endif()
list(APPEND programs lanekeep)
install(TARGETS lanekeep DESTINATION ${bin_folder} COMPONENT game)
install(DIRECTORY ${share}/fonts DESTINATION ${share_folder} COMPONENT game)

# The rest is for packages alone.
function(package component)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCEPT "")
  if(arg_EXCEPT)
    set(exceptions REGEX "/(${arg_EXCEPT})$" EXCLUDE)
  endif()
  install(${arg_UNPARSED_ARGUMENTS} COMPONENT ${component} EXCLUDE_FROM_ALL ${exceptions})
endfunction()

# The manual, and the licences of what is compiled or rendered into the programs and their data.
function(package_papers component folder)
  package(${component} FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${folder})
  package(${component} DIRECTORY ../docs ../examples DESTINATION ${folder} USE_SOURCE_PERMISSIONS
    EXCEPT __pycache__)
  package(${component} DIRECTORY ../client/bot/python DESTINATION ${folder}/client/bot
    EXCEPT "__pycache__|python/build|[^/]*egg-info|.gitignore")
  foreach(name IN ITEMS libcereal-dev libcli11-dev libfmt-dev libspdlog-dev ${ARGN})
    package(${component} FILES /usr/share/doc/${name}/copyright
      DESTINATION ${folder}/licences RENAME ${name}.txt)
  endforeach()
endfunction()
set(borrowed fonts-cherrybomb fonts-lato musescore-general-soundfont-small)

if(WIN32)
  include(windows/package.cmake)
else()
  include(linux/package.cmake)
endif()

set(CPACK_PACKAGE_NAME lanekeep)
set(CPACK_PACKAGE_CONTACT "The Lanekeep authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Two friends defend a castle from goblins")
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

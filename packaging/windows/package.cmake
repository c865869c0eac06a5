set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME lanekeep-${PROJECT_VERSION}-windows-x86_64)

enable_language(RC)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/lanekeep)
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND rsvg-convert --width=256 --output=${icon}.png ${PROJECT_SOURCE_DIR}/data/art/ui/icon.svg)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND icotool --create --output=${icon}.ico ${icon}.png)
add_library(resources OBJECT windows/lanekeep.rc)
target_include_directories(resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR} windows)
foreach(program IN LISTS programs)
  target_link_libraries(${program} PRIVATE resources)
endforeach()
set_target_properties(lanekeep PROPERTIES WIN32_EXECUTABLE ON)

package_papers(archive docs ${borrowed} mingw-w64-common gcc-mingw-w64-base)
package(archive DIRECTORY ${CMAKE_FIND_ROOT_PATH}/licences DESTINATION docs)
package(archive DIRECTORY /usr/share/common-licenses DESTINATION docs/licences)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME lanekeep-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})

# The manual pages are made from --help, so they cannot drift from it.
set(pages)
foreach(program IN LISTS programs)
  list(APPEND pages ${program}.6.gz)
  add_custom_command(OUTPUT ${program}.6.gz DEPENDS ${program} linux/${program}.h2m VERBATIM
    COMMAND help2man --section=6 --no-info --output=${program}.6
            --include=${CMAKE_CURRENT_SOURCE_DIR}/linux/${program}.h2m $<TARGET_FILE:${program}>
    COMMAND gzip -9nf ${program}.6)
endforeach()
add_custom_target(manual-pages DEPENDS ${pages})

# lanekeep.deb
foreach(component game data desktop)
  string(TOUPPER ${component} component)
  set(CPACK_COMPONENT_${component}_GROUP players)
endforeach()
set(CPACK_DEBIAN_PLAYERS_PACKAGE_NAME lanekeep)
set(CPACK_DEBIAN_PLAYERS_DESCRIPTION "A lane-defence game for one player, or two over a network.")
set(CPACK_DEBIAN_PLAYERS_PACKAGE_RECOMMENDS "libgl1, libgl1-mesa-dri")
package_papers(desktop share/doc/lanekeep ${borrowed})
package(desktop FILES ../LICENSE DESTINATION share/doc/lanekeep RENAME copyright)
package(desktop FILES linux/lanekeep.desktop linux/lanekeep-invite.desktop DESTINATION share/applications)
package(desktop FILES linux/lanekeep.xml DESTINATION share/mime/packages)
package(desktop FILES ../data/art/ui/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME lanekeep.svg)
package(desktop FILES ${CMAKE_CURRENT_BINARY_DIR}/lanekeep.6.gz DESTINATION share/man/man6)

# lanekeep-server.deb has data of its own, so that either package works without the other.
set(CPACK_COMPONENT_SERVER_GROUP hosts)
set(CPACK_COMPONENT_SERVICE_GROUP hosts)
set(CPACK_DEBIAN_HOSTS_PACKAGE_NAME lanekeep-server)
set(CPACK_DEBIAN_HOSTS_DESCRIPTION "The dedicated server and the scriptable bot.")
package_papers(service share/doc/lanekeep-server)
package(service FILES ../LICENSE DESTINATION share/doc/lanekeep-server RENAME copyright)
package(service DIRECTORY ../data DESTINATION share/lanekeep-server EXCEPT audio)
file(CREATE_LINK lanekeep-server ${CMAKE_CURRENT_BINARY_DIR}/lanekeep-bot SYMBOLIC)
package(service FILES ${CMAKE_CURRENT_BINARY_DIR}/lanekeep-bot DESTINATION share)
package(service FILES ../docker/lanekeep-server.service DESTINATION lib/systemd/system)
package(service FILES ${CMAKE_CURRENT_BINARY_DIR}/lanekeep-server.6.gz
  ${CMAKE_CURRENT_BINARY_DIR}/lanekeep-bot.6.gz DESTINATION share/man/man6)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# The archive brings the server's libraries along. An old-style RPATH also serves what they load.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/lanekeep)
foreach(program IN LISTS programs)
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()
package_papers(archive share/doc/lanekeep ${borrowed})
package(archive DIRECTORY /usr/share/common-licenses DESTINATION share/doc/lanekeep/licences)
package(archive CODE "set(server $<TARGET_FILE:lanekeep-server>)\nset(game $<TARGET_FILE:lanekeep>)")
package(archive SCRIPT linux/bundle_libraries.cmake)

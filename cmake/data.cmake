# The programs look for ../share/lanekeep beside their own folder, so the build tree and an
# installed tree have the same shape and either can be moved.
set(share ${PROJECT_BINARY_DIR}/share/lanekeep)
file(MAKE_DIRECTORY ${share})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${share}/data SYMBOLIC)

if(LANEKEEP_WINDOW)
  file(GLOB font_folders /usr/share/fonts/* /usr/share/fonts/*/*)
  find_file(LANEKEEP_DISPLAY_FONT CherryBomb-Regular.otf PATHS ${font_folders} REQUIRED)
  find_file(LANEKEEP_PLAIN_FONT Lato-Black.ttf PATHS ${font_folders} REQUIRED)
  file(COPY ${LANEKEEP_DISPLAY_FONT} ${LANEKEEP_PLAIN_FONT} DESTINATION ${share}/fonts)
endif()

# Fails if a source under FOLDER includes a project folder outside VISIBLE, or a guarded library
# outside LINKS. Linking alone cannot catch these: system headers are always in reach, and inline
# code needs no library.
cmake_minimum_required(VERSION 3.25)

set(guarded "SDL=sdl" "enet/=enet" "sodium=sodium" "sqlite3=sqlite" "httplib=httplib")

file(GLOB_RECURSE sources ${FOLDER}/*.[ch]pp)
foreach(source IN LISTS sources)
  file(STRINGS ${source} includes REGEX "^# *include")
  foreach(line IN LISTS includes)
    if(line MATCHES "\"([^/\".]+/[^\".]+)/[^./\"]*\\.hpp\"")
      cmake_path(GET CMAKE_MATCH_1 PARENT_PATH parent)
      if(NOT CMAKE_MATCH_1 IN_LIST VISIBLE AND NOT parent IN_LIST VISIBLE)
        message(SEND_ERROR "${source} may not use ${CMAKE_MATCH_1}: ${line}")
      endif()
    elseif(line MATCHES "\"|<(shared|server|client|tools|tests)/")
      message(SEND_ERROR "${source} must quote the header's path from the root: ${line}")
    endif()
    foreach(guard IN LISTS guarded)
      string(REPLACE "=" ";" guard ${guard})
      list(GET guard 0 header)
      list(GET guard 1 library)
      if(line MATCHES "<${header}" AND NOT PkgConfig::${library} IN_LIST LINKS)
        message(SEND_ERROR "${source} may not use ${library}: ${line}")
      endif()
    endforeach()
  endforeach()
endforeach()

# lanekeep_module(FOLDER [PROGRAM name] [USES folder...] [HIDES folder...] [LINKS library...])
#
# Makes one target of the sources in a folder and below; `shared/net` becomes `shared_net`.
# The folder may include the folders it USES (and what they use) and those it HIDES, which its own
# users may not. Any other include fails the build: see check_includes.cmake.
function(lanekeep_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROGRAM" "USES;HIDES;LINKS")
  string(REPLACE "/" "_" target ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.[ch]pp)

  set(visible ${folder})
  foreach(used IN LISTS arg_USES)
    get_property(theirs GLOBAL PROPERTY lanekeep_visible_${used})
    list(APPEND visible ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_property(GLOBAL PROPERTY lanekeep_visible_${folder} ${visible})
  foreach(hidden IN LISTS arg_HIDES)
    get_property(theirs GLOBAL PROPERTY lanekeep_visible_${hidden})
    list(APPEND visible ${theirs})
  endforeach()

  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${sources} ${checker} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} "-DVISIBLE=${visible}"
            "-DLINKS=${arg_LINKS}" -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    COMMENT "Checking the includes of ${folder}")
  set(check ${target}_includes)
  add_custom_target(${check} DEPENDS ${stamp})

  set(libraries ${arg_USES} ${arg_HIDES})
  list(TRANSFORM libraries REPLACE "/" "_")
  if(arg_PROGRAM)
    set(target ${arg_PROGRAM})
    add_executable(${target} ${sources})
  else()
    add_library(${target} STATIC ${sources})
  endif()
  add_dependencies(${target} ${check})
  target_link_libraries(${target} PUBLIC ${libraries} ${arg_LINKS})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wold-style-cast
    -Wnon-virtual-dtor -Wno-missing-field-initializers)
  # With a folder's sources in one file, GCC takes each for a header, and its private names for
  # those that the next would shadow.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-subobject-linkage>)
  # Clang 19 warns about the insides of libstdc++ 12's stable_sort. GCC still checks our own code.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

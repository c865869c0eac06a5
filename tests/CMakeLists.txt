find_package(GTest REQUIRED)
include(GoogleTest)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_program(LANEKEEP_PYTHON python3 HINTS /usr/bin REQUIRED)

lanekeep_module(tests/support USES server/rooms client/bot/swarm client/bot/balance)
target_compile_definitions(tests_support PUBLIC LANEKEEP_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

function(lanekeep_tests folder)
  string(REGEX MATCH "^[a-z]+" name ${folder})
  lanekeep_module(tests/${folder} PROGRAM ${name}-tests USES tests/support ${ARGN}
    LINKS GTest::gmock GTest::gtest_main PkgConfig::enet PkgConfig::sdl)
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

lanekeep_tests(shared)
lanekeep_tests(server)
lanekeep_module(tests/window USES tests/support client/screens LINKS PkgConfig::sdl)
lanekeep_tests(client tests/window)
lanekeep_module(tests/fuzz/targets USES tests/window)
lanekeep_tests(fuzz/quick tests/fuzz/targets)
if(LANEKEEP_LIBFUZZER)
  lanekeep_module(tests/fuzz/libfuzzer PROGRAM lanekeep-fuzz USES tests/fuzz/targets)
  target_link_options(lanekeep-fuzz PRIVATE -fsanitize=fuzzer)
else()
  lanekeep_module(tests/fuzz/libfuzzer USES tests/fuzz/targets)  # So that it is linted.
endif()
lanekeep_module(tests/bench PROGRAM lanekeep-bench USES tests/support client/screens
  LINKS PkgConfig::zstd PkgConfig::sdl)
lanekeep_module(tests/bare_enet PROGRAM lanekeep-bare-enet USES shared/net LINKS PkgConfig::enet)

add_test(NAME Reference.IsCurrent COMMAND lanekeep-reference check ${PROJECT_SOURCE_DIR})

file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME e2e.${name} COMMAND ${LANEKEEP_PYTHON} -B -m pytest -q -p no:cacheprovider ${script})
  set_tests_properties(e2e.${name} PROPERTIES TIMEOUT 400
    ENVIRONMENT BUILD_FOLDER=${PROJECT_BINARY_DIR})
endforeach()

add_test(NAME python
  COMMAND ${LANEKEEP_PYTHON} -B -m pytest -q -p no:cacheprovider -p lanekeep.pytest_plugin
          ${CMAKE_CURRENT_SOURCE_DIR}/python)
# The longest starts first, so that no core waits for it at the end.
set_tests_properties(python PROPERTIES COST 100 TIMEOUT 400 ENVIRONMENT
  "LANEKEEP_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONPATH=${PROJECT_SOURCE_DIR}/client/bot/python")

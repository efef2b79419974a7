find_package(GTest REQUIRED)
find_package(EXPAT REQUIRED)
include(GoogleTest)

add_library(konane_test_support OBJECT support/naive_solver.cpp support/plain_rules.cpp support/random_cases.cpp
            support/shell.cpp fuzz/readers.cpp)
target_link_libraries(konane_test_support PUBLIC konane_settings)
target_compile_definitions(konane_test_support PUBLIC KONANE_SOURCE="${PROJECT_SOURCE_DIR}" KONANE_BUILD="${PROJECT_BINARY_DIR}")
# Debian's Python has Debian's packages, but may not be the first on the path.
find_program(KONANE_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
set_property(SOURCE support/shell.cpp PROPERTY COMPILE_DEFINITIONS KONANE_TEST_PYTHON="${KONANE_TEST_PYTHON}")
konane_optimise(-Og test_support)
# Many tests spend their time in the naive solver.
set_source_files_properties(support/naive_solver.cpp PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(konane_tests support/main.cpp ${sources})
target_link_libraries(konane_tests PRIVATE konane_test_support GTest::gtest EXPAT::EXPAT PkgConfig::PangoCairo
                      nlohmann_json::nlohmann_json)
konane_link(konane_tests)
add_dependencies(konane_tests konane_program)

# This is the program as it is built where there is neither Linux nor Cairo.
if(TARGET konane_plain)
  add_executable(konane-portable)
  target_link_libraries(konane-portable PRIVATE konane_cli)
  konane_link(konane-portable portable plain)
  set_target_properties(konane-portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(konane_tests konane-portable)
else()
  set(left_out :Portable.*)
endif()
# These need Linux's /dev/full, its `script` or `ldd`, or a limit on address space that binds.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  string(APPEND left_out :Portable.*:*Terminal*:*.AFailedWrite*:*.AStreamIs*:*.ASmallAddressSpace*)
endif()
# The time goes into the library, so optimising the tests would only slow their build.
target_compile_options(konane_tests PRIVATE -O0)
set_target_properties(konane_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 13)
# tests/lean/run runs the tests that need Lean. The sweeps are run by hand, with the benchmarks.
gtest_discover_tests(konane_tests TEST_FILTER "-Slow*:Sweep*:Lean*${left_out}" DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
# The slow tests start first, so that no core waits for the last of them.
gtest_discover_tests(konane_tests TEST_FILTER "Slow*" DISCOVERY_MODE PRE_TEST PROPERTIES LABELS slow COST 100)

add_executable(konane_bench bench/bench.cpp bench/measure.cpp bench/time_rows.cpp bench/play_rows.cpp bench/size_rows.cpp
               bench/ruleset_rows.cpp bench/choice_rows.cpp bench/task_rows.cpp)
target_link_libraries(konane_bench PRIVATE konane_test_support nlohmann_json::nlohmann_json)
konane_link(konane_bench)
konane_optimise(-Og bench)
set_target_properties(konane_test_support konane_tests konane_bench PROPERTIES UNITY_BUILD ON)

# Built here too, so that the compiler's warnings and clang-tidy see them.
add_executable(consumer consumer/consumer.cpp)
target_link_libraries(consumer PRIVATE konane::konane konane_settings)
add_test(NAME Consumer.Runs COMMAND consumer)

# `./run-tests --all` installs what these need.
add_test(NAME Page.WorksInChromium COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/page/run $<TARGET_FILE:konane_program>)
set_tests_properties(Page.WorksInChromium PROPERTIES LABELS slow SKIP_RETURN_CODE 77 PROCESSORS 2)

if(KONANE_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  add_test(NAME Python.Works COMMAND Python::Interpreter -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(Python.Works PROPERTIES LABELS slow ENVIRONMENT
                       "PYTHONPATH=${PROJECT_BINARY_DIR}/python;KONANE_BUILD=${PROJECT_BINARY_DIR}")
endif()

# These folders hold what each release promised.
foreach(number 1 2 3)
  set(release ${CMAKE_CURRENT_SOURCE_DIR}/stored/release-${number})
  add_executable(release_${number}_program ${release}/program.cpp)
  target_link_libraries(release_${number}_program PRIVATE konane::konane Threads::Threads)
  set_target_properties(release_${number}_program PROPERTIES CXX_STANDARD 17)
  add_test(NAME Release${number}.ItsProgramStillWorks COMMAND release_${number}_program)
  add_test(NAME Release${number}.ItsCommandsStillWork
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/releases/replay ${number} ${PROJECT_BINARY_DIR})
endforeach()

foreach(reader Game Spec Board Proof)
  string(TOLOWER fuzz_${reader} target)
  if(KONANE_SANITIZE MATCHES fuzzer)
    add_executable(${target} fuzz/fuzzer.cpp fuzz/readers.cpp)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    konane_link(${target})
  elseif(reader STREQUAL Game)
    add_library(${target} OBJECT fuzz/fuzzer.cpp)
  else()
    continue()
  endif()
  target_link_libraries(${target} PRIVATE konane_settings)
  target_compile_definitions(${target} PRIVATE KONANE_READER=try${reader}Reader)
endforeach()

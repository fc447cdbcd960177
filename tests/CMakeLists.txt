find_package(GTest REQUIRED)

# Tests are quicker to run than to optimise.
add_compile_options(-O0)

function(mancala_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;THROUGH")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  # GoogleTest's headers cost more than most test files, so read them once a batch.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  # Suites named Deep… are for scripts/test-full.
  add_test(NAME ${name} COMMAND ${arg_THROUGH} $<TARGET_FILE:${name}> --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "GTEST_FILTER=-Deep*")
endfunction()

add_subdirectory(common)
add_subdirectory(server)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -D WORK_DIR=${CMAKE_CURRENT_BINARY_DIR}/layers
         -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)

# Built from an installation by its own test. It is here for clang-tidy.
add_executable(outside_program EXCLUDE_FROM_ALL slow/outside-program/outside.cpp)
target_link_libraries(outside_program PRIVATE mancala_common)

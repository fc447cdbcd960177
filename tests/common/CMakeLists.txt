file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

mancala_test(common_tests SOURCES ${sources} LIBRARIES mancala_common)
target_include_directories(common_tests PRIVATE .)
target_compile_definitions(common_tests PRIVATE REFERENCE_GAMES="${CMAKE_CURRENT_SOURCE_DIR}/reference"
  SHARED_RECORDS="${PROJECT_SOURCE_DIR}/../shared/records")
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  set_target_properties(common_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)

mancala_test(server_tests SOURCES ${sources} LIBRARIES mancala_features
  THROUGH ${NODE} ${PROJECT_SOURCE_DIR}/tests/support/with-postgres.mjs)
set_target_properties(server_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

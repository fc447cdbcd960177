file(GLOB sources CONFIGURE_DEPENDS *.cpp)

mancala_test(server_tests SOURCES ${sources} LIBRARIES mancala_net)
set_target_properties(server_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

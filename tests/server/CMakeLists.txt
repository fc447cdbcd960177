mancala_test(server_tests
  SOURCES entry_test.cpp host_test.cpp messages_test.cpp requests_test.cpp room_test.cpp secrets_test.cpp
          store_test.cpp token_bucket_test.cpp
  LIBRARIES mancala_host)

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PostgreSQL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_program(NODE NAMES node nodejs REQUIRED)

# A layer is a folder and a library. It links only the layers below it.
function(mancala_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  list(TRANSFORM arg_SOURCES PREPEND ${name}/)
  add_library(mancala_${name} STATIC ${arg_SOURCES})
  target_include_directories(mancala_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(mancala_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

mancala_layer(room
  SOURCES entry.cpp game_plan.cpp hosted_game.cpp room.cpp room_bots.cpp room_facts.cpp room_hosting.cpp room_offers.cpp
          room_play.cpp room_seats.cpp
  PUBLIC mancala_common)

mancala_layer(protocol
  SOURCES analysis.cpp documents.cpp messages.cpp record_documents.cpp requests.cpp
  PUBLIC mancala_room)

mancala_layer(store
  SOURCES copy.cpp folder_lock.cpp postgres.cpp postgres_schema.cpp postgres_store.cpp schema.cpp sqlite.cpp
          sqlite_store.cpp
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PostgreSQL::PostgreSQL SQLite::SQLite3)

mancala_layer(host
  SOURCES announcer.cpp archive.cpp archive_documents.cpp audience.cpp bot_pool.cpp chat.cpp cluster.cpp crowd.cpp
          directory.cpp host.cpp live_room.cpp metrics.cpp secrets.cpp
          shard.cpp workshop.cpp
  PUBLIC mancala_protocol mancala_room mancala_store Boost::headers spdlog::spdlog Threads::Threads
  PRIVATE OpenSSL::Crypto)

mancala_layer(net
  SOURCES addresses.cpp assets.cpp gatekeeper.cpp http_message.cpp http_session.cpp relay.cpp router.cpp
          server.cpp socket.cpp target.cpp websocket_session.cpp wire.cpp
  PUBLIC mancala_host
  PRIVATE mancala_client_files Boost::url ZLIB::ZLIB)
target_compile_definitions(mancala_net PRIVATE ZLIB_CONST)
# In a unity build GCC takes each file for a header, and warns of coroutines that hold local types.
target_compile_options(mancala_net PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mancala ${commands})
target_link_libraries(mancala PRIVATE mancala_net CLI11::CLI11)
target_compile_definitions(mancala PRIVATE MANCALA_VERSION="${PROJECT_VERSION}")

# In these the libraries' headers cost far more than our code, so read them once a target.
set_target_properties(mancala mancala_net mancala_host mancala_protocol mancala_room mancala_store
  PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The browser client, as one generated file: a change to it recompiles nothing else.
file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/web-client/* ${PROJECT_SOURCE_DIR}/docs/games/*.md)
add_custom_command(
  OUTPUT client_files.cpp
  COMMAND ${CMAKE_COMMAND}
          -D NODE=${NODE}
          -D BUILD_SCRIPT=${PROJECT_SOURCE_DIR}/web-client/build.mjs
          -D WORK_DIR=${CMAKE_CURRENT_BINARY_DIR}/web-client
          -D OUTPUT=${CMAKE_CURRENT_BINARY_DIR}/client_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/net/embed_client.cmake
  DEPENDS ${client_sources} ${PROJECT_SOURCE_DIR}/package-lock.json net/embed_client.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the browser client"
  VERBATIM)
add_library(mancala_client_files STATIC ${CMAKE_CURRENT_BINARY_DIR}/client_files.cpp)
target_include_directories(mancala_client_files PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(mancala_client_files PRIVATE -Wno-overlength-strings)
# Generated, so there is nothing in it for clang-tidy.
set_target_properties(mancala_client_files PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

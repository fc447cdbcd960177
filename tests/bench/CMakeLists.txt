find_package(benchmark REQUIRED)

add_executable(core_bench core_bench.cpp)
target_link_libraries(core_bench PRIVATE mancala_common benchmark::benchmark_main)

add_executable(search_bench search_bench.cpp rivals.cpp)
target_link_libraries(search_bench PRIVATE mancala_common)
target_include_directories(search_bench PRIVATE ${PROJECT_SOURCE_DIR}/server)

add_executable(store_bench store_bench.cpp)
target_link_libraries(store_bench PRIVATE mancala_features)

add_executable(pairing_bench pairing_bench.cpp)
target_link_libraries(pairing_bench PRIVATE mancala_features)

add_custom_target(benchmarks DEPENDS core_bench search_bench store_bench pairing_bench)

find_package(benchmark REQUIRED)

# ./dev bench builds this target and runs every program named *-benchmarks.
add_custom_target(benchmarks)

add_executable(reading-benchmarks ReadingBenchmarks.cpp HeapPeak.cpp)
target_link_libraries(reading-benchmarks PRIVATE retinacast_test_files benchmark::benchmark_main)
add_dependencies(benchmarks reading-benchmarks)

add_library(retinacast_benchmarking STATIC Baselines.cpp MadeVisits.cpp Timing.cpp)
target_link_libraries(retinacast_benchmarking PUBLIC
  retinacast_tasks retinacast_simulation retinacast_test_support Qt6::Core benchmark::benchmark)
target_compile_definitions(retinacast_benchmarking PRIVATE RETINACAST_BASELINES="${CMAKE_CURRENT_SOURCE_DIR}/baselines.py")
target_compile_options(retinacast_benchmarking PUBLIC -O0) # they only call what is timed

add_executable(stage-benchmarks StageBenchmarks.cpp)
target_link_libraries(stage-benchmarks PRIVATE retinacast_benchmarking retinacast_corrections benchmark::benchmark_main)
add_dependencies(benchmarks stage-benchmarks)

add_executable(command-benchmarks CommandBenchmarks.cpp)
target_link_libraries(command-benchmarks PRIVATE retinacast_benchmarking benchmark::benchmark_main)
target_compile_definitions(command-benchmarks PRIVATE RETINACAST_CLI="$<TARGET_FILE:retinacast-cli>")
add_dependencies(command-benchmarks retinacast-cli)
add_dependencies(benchmarks command-benchmarks)

add_executable(archive-benchmarks ArchiveBenchmarks.cpp)
target_link_libraries(archive-benchmarks PRIVATE retinacast_archive retinacast_test_support Qt6::Core benchmark::benchmark_main)
add_dependencies(benchmarks archive-benchmarks)

find_package(VTK REQUIRED COMPONENTS GUISupportQt RenderingCore)
add_executable(window-benchmarks WindowBenchmarks.cpp)
target_link_libraries(window-benchmarks PRIVATE
  retinacast_ui_driver VTK::GUISupportQt VTK::RenderingCore retinacast_benchmarking)
add_dependencies(benchmarks window-benchmarks)

add_executable(opening-benchmarks OpeningBenchmarks.cpp)
target_link_libraries(opening-benchmarks PRIVATE retinacast_ui_driver retinacast_benchmarking)
add_dependencies(benchmarks opening-benchmarks)

find_package(benchmark REQUIRED)

# ./dev bench builds this target and runs every program named *-benchmarks.
add_custom_target(benchmarks)

add_executable(reading-benchmarks ReadingBenchmarks.cpp HeapPeak.cpp)
target_link_libraries(reading-benchmarks PRIVATE retinacast_test_files benchmark::benchmark_main)
add_dependencies(benchmarks reading-benchmarks)

add_executable(stage-benchmarks StageBenchmarks.cpp Baselines.cpp Timing.cpp)
target_link_libraries(stage-benchmarks PRIVATE
  retinacast_tasks retinacast_corrections retinacast_simulation retinacast_test_support Qt6::Core benchmark::benchmark_main)
target_compile_definitions(stage-benchmarks PRIVATE
  RETINACAST_CLI="$<TARGET_FILE:retinacast-cli>" RETINACAST_BASELINES="${CMAKE_CURRENT_SOURCE_DIR}/baselines.py")
target_compile_options(stage-benchmarks PRIVATE -O0) # it only calls what is timed
add_dependencies(stage-benchmarks retinacast-cli)
add_dependencies(benchmarks stage-benchmarks)

add_executable(archive-benchmarks ArchiveBenchmarks.cpp)
target_link_libraries(archive-benchmarks PRIVATE retinacast_archive retinacast_test_support Qt6::Core benchmark::benchmark_main)
add_dependencies(benchmarks archive-benchmarks)

find_package(VTK REQUIRED COMPONENTS GUISupportQt RenderingCore)
add_executable(window-benchmarks WindowBenchmarks.cpp)
target_link_libraries(window-benchmarks PRIVATE
  retinacast_ui_driver VTK::GUISupportQt VTK::RenderingCore benchmark::benchmark)
add_dependencies(benchmarks window-benchmarks)

add_executable(cohort-benchmarks CohortBenchmarks.cpp Timing.cpp)
target_link_libraries(cohort-benchmarks PRIVATE retinacast_ui_driver benchmark::benchmark)
add_dependencies(benchmarks cohort-benchmarks)

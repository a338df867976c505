find_package(benchmark REQUIRED)

# ./dev bench builds this target and runs every program named *-benchmarks.
add_custom_target(benchmarks)

add_executable(reading-benchmarks ReadingBenchmarks.cpp HeapPeak.cpp)
target_link_libraries(reading-benchmarks PRIVATE retinacast_test_files benchmark::benchmark_main)
add_dependencies(benchmarks reading-benchmarks)

add_executable(registration-benchmarks RegistrationBenchmarks.cpp)
target_link_libraries(registration-benchmarks PRIVATE
  retinacast_forecast retinacast_registration retinacast_simulation torch benchmark::benchmark_main)
add_dependencies(benchmarks registration-benchmarks)

add_executable(archive-benchmarks ArchiveBenchmarks.cpp)
target_link_libraries(archive-benchmarks PRIVATE retinacast_archive retinacast_test_support Qt6::Core benchmark::benchmark_main)
add_dependencies(benchmarks archive-benchmarks)

find_package(VTK REQUIRED COMPONENTS GUISupportQt RenderingCore)
add_executable(window-benchmarks WindowBenchmarks.cpp)
target_link_libraries(window-benchmarks PRIVATE
  retinacast_ui_driver VTK::GUISupportQt VTK::RenderingCore benchmark::benchmark)
add_dependencies(benchmarks window-benchmarks)

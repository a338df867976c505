find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

foreach(folder support eye simulation learning layers faf features forecast devices corrections formats registration lesions progression archive workflow report export pacs validation cli ui packaging benchmarks)
  add_subdirectory(${folder})
endforeach()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

foreach(folder support eye simulation learning layers faf features forecast devices corrections formats registration lesions progression archive workflow checks report export cohort trial pacs validation cli ui packaging benchmarks)
  add_subdirectory(${folder})
endforeach()

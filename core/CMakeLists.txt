# A folder may include only those before it; ./dev lint checks that.
foreach(folder base image results eye simulation learning layers faf features forecast corrections formats registration
               lesions progression archive pacs workflow wording report export cohort trial tasks)
  add_subdirectory(${folder})
endforeach()

foreach(module eye simulation learning layers features forecast corrections formats registration lesions workflow report)
  add_subdirectory(${module})
endforeach()

foreach(module eye simulation learning layers features forecast corrections formats registration lesions archive workflow report)
  add_subdirectory(${module})
endforeach()

foreach(module eye simulation learning layers faf features forecast corrections formats registration lesions progression archive workflow report export)
  add_subdirectory(${module})
endforeach()

foreach(program cli train window)
  add_subdirectory(${program})
endforeach()

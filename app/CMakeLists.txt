foreach(folder startup cli train window)
  add_subdirectory(${folder})
endforeach()

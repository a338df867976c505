# The programs look for these in ../share/retinacast, beside their own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/retinacast)
foreach(folder fonts models)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/retinacast/${folder} SYMBOLIC)
endforeach()

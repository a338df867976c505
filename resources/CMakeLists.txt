# The programs look for these in ../share/retinacast, beside their own folder. An installation gets a copy of it.
set(data ${PROJECT_BINARY_DIR}/share/retinacast)
file(MAKE_DIRECTORY ${data}/manual)
foreach(folder fonts models)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${data}/${folder} SYMBOLIC)
endforeach()

# Laid out as in the checkout, so that the links between the pages hold.
foreach(part docs README.md CHANGELOG.md LICENSE)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${data}/manual/${part} SYMBOLIC)
endforeach()

# The programs look for their models in ../share/retinacast/models, beside their own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/retinacast)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/share/retinacast/models SYMBOLIC)

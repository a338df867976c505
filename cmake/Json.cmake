# By its header, so that a server without packages needs only a copy of the nlohmann folder.
find_path(RETINACAST_JSON_HEADERS nlohmann/json.hpp REQUIRED)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${RETINACAST_JSON_HEADERS})

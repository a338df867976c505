cmake_minimum_required(VERSION 3.28)
project(Retinacast VERSION 0.4.0 LANGUAGES C CXX) # ITK's package files need C

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(RETINACAST_VERSION="${PROJECT_VERSION}")
add_compile_definitions(QT_NO_KEYWORDS) # Qt's `slots` collides with LibTorch

include(cmake/Targets.cmake)
enable_testing()

find_package(OpenMP REQUIRED COMPONENTS CXX)
include(cmake/Json.cmake)
include(cmake/LibTorch.cmake)

option(RETINACAST_LIBTORCH_ONLY "Build only what a GPU server needs for training" OFF)
if(RETINACAST_LIBTORCH_ONLY)
  include(cmake/LibTorchOnly.cmake)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Sql Test)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
add_subdirectory(tests)

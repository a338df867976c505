# The parts that need no Qt, VTK, ITK or DCMTK, with their tests and retinacast-train. See docs/gpu.md.

# PyTorch's wheels export a copy of std::filesystem whose remove_all crashes, so the system's must be found first.
add_link_options(LINKER:--push-state,--no-as-needed,-lstdc++,--pop-state)

# conda's PyTorch holds only links to LibTorch, whose own needs lie beside the real files.
file(REAL_PATH ${TORCH_LIBRARY} real_library)
cmake_path(GET real_library PARENT_PATH real_folder)
link_directories(BEFORE ${real_folder})
add_link_options(LINKER:-rpath-link,${real_folder})

set(modules eye simulation learning layers faf features forecast)
foreach(module base image ${modules})
  add_subdirectory(core/${module})
endforeach()
add_subdirectory(app/train)

find_package(GTest)
if(TARGET GTest::gmock)
  foreach(folder support ${modules} devices)
    add_subdirectory(tests/${folder})
  endforeach()
else()
  message(WARNING "GoogleTest and GoogleMock were not found, so the tests are left out.")
endif()

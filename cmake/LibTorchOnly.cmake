# The parts that need no Qt, VTK, ITK or DCMTK, with their tests and retinacast-train. See docs/training.md.

# PyTorch's wheels export a copy of std::filesystem whose remove_all crashes, so the system's must be found first.
add_link_options(LINKER:--push-state,--no-as-needed,-lstdc++,--pop-state)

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

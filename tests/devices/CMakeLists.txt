retinacast_tests(devices SOURCES DeviceTests.cpp
  LINK retinacast_faf retinacast_forecast retinacast_layers retinacast_simulation retinacast_test_gpu)

add_test(NAME gpu-rehearsal COMMAND retinacast-train --check cpu)
set_tests_properties(gpu-rehearsal PROPERTIES TIMEOUT 900)

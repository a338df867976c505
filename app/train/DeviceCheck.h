#pragma once

#include "learning/Device.h"

namespace retinacast {

/// Trains the published recipe briefly on simulated eyes, forecasts them on the device and on the CPU, and prints the
/// times and how well the two agree. True when their masks have a Dice of at least 0.995.
bool checkDevice(Device device, int width, int steps);

} // namespace retinacast

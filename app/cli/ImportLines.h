#pragma once

#include "archive/Importing.h"

namespace retinacast {

/// A line on stdout confirms that the series is on the disk. Warnings say what it lacks.
void tellImported(const VisitRecord& visit, const Imported& imported, const Series& source);

} // namespace retinacast

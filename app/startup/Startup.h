#pragma once

namespace retinacast {

/// Points the libraries to the fonts and DICOM tables that come with the programs, and gives them UTF-8 in the C
/// locale. Call it first in main, since it sets environment variables that they read once.
void prepareLibraries();

} // namespace retinacast

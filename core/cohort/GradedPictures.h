#pragma once

#include "archive/Archive.h"
#include "faf/FafExamples.h"

namespace retinacast {

/// The FAF pictures of an archive whose lesion is approved, to fine-tune the FAF network on. Throws InputError when
/// there is none, and Cancelled.
std::vector<GradedFaf> approvedPicturesIn(const Archive& archive, const Progress& progress = {});

} // namespace retinacast

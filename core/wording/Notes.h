#pragma once

#include "workflow/Analysis.h"

#include <QStringList>

namespace retinacast {

/// Sentences on what limits this analysis's figures: its scale, its coverage and its lines. All are plain text.
QStringList notesOn(const Analysis& analysis);

} // namespace retinacast

#pragma once

#include "eye/Eye.h"

namespace retinacast {

/// In one letter case and Unicode form, with single spaces: the same for two spellings of one text.
std::string folded(const std::string& text);

/// Without the space around its words, and in one Unicode form.
Patient tidied(Patient patient);

// For tidied patients. A name's case, punctuation and order of words do not count.

/// One identifier, and no name or birth date that differs.
bool agree(const Patient& first, const Patient& second);

/// They agree, and neither lacks what the other has.
bool identical(const Patient& first, const Patient& second);

} // namespace retinacast

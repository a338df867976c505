#pragma once

#include "cohort/EyeModel.h"

namespace retinacast {

class Session;

/// Makes a set of entry criteria, or changes `before`. `saved` gets its name.
void askForCriteria(Session& session, const std::optional<EntryCriteria>& before, const ShownEyes& eyes, QWidget* page,
                    const std::function<void(const std::string&)>& saved);

void askToRemoveCriteria(Session& session, const EntryCriteria& criteria, QWidget* page);
void askToExportEyes(Session& session, const ShownEyes& eyes, QWidget* page);
void showSampleSize(const ShownEyes& eyes, QWidget* page);

} // namespace retinacast

#pragma once

#include "state/FafEditor.h"
#include "steps/Step.h"

namespace retinacast {

class WorkFiles;
class FundusView;

/// The FAF with its graded lesion, beside the B-scan, where a grader corrects and approves that lesion.
class LesionStep : public Step {
    Q_OBJECT

public:
    LesionStep(FafEditor& editor, WorkFiles& workFiles);

    Status status() const override;

private:
    void showGrades();

    FafEditor& m_editor;
    FundusView* m_faf;
    std::weak_ptr<const Grades> m_shown;
    std::weak_ptr<const FafReading> m_shownReading;
    std::vector<Runs> m_shownDoubts;
    QAction* m_flecks = nullptr;
};

} // namespace retinacast

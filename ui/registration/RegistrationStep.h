#pragma once

#include "state/FafOnScan.h"
#include "state/LandmarkEditor.h"
#include "steps/Step.h"

namespace retinacast {

class WorkFiles;
class LandmarkDesk;

/// The scan's picture and the FAF side by side, where a grader checks, corrects and approves their registration.
class RegistrationStep : public Step {
    Q_OBJECT

public:
    RegistrationStep(FafEditor& editor, WorkFiles& workFiles);

    Status status() const override;

private:
    QWidget* makeButtons(WorkFiles& workFiles);
    void setApproved(bool approved);

    FafEditor& m_fafEditor;
    FafOnScan m_pair;
    LandmarkEditor m_editor;
    LandmarkDesk* m_desk;
};

} // namespace retinacast

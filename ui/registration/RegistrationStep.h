#pragma once

#include "state/LandmarkEditor.h"
#include "steps/Step.h"

namespace retinacast {

class WorkFiles;
class LandmarkView;

/// The scan's picture and the FAF side by side, where a grader checks, corrects and approves their registration.
class RegistrationStep : public Step {
    Q_OBJECT

public:
    RegistrationStep(FafEditor& editor, WorkFiles& workFiles);

    Status status() const override;

private:
    QWidget* makeToolRow();
    QWidget* makeButtons(WorkFiles& workFiles);
    void showSelected();

    /// Keeps an action enabled exactly while `condition` holds.
    QAction* enableWhile(const std::function<bool()>& condition, QAction* action);

    LandmarkEditor m_editor;
    LandmarkView* m_fixed;
    LandmarkView* m_moving;
};

} // namespace retinacast

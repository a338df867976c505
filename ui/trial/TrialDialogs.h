#pragma once

#include "state/Session.h"
#include "trial/TrialResults.h"

#include <QWidget>

class QComboBox;
class QLabel;

// What the lead of a trial uses. The session must have an archive.
namespace retinacast {

/// The archive's trials, with their cases and agreement.
void showTrials(Session& session, QWidget* window);

/// Asks for patients and, without a trial, for the plan of a new one. Calls `done` once they are enrolled.
void askToEnrol(Session& session, const std::optional<Trial>& trial, QWidget* parent,
                const std::function<void(TrialKey)>& done);

/// Bland and Altman's plots, and the figures, of one measure and pair of graders at a time.
class AgreementPage : public QWidget {
public:
    AgreementPage();
    void setAgreements(std::vector<MeasureAgreement> agreements);

private:
    class Plot;

    void showChosen();

    std::vector<MeasureAgreement> m_agreements;
    QComboBox* m_choice;
    QLabel* m_figures;
    Plot* m_roots;
    Plot* m_changes;
};

} // namespace retinacast

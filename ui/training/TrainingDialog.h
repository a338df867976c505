#pragma once

#include "state/Session.h"
#include "training/TrainingRun.h"

#include <QDialog>
#include <QElapsedTimer>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace retinacast {

class LossCurve;
class TrainingForm;

/// Trains forecast models on a cohort, while the window stays in use.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(Session& session, QWidget* parent);

    bool isTraining() const { return !m_jobs.isIdle(); }
    void reject() override;

Q_SIGNALS:
    void advanced(); ///< by a step, or training began or ended

private:
    void askAndStart();
    void start(const CohortTraining& plan);
    void showStep(int months, int step, int steps, double loss);
    void refresh();

    Session& m_session;
    TrainingForm* m_form;
    LossCurve* m_curve;
    QPlainTextEdit* m_log;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_use = nullptr;
    std::vector<std::filesystem::path> m_trained;

    int m_timedMonths = 0; ///< the horizon whose steps are being timed, from which step, and for how long
    int m_timedFrom = 0;
    QElapsedTimer m_timer;

    Jobs m_jobs; ///< last, so that no work outlives what it reports to
};

} // namespace retinacast

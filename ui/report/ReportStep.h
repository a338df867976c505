#pragma once

#include "report/PatientReport.h"
#include "state/HistoryLoader.h"
#include "steps/Step.h"

#include <QTimer>

class QActionGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPrinter;

namespace retinacast {

class CommentBox;
class ReportPreview;

/// The patient's report: its options, a preview, and the ways out to a file, a printer and an export.
class ReportStep : public Step {
    Q_OBJECT

public:
    explicit ReportStep(Session& session);

    Status status() const override;

    /// On a printer that has been set up, in the background.
    void printOn(const std::shared_ptr<QPrinter>& printer);

private:
    QWidget* makePanel();
    PatientReportOptions options() const;
    void take(const HistoryLoader::Shared& history);
    void optionsChanged();
    void drawPreview();
    void save();
    void print();

    HistoryLoader::Shared m_history;
    ReportPreview* m_preview;
    QComboBox* m_paper;
    QLineEdit* m_clinic;
    CommentBox* m_comment;
    QCheckBox* m_deidentified;
    QCheckBox* m_appendix;
    QLabel* m_caution;
    QActionGroup* m_outputs;
    QTimer m_pause; ///< in typing
};

} // namespace retinacast

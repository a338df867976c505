#include "report/ExportDialog.h"

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Sentences.h"
#include "tasks/Export.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

struct Exported {
    fs::path folder;
    std::vector<Message> warnings;
};

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(Session& session, QWidget* window, std::optional<PatientKey> patient, PatientReportOptions report)
        : QDialog(window), m_session(session), m_patient(patient), m_report(std::move(report)) {
        setObjectName("exportDialog");
        setWindowTitle(tr("Export Data"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* one = named(new QRadioButton(tr("This &patient")), "thisPatient");
        one->setEnabled(patient.has_value());
        m_all->setEnabled(session.archive() != nullptr);
        connect(&session, &Session::opened, this,
                [this] { m_jobs.isIdle() ? reject() : void(); }); // its patient is of that store
        m_choices = box(QBoxLayout::TopToBottom,
                        {plainLabel(tr("Whose data"), "heading"), one, m_all, plainLabel(tr("Which data"), "heading"),
                         m_tables, m_arrays, m_dicom, m_deidentified});
        (patient ? one : m_all)->setChecked(true);
        m_tables->setChecked(true);
        m_deidentified->setChecked(m_report.deidentified);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_start = named(buttons->addButton(tr("&Export to Folder…"), QDialogButtonBox::AcceptRole), "startExport");
        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_choices, m_problem, m_progress, buttons}) {
            layout->addWidget(widget);
        }
        m_problem->hide();
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            chooseToRead(this, tr("Export to Folder"), Choosing::Folder, {}, [this](const Paths& folders) {
                m_session.whenSaved([self = QPointer(this), parent = folders.front()] {
                    if (self) {
                        self->start(parent);
                    }
                });
            });
        });
        for (const QCheckBox* choice : {m_tables, m_arrays, m_dicom, m_deidentified}) {
            connect(choice, &QCheckBox::toggled, this, &ExportDialog::refresh);
        }
        connect(&m_jobs, &Jobs::changed, this, &ExportDialog::refresh);
        connect(&m_jobs, &Jobs::progressed, this, &ExportDialog::refresh);
        connect(&m_jobs, &Jobs::failed, this, [this](const QString& sentence) { setTextOrHide(m_problem, sentence); });
        refresh();
    }

private:
    ExportOptions options() const {
        ExportOptions chosen{m_tables->isChecked(), m_arrays->isChecked(),
                             m_dicom->isChecked() && !m_deidentified->isChecked(), m_report};
        chosen.report.deidentified = m_deidentified->isChecked();
        if (m_all->isChecked()) {
            chosen.report.comment.clear(); // it is about one patient
        }
        return chosen;
    }

    void refresh() {
        const ExportOptions chosen = options();
        m_dicom->setChecked(chosen.dicom);
        m_dicom->setEnabled(!m_deidentified->isChecked());
        m_choices->setEnabled(m_jobs.isIdle());
        m_start->setEnabled(m_jobs.isIdle() && (chosen.tables || chosen.arrays || chosen.dicom));
        m_progress->setVisible(!m_jobs.isIdle());
        m_progress->setValue(static_cast<int>(100 * m_jobs.fraction()));
    }

    void start(const fs::path& parent) {
        setTextOrHide(m_problem, m_session.saver().problem());
        if (!m_session.saver().problem().isEmpty()) {
            return;
        }
        const auto work = [parent, archive = *(m_all->isChecked() ? m_session.archive() : m_session.store()),
                           models = m_session.models(), chosen = options(),
                           one = m_all->isChecked() ? std::nullopt : m_patient](const Progress& progress) {
            const std::vector<PatientKey> patients = one ? std::vector{*one} : allPatientsOf(archive);
            const fs::path folder = newExportFolderIn(parent);
            return Exported{folder, writeExport(archive, patients, models, chosen, folder, progress)};
        };
        m_jobs.start(QStringLiteral("export"), {}, work, [this](const Exported& exported) {
            QStringList sentences;
            std::ranges::transform(exported.warnings, std::back_inserter(sentences), translated);
            if (!sentences.isEmpty()) {
                Q_EMIT m_session.warned(sentences);
            }
            Q_EMIT m_session.noted(tr("The export is in %1").arg(textOf(exported.folder)));
            accept();
        });
    }

    Session& m_session;
    std::optional<PatientKey> m_patient;
    PatientReportOptions m_report;
    QRadioButton* m_all = named(new QRadioButton(tr("&All patients")), "allPatients");
    QCheckBox* m_tables = named(new QCheckBox(tr("&Measurements, as CSV and JSON")), "exportTables");
    QCheckBox* m_arrays = named(new QCheckBox(tr("Masks, &lines and maps, as NRRD and PNG")), "exportArrays");
    QCheckBox* m_dicom = named(new QCheckBox(tr("The report and the lines, as &DICOM")), "exportDicom");
    QCheckBox* m_deidentified =
        named(new QCheckBox(tr("&Without names, identifiers and calendar dates")), "exportDeidentified");
    QLabel* m_problem = plainLabel({}, "caution", "exportProblem");
    QProgressBar* m_progress = named(new QProgressBar, "exportProgress", tr("Progress of the export"));
    QWidget* m_choices;
    QPushButton* m_start;
    Jobs m_jobs;
};

} // namespace

fs::path newExportFolderIn(const fs::path& parent) {
    fs::path folder = parent / "retinacast-export";
    for (int number = 2; fs::exists(folder); ++number) {
        folder = parent / ("retinacast-export-" + std::to_string(number));
    }
    return folder;
}

void openExportDialog(Session& session, QWidget* window, std::optional<PatientKey> patient,
                      const PatientReportOptions& report) {
    (new ExportDialog(session, window, patient, report))->open();
}

} // namespace retinacast

#include "patients/ClinicalDialog.h"

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/FormDialog.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "kit/TextTable.h"
#include "patients/EntryForm.h"
#include "state/Actions.h"
#include "state/Lanes.h"
#include "tasks/ImportRecords.h"
#include "wording/RecordWording.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QPointer>
#include <QPushButton>

#include <expected>

namespace retinacast {
namespace {

class ClinicalDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ClinicalDialog)

public:
    ClinicalDialog(Session& session, const PatientRecord& patient, QWidget* window)
        : QDialog(window), m_session(session), m_archive(*session.archive()), m_patient(patient) {
        setObjectName("clinicalDialog");
        setWindowTitle(tr("Clinical Record"));
        setAttribute(Qt::WA_DeleteOnClose);
        QLabel* name = elidedLabel("figure", "recordPatient");
        name->setText(patientText(patient.patient));
        QList<QWidget*> adders{plainLabel(tr("Add:"))};
        for (const ObservationKind kind : observationKinds) {
            adders << pushButton("add-" + QString::fromUtf8(nameOf(kind)), titleOf(kind) + u'…',
                                 [this, kind] { add(kind); });
        }
        adders << nullptr;
        m_correct = pushButton("correctEntry", tr("Correct…"), [this] { correct(); });
        m_remove = pushButton("removeEntry", tr("Remove…"), [this] { remove(); });
        auto* closing = new QDialogButtonBox(QDialogButtonBox::Close);
        named(closing->button(QDialogButtonBox::Close), "closeRecord")->setAutoDefault(false);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(name);
        layout->addWidget(box(QBoxLayout::LeftToRight, adders));
        layout->addWidget(m_table, 1);
        layout->addWidget(m_problem);
        layout->addWidget(box(QBoxLayout::LeftToRight, {m_correct, m_remove, nullptr, closing}));
        m_problem->hide();
        resize(900, 520);

        connect(closing, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&session, &Session::archiveChosen, this, &QDialog::close);
        connect(&session, &Session::archiveChanged, m_table, &TextTable::refresh);
        connect(m_table, &TextTable::chosen, this, &ClinicalDialog::correct);
        connect(m_table, &TextTable::selectedChanged, this, &ClinicalDialog::enableButtons);
        enableButtons();
        m_table->setSource(
            [archive = m_archive, key = patient.key](Excerpt excerpt) {
                std::vector<Observation> entries =
                    excerpt.offset == 0 ? clinicalRecordOf(archive, key).observations : std::vector<Observation>();
                // What lasts comes first, and then the newest.
                std::ranges::stable_sort(entries, std::greater(),
                                         [](const Observation& entry) { return std::pair(!entry.date, entry.date); });
                return rowsOf(entries, rowOfEntry);
            },
            tr("The record is empty. Add an entry above, or choose Patient > Import Clinical Records."));
    }

private:
    static TextTable::Row rowOfEntry(const Observation& entry) {
        QString dates = entry.date ? dayText(entry.date) : QString();
        if (entry.until && entry.until != entry.date) {
            dates += QStringLiteral(" – ") + dayText(entry.until);
        }
        const QString whole = entry.kind == ObservationKind::Treatment ? tr("Both eyes") : QString();
        return {static_cast<std::int64_t>(std::hash<std::string>()(wordsOn(entry).text())),
                {dates, entry.eye == Eye::Unknown ? whole : titleOf(entry.eye), titleOf(entry.kind),
                 valueText(entry).simplified()}};
    }

    void enableButtons() {
        m_correct->setEnabled(m_table->selected<Observation>() != nullptr);
        m_remove->setEnabled(m_correct->isEnabled());
    }

    /// A failure is shown in the window if this dialog has been closed by then.
    void store(std::function<void(const Archive&, PatientKey)> change) {
        m_problem->hide();
        const auto work = [change = std::move(change), archive = m_archive, key = m_patient.key] {
            change(archive, key);
            return true;
        };
        Session* session = &m_session;
        Queries::ask(
            session, work, [session](bool) { session->noticeArchiveChanges(); },
            [session, label = QPointer(m_problem)](const QString& sentence) {
                label ? setTextOrHide(label, sentence) : Q_EMIT session->failed(sentence);
            });
    }

    void add(ObservationKind kind) {
        askForEntry({.kind = kind}, m_patient.patient, this, [this](const std::vector<Observation>& typed) {
            store([typed](const Archive& archive, PatientKey key) {
                std::vector<std::pair<PatientKey, Observation>> entries;
                std::ranges::transform(typed, std::back_inserter(entries),
                                       [key](const Observation& entry) { return std::pair(key, entry); });
                if (addToRecords(archive, entries) == 0) {
                    throw InputError(Message("The record has this entry already."));
                }
            });
        });
    }

    void correct() {
        const Observation before = *m_table->selected<Observation>();
        askForEntry(before, m_patient.patient, this, [this, before](const std::vector<Observation>& typed) {
            store([=](const Archive& archive, PatientKey key) { changeRecord(archive, key, before, typed.front()); });
        });
    }

    void remove() {
        const Observation doomed = *m_table->selected<Observation>();
        auto* dialog = new FormDialog("removeDialog", tr("Remove the Entry"), tr("Remove"), this);
        dialog->addText(rowOfEntry(doomed).cells.join(u' ').simplified().left(300), "heading");
        dialog->addText(tr("The patient's log keeps what it said."), "note");
        dialog->ask({}, [this, doomed] {
            store([=](const Archive& archive, PatientKey key) { changeRecord(archive, key, doomed, std::nullopt); });
        });
    }

    Session& m_session;
    Archive m_archive;
    PatientRecord m_patient;
    TextTable* m_table =
        new TextTable("recordEntries", tr("Clinical Record"), {tr("Date"), tr("Eye"), tr("What"), tr("Entry")}, 3);
    QLabel* m_problem = plainLabel({}, "caution", "recordProblem");
    QPushButton* m_correct;
    QPushButton* m_remove;
};

} // namespace

void showClinicalRecord(Navigator& navigator, const PatientRecord& patient, QWidget* window) {
    (new ClinicalDialog(navigator.session(), patient, window))->open();
}

void askToImportRecords(Session& session, QWidget* window) {
    const QString title = ClinicalDialog::tr("Import Clinical Records");
    using Result = std::expected<ImportedRecords, QString>;
    const auto tellResult = [&session, window, title](const Result& imported) {
        if (!imported) {
            tell(window, title, ClinicalDialog::tr("Nothing was imported. Correct the table, and import it again."),
                 {imported.error()});
            return;
        }
        QStringList warnings;
        std::ranges::transform(imported->warnings, std::back_inserter(warnings), translated);
        session.noticeArchiveChanges();
        tell(window, title,
             ClinicalDialog::tr("Entries added: %L1. Already there: %L2.").arg(imported->added).arg(imported->known),
             warnings);
    };
    chooseToRead(window, title, Choosing::OneFile, ClinicalDialog::tr("Tables (*.csv *.tsv *.txt)"),
                 [&session, tellResult](const Paths& paths) {
                     session.jobs().start(
                         lanes::upkeep, ClinicalDialog::tr("Importing the records…"),
                         [archive = *session.archive(), table = paths.front()](const Progress&) -> Result {
                             try {
                                 return importRecords(archive, table);
                             } catch (const InputError& error) {
                                 return std::unexpected(sentenceOf(error));
                             }
                         },
                         tellResult);
                 });
}

} // namespace retinacast

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/FormDialog.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "kit/TextTable.h"
#include "state/Lanes.h"
#include "trial/TrialDialogs.h"
#include "trial/TrialWords.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTabWidget>

#include <ranges>

namespace retinacast {
namespace {

TextTable::Row rowOfCase(const TrialCase& read, const std::vector<Measure>& measures) {
    QStringList results;
    for (const Measure measure : measures) {
        if (const std::optional<Value> value = resultOf(read, measure)) {
            results << translated(factsOf(measure).title()) + u' ' +
                           areaText(value->number, value->lowerBound, read.isEstimated);
        }
    }
    return {std::to_underlying(read.key),
            {QString::fromStdString(read.patient.id), titleOf(read.eye), dayText(read.date),
             QString::fromStdString(caseCode(read.code, read.key)), translated(factsOf(read.part).title),
             results.join(", "), translated(standingOf(read))},
            read};
}

class TrialsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TrialsDialog)

public:
    TrialsDialog(Session& session, QWidget* window)
        : QDialog(window), m_session(session), m_archive(*session.archive()),
          m_choice(named(new QComboBox, "trialChoice", tr("Trial"))), m_summary(plainLabel({}, "", "trialSummary")),
          m_problem(plainLabel({}, "caution", "trialProblem")),
          m_cases(new TextTable(
              "trialCases", tr("Cases"),
              {tr("Patient"), tr("Eye"), tr("Date"), tr("Case"), tr("Part"), tr("Result"), tr("Standing")}, 6)),
          m_signatures(named(new QPlainTextEdit, "caseSignatures", tr("Signatures of the selected case"))),
          m_agreement(new AgreementPage) {
        named(this, "trialsDialog")->setWindowTitle(tr("Trials"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_signatures->setReadOnly(true);
        m_signatures->setTabChangesFocus(true);
        m_signatures->setPlaceholderText(m_signatures->accessibleName());
        m_signatures->setMaximumHeight(8 * fontMetrics().height());
        auto* tabs = named(new QTabWidget, "trialTabs", tr("Cases and agreement"));
        tabs->addTab(box(QBoxLayout::TopToBottom, {m_cases, m_signatures}, 6), tr("Cases"));
        tabs->addTab(m_agreement, tr("Agreement"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeButtons());
        layout->addWidget(m_problem);
        layout->addWidget(m_summary);
        layout->addWidget(tabs, 1);
        resize(1040, 660);

        connect(m_choice, &QComboBox::activated, this,
                [this] { load(TrialKey{m_choice->currentData().toLongLong()}); });
        connect(m_cases, &TextTable::selectedChanged, this, &TrialsDialog::showSignatures);
        connect(&session, &Session::archiveChosen, this, &QDialog::close);
        connect(&session, &Session::failed, this, [this](const QString& why) { setTextOrHide(m_problem, why); });
        showResults({});
        load({});
    }

private:
    using Loaded = std::pair<std::vector<Trial>, std::optional<TrialResults>>;

    QWidget* makeButtons() {
        const auto button = [this](const QString& name, const QString& text, const std::function<void()>& run) {
            auto* action = new QAction(text, this);
            action->setObjectName(name);
            action->setIconText(text);
            connect(action, &QAction::triggered, this, run);
            return buttonFor(action);
        };
        const auto reload = [this](TrialKey key) { load(key); };
        m_needOpenTrial = {button("addToTrial", tr("Add patients and visits…"),
                                  [=, this] { askToEnrol(m_session, m_results->trial, this, reload); }),
                           button("closeTrial", tr("Close the trial…"), [this] { askToClose(); })};
        m_needTrial = {button("refreshTrial", tr("Refresh"), [this] { load(m_results->trial.key); }),
                       button("exportTrial", tr("Export…"), [this] { askToExport(); })};
        QWidget* begin = button("newTrial", tr("New trial…"), [=, this] { askToEnrol(m_session, {}, this, reload); });
        return box(QBoxLayout::LeftToRight,
                   QList<QWidget*>{m_choice} << m_needTrial << m_needOpenTrial << nullptr << begin);
    }

    /// Without a key, the newest.
    void load(std::optional<TrialKey> key) {
        const auto read = [archive = m_archive, key](const Progress&) {
            Loaded loaded{trialsOf(archive), {}};
            if (!loaded.first.empty()) {
                loaded.second = resultsOf(archive, key.value_or(loaded.first.front().key));
            }
            return loaded;
        };
        m_session.jobs().start("trials", tr("Reading the trial…"), read, [self = QPointer(this)](const Loaded& loaded) {
            if (self) {
                self->showResults(loaded);
            }
        });
    }

    void showResults(const Loaded& loaded) {
        m_results = loaded.second;
        m_problem->hide();
        m_choice->clear();
        for (const Trial& trial : loaded.first) {
            m_choice->addItem(QString::fromStdString(trial.plan.name), qlonglong{std::to_underlying(trial.key)});
        }
        m_choice->setVisible(m_results.has_value());
        for (QWidget* button : m_needTrial + m_needOpenTrial) {
            button->setEnabled(m_results && (m_results->trial.isOpen || m_needTrial.contains(button)));
        }
        if (!m_results) {
            m_summary->setText(tr("This archive has no trial. In a trial, two masked graders read each picture, and an "
                                  "adjudicator settles where they differ."));
            return;
        }
        m_choice->setCurrentText(QString::fromStdString(m_results->trial.plan.name));
        QStringList sentences;
        std::ranges::transform(summaryOf(*m_results), std::back_inserter(sentences), translated);
        m_summary->setText(sentences.join(' '));
        m_agreement->setAgreements(m_results->agreements);
        m_cases->setSource(
            [results = std::make_shared<const TrialResults>(*m_results)](Excerpt excerpt) {
                std::vector<TextTable::Row> rows;
                for (const TrialCase& read :
                     results->cases | std::views::drop(excerpt.offset) | std::views::take(excerpt.limit)) {
                    rows.push_back(rowOfCase(read, results->trial.plan.measures));
                }
                return rows;
            },
            tr("The trial has no cases."));
    }

    void showSignatures() {
        QStringList signatures;
        if (const auto* read = m_cases->selected<TrialCase>()) {
            for (const TrialReading& reading : read->readings) {
                const QString signature = translated(signatureOf(reading));
                signatures << (std::ranges::contains(read->counting, std::optional(reading.key))
                                   ? signature
                                   : tr("No longer counts. %1").arg(signature));
            }
        }
        m_signatures->setPlainText(signatures.join('\n'));
    }

    void askToExport() {
        chooseToRead(this, tr("Choose Where the Tables Go"), Choosing::Folder, {}, [this](const Paths& paths) {
            const auto write = [archive = m_archive, key = m_results->trial.key,
                                folder = paths.front()](const Progress&) {
                exportTrial(archive, key, folder);
                return folder;
            };
            m_session.jobs().start(lanes::report, tr("Exporting the trial…"), write,
                                   [self = QPointer(this)](const std::filesystem::path& folder) {
                                       if (self) {
                                           tell(self, tr("Trials"),
                                                tr("The three tables are in this folder. They identify the patients, "
                                                   "so keep them from the graders."),
                                                {textOf(folder)});
                                       }
                                   });
        });
    }

    void askToClose() {
        auto* question = new FormDialog("closeTrialDialog", tr("Close the Trial"), tr("Close It for Good"), this);
        question->addText(tr("Nobody can sign or change a reading afterwards, and the trial's patients can be deleted "
                             "again. Unfinished cases, which keep no result: %1.")
                              .arg(m_results->unfinished()));
        question->ask({}, [this] {
            const auto close = [archive = m_archive, key = m_results->trial.key] {
                closeTrial(archive, key);
                return key;
            };
            m_session.query(this, close, [this](TrialKey key) { load(key); });
        });
    }

    Session& m_session;
    Archive m_archive;
    std::optional<TrialResults> m_results;
    QComboBox* m_choice;
    QLabel* m_summary;
    QLabel* m_problem;
    TextTable* m_cases;
    QPlainTextEdit* m_signatures;
    AgreementPage* m_agreement;
    QList<QWidget*> m_needTrial;
    QList<QWidget*> m_needOpenTrial;
};

} // namespace

void showTrials(Session& session, QWidget* window) {
    (new TrialsDialog(session, window))->open();
}

} // namespace retinacast

#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "trial/Enrolment.h"
#include "trial/TrialDialogs.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>

namespace retinacast {
namespace {

class EnrolDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(EnrolDialog)

public:
    EnrolDialog(Session& session, std::optional<Trial> trial, std::vector<PatientRecord> patients, QWidget* parent)
        : FormDialog("enrolDialog", trial ? tr("Add Patients and Visits") : tr("New Trial"),
                     trial ? tr("Add") : tr("Begin the Trial"), parent),
          m_session(session), m_trial(std::move(trial)), m_patients(std::move(patients)) {
        if (m_trial) {
            addText(tr("New visits of the trial's patients are added in any case."), "note");
        } else {
            addPlan();
        }
        addPatients();
    }

    QString problem() const {
        if (!m_trial) {
            checkPlan(plan(), m_session.archive()->user());
        }
        return m_trial || !chosen().empty() ? QString() : tr("Choose the patients.");
    }

    void enrolThen(const std::function<void(TrialKey)>& done) const {
        const auto work = [archive = *m_session.archive(), models = m_session.models(), known = m_trial,
                           plan = m_trial ? m_trial->plan : plan(), patients = chosen()](const Progress& progress) {
            const Trial trial = known ? *known : beginTrial(archive, plan, models);
            return std::pair(trial.key, enrol(archive, trial, patients, progress));
        };
        m_session.jobs().start(lanes::upkeep, tr("Enrolling the patients…"), work,
                               [done, parent = QPointer(parentWidget())](const std::pair<TrialKey, Enrolment>& result) {
                                   if (!parent) {
                                       return;
                                   }
                                   done(result.first);
                                   QStringList leftOut;
                                   std::ranges::transform(result.second.leftOut, std::back_inserter(leftOut),
                                                          translated);
                                   if (!leftOut.isEmpty()) {
                                       tell(parent, tr("Trials"), tr("Some series cannot be read."), leftOut);
                                   }
                               });
    }

private:
    QDoubleSpinBox* numberBox(const QString& name, const QString& pattern, int decimals, double value = 0) {
        auto* number = named(new QDoubleSpinBox, name, pattern.arg(QStringLiteral("…")));
        number->setPrefix(pattern.section("%1", 0, 0));
        number->setSuffix(pattern.section("%1", 1));
        number->setDecimals(decimals);
        number->setSingleStep(decimals > 0 ? 0.05 : 5);
        number->setRange(0, 100);
        number->setValue(value);
        connect(number, &QDoubleSpinBox::valueChanged, this, &FormDialog::recheck);
        return number;
    }

    void addPlan() {
        m_name = addLine("trialName", tr("Name"));
        m_graders = addLine("graders", tr("Graders"));
        m_graders->setPlaceholderText(tr("Two or more login names, between commas"));
        m_adjudicator = addLine("adjudicator", tr("Adjudicator"));
        QList<QWidget*> measures;
        for (const Measure measure : areaMeasures()) {
            auto* check =
                named(new QCheckBox(translated(factsOf(measure).title())), QString::fromUtf8(nameOf(measure)));
            check->setChecked(measure == Measure::Ddaf);
            connect(check, &QCheckBox::toggled, this, &FormDialog::recheck);
            measures << (m_measures[measure] = check);
        }
        addField(tr("Measures"), box(QBoxLayout::LeftToRight, measures));
        m_percent = numberBox("limitPercent", tr("more than %1 %"), 0, TrialPlan().limitPercent);
        m_mm2 = numberBox("limitMm2", tr("and more than %1 mm²"), 2);
        addField(tr("Adjudicate differences of"), box(QBoxLayout::LeftToRight, {m_percent, m_mm2}));
        m_ddaf = numberBox("trialDdafDarkness", tr("DDAF %1 %"), 0);
        m_qdaf = numberBox("trialQdafDarkness", tr("QDAF %1 %"), 0);
        addField(tr("Least darkness"), box(QBoxLayout::LeftToRight, {m_ddaf, m_qdaf}));
        addText(tr("All of this is frozen, and so are the models %1 and %2. Until the trial is closed, the graders and "
                   "the adjudicator see nothing of this archive but their tasks.")
                    .arg(textOf(m_session.models().fafFile().filename()),
                         textOf(m_session.models().layerFile().filename())),
                "note");
    }

    void addPatients() {
        m_list = named(new QListWidget, "trialPatients");
        for (const PatientRecord& record : m_patients) {
            (new QListWidgetItem(patientText(record.patient), m_list))->setCheckState(Qt::Unchecked);
        }
        auto* all = named(new QCheckBox(tr("All of them")), "allPatients");
        connect(all, &QCheckBox::clicked, this, [this](bool on) {
            for (const QSignalBlocker quiet(m_list); QListWidgetItem* item : m_list->findItems({}, Qt::MatchContains)) {
                item->setCheckState(on ? Qt::Checked : Qt::Unchecked);
            }
            recheck();
        });
        connect(m_list, &QListWidget::itemChanged, this, &FormDialog::recheck);
        addField(tr("Patients"), m_list);
        addField(QString(), all);
        all->setAccessibleName(all->text());
    }

    TrialPlan plan() const {
        TrialPlan typed{m_name->text().simplified().toStdString(),
                        {},
                        m_adjudicator->text().trimmed().toStdString(),
                        {},
                        m_percent->value(),
                        m_mm2->value(),
                        {{m_ddaf->value() / 100, m_qdaf->value() / 100}, {}, {}}};
        for (const QString& name : m_graders->text().split(',')) {
            if (!name.trimmed().isEmpty()) {
                typed.graders.push_back(name.trimmed().toStdString());
            }
        }
        for (const auto& [measure, check] : m_measures) {
            if (check->isChecked()) {
                typed.measures.push_back(measure);
            }
        }
        return typed;
    }

    std::set<PatientKey> chosen() const {
        std::set<PatientKey> keys;
        for (int row = 0; const PatientRecord& record : m_patients) {
            if (m_list->item(row++)->checkState() == Qt::Checked) {
                keys.insert(record.key);
            }
        }
        return keys;
    }

    Session& m_session;
    std::optional<Trial> m_trial;
    std::vector<PatientRecord> m_patients;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_graders = nullptr;
    QLineEdit* m_adjudicator = nullptr;
    std::map<Measure, QCheckBox*> m_measures;
    QDoubleSpinBox* m_percent = nullptr;
    QDoubleSpinBox* m_mm2 = nullptr;
    QDoubleSpinBox* m_ddaf = nullptr;
    QDoubleSpinBox* m_qdaf = nullptr;
    QListWidget* m_list = nullptr;
};

} // namespace

void askToEnrol(Session& session, const std::optional<Trial>& trial, QWidget* parent,
                const std::function<void(TrialKey)>& done) {
    const auto others = [archive = *session.archive(), trial] {
        std::vector<PatientRecord> patients = archive.patients();
        const std::vector<PatientKey> enrolled = trial ? patientsOf(archive, trial->key) : std::vector<PatientKey>();
        std::erase_if(patients,
                      [&](const PatientRecord& record) { return std::ranges::contains(enrolled, record.key); });
        return patients;
    };
    session.query(parent, others, [=, &session](std::vector<PatientRecord> patients) {
        auto* dialog = new EnrolDialog(session, trial, std::move(patients), parent);
        dialog->ask([dialog] { return dialog->problem(); }, [dialog, done] { dialog->enrolThen(done); });
    });
}

} // namespace retinacast

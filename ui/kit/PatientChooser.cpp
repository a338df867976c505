#include "kit/PatientChooser.h"

#include "kit/Controls.h"
#include "kit/Queries.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "kit/TextTable.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace retinacast {
namespace {

constexpr int earliestBirthYear = 1880;

TextTable::Row rowOf(const PatientRecord& record) {
    return {std::to_underlying(record.key),
            {nameText(record.patient), QString::fromStdString(record.patient.id),
             record.patient.birthDate ? dayText(record.patient.birthDate) : QString(),
             QLocale().toString(record.visits)}};
}

} // namespace

PatientForm::PatientForm(const Archive& archive, const Patient& patient, std::optional<PatientKey> self)
    : m_id(named(new QLineEdit(QString::fromStdString(patient.id)), "patientId", tr("ID"))),
      m_name(named(new QLineEdit(QString::fromStdString(patient.name)), "fullName", tr("Name"))),
      m_born(named(new QLineEdit(typedDateOf(patient.birthDate)), "birthDate", tr("Born"))) {
    m_born->setPlaceholderText(tr("Year-month-day, if known"));
    const auto checkId = [=, this] {
        m_problemOfId = tr("Looking for this ID in the archive…");
        const std::string id = this->patient().id;
        const auto answer = [this, id](const QString& problem) {
            m_problemOfId = id == this->patient().id ? problem : m_problemOfId;
            Q_EMIT changed();
        };
        const auto ask = [=] {
            const std::optional<PatientRecord> holder = archive.patientWithId(id);
            return holder && holder->key != self
                       ? tr("Another patient has this ID: %1. Give a different one.").arg(patientText(holder->patient))
                       : QString();
        };
        Queries::ask(this, ask, answer, answer);
    };
    connect(m_id, &QLineEdit::textChanged, this, checkId);
    checkId();
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (QLineEdit* field : {m_id, m_name, m_born}) {
        form->addRow(field->accessibleName(), field);
        connect(field, &QLineEdit::textChanged, this, &PatientForm::changed);
    }
    setFocusProxy(m_id);
}

Patient PatientForm::patient() const {
    return {m_id->text().trimmed().toStdString(), m_name->text().trimmed().toStdString(),
            pastDateIn(m_born->text(), earliestBirthYear)};
}

QString PatientForm::problem() const {
    const Patient typed = patient();
    if (typed.id.empty()) {
        return tr("Give the patient an ID.");
    }
    if (!typed.birthDate && !m_born->text().trimmed().isEmpty()) {
        return tr("Give the date of birth as year-month-day, such as 1980-05-31.");
    }
    return m_problemOfId;
}

PatientChooser::PatientChooser(Archive archive, std::vector<PatientRecord> likely, const Patient& asNew)
    : m_archive(std::move(archive)), m_likely(std::move(likely)),
      m_known(named(new QRadioButton(tr("A patient who is in the archive")), "knownPatient")),
      m_patients(new TextTable("candidates", tr("Patients"), {tr("Name"), tr("ID"), tr("Born"), tr("Visits")}, 0)),
      m_new(named(new QRadioButton(tr("A new patient")), "newPatient")), m_form(new PatientForm(m_archive, asNew)) {
    auto* field = named(new QLineEdit, "candidateSearch", tr("Search for a patient"));
    field->setPlaceholderText(tr("Search by name, ID or date of birth"));
    m_patients->steerFrom(field);
    m_patients->setFixedHeight(7 * fontMetrics().height());
    m_form->setEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setColumnMinimumWidth(0, fontMetrics().height());
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_known, 0, 0, 1, 2);
    layout->addWidget(field, 1, 1);
    layout->addWidget(m_patients, 2, 1);
    layout->addWidget(m_new, 3, 0, 1, 2);
    layout->addWidget(m_form, 4, 1);

    search({});
    connect(field, &QLineEdit::textChanged, this, &PatientChooser::search);
    connect(m_patients, &TextTable::selectedChanged, this, [this] {
        if (m_patients->selected<PatientRecord>() != nullptr) {
            m_known->setChecked(true);
        }
        Q_EMIT changed();
    });
    connect(m_new, &QRadioButton::toggled, m_form, &QWidget::setEnabled);
    connect(m_new, &QRadioButton::toggled, this, &PatientChooser::changed);
    connect(m_form, &PatientForm::changed, this, &PatientChooser::changed);
}

void PatientChooser::search(const QString& typed) {
    m_patients->setSource(
        [archive = m_archive, likely = m_likely, terms = searchTermsOf(typed)](Excerpt excerpt) {
            const bool listsLikely = terms.empty() && !likely.empty() && excerpt.offset == 0;
            return rowsOf(listsLikely ? likely : archive.patients(terms, excerpt), rowOf);
        },
        tr("No patient matches."));
}

void PatientChooser::select(PatientKey key) {
    m_patients->select(std::to_underlying(key));
}

QString PatientChooser::problem() const {
    if (m_new->isChecked()) {
        return m_form->problem();
    }
    return knownPatient() ? QString() : tr("Select the patient in the list, or choose a new patient.");
}

std::optional<PatientKey> PatientChooser::knownPatient() const {
    const auto* record = m_patients->selected<PatientRecord>();
    return m_new->isChecked() || record == nullptr ? std::nullopt : std::optional(record->key);
}

Patient PatientChooser::patient() const {
    return knownPatient() ? m_patients->selected<PatientRecord>()->patient : m_form->patient();
}

} // namespace retinacast

#include "kit/PatientChooser.h"

#include "kit/Controls.h"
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

PatientForm::PatientForm(const Patient& patient)
    : m_id(named(new QLineEdit(QString::fromStdString(patient.id)), "patientId", tr("ID"))),
      m_name(named(new QLineEdit(QString::fromStdString(patient.name)), "fullName", tr("Name"))),
      m_born(named(new QLineEdit(typedDateOf(patient.birthDate)), "birthDate", tr("Born"))) {
    m_born->setPlaceholderText(tr("Year-month-day, if known"));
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

QString PatientForm::problem(const Archive& archive, std::optional<PatientKey> self) const {
    const Patient typed = patient();
    if (typed.id.empty()) {
        return tr("Give the patient an ID.");
    }
    if (const auto holder = archive.patientWithId(typed.id); holder && holder->key != self) {
        return tr("Another patient has this ID: %1. Give a different one.").arg(patientText(holder->patient));
    }
    if (!typed.birthDate && !m_born->text().trimmed().isEmpty()) {
        return tr("Give the date of birth as year-month-day, such as 1980-05-31.");
    }
    return {};
}

PatientChooser::PatientChooser(Archive archive, std::vector<PatientRecord> likely, const Patient& asNew)
    : m_archive(std::move(archive)), m_likely(std::move(likely)),
      m_known(named(new QRadioButton(tr("A patient who is in the archive")), "knownPatient")),
      m_patients(new TextTable("candidates", tr("Patients"), {tr("Name"), tr("ID"), tr("Born"), tr("Visits")}, 0)),
      m_new(named(new QRadioButton(tr("A new patient")), "newPatient")), m_form(new PatientForm(asNew)) {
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
        if (m_patients->selected<PatientKey>()) {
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
        [this, terms = searchTermsOf(typed)](Excerpt excerpt) {
            if (terms.empty() && !m_likely.empty()) {
                return rowsOf(excerpt.offset == 0 ? m_likely : std::vector<PatientRecord>(), rowOf);
            }
            return rowsOf(m_archive.patients(terms, excerpt), rowOf);
        },
        tr("No patient matches."));
}

void PatientChooser::select(PatientKey key) {
    m_patients->select(std::to_underlying(key));
}

QString PatientChooser::problem() const {
    if (m_new->isChecked()) {
        return m_form->problem(m_archive);
    }
    return knownPatient() ? QString() : tr("Select the patient in the list, or choose a new patient.");
}

std::optional<PatientKey> PatientChooser::knownPatient() const {
    return m_new->isChecked() ? std::nullopt : m_patients->selected<PatientKey>();
}

Patient PatientChooser::patient() const {
    const std::optional<PatientKey> known = knownPatient();
    return known ? m_archive.patient(*known).patient : m_form->patient();
}

} // namespace retinacast

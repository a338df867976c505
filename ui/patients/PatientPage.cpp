#include "archive/Surveys.h"
#include "kit/Controls.h"
#include "kit/Icons.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "kit/TextTable.h"
#include "patients/Pages.h"
#include "state/Actions.h"
#include "wording/RecordWording.h"

#include <QLineEdit>
#include <QSplitter>

namespace retinacast {
namespace {

TextTable::Row rowOfPatient(const PatientRecord& record) {
    const auto known = [](const auto& date) { return date ? dayText(date) : QString(); };
    return {std::to_underlying(record.key),
            {nameText(record.patient), QString::fromStdString(record.patient.id), known(record.patient.birthDate),
             known(record.lastVisit)}};
}

TextTable::Row rowOfVisit(const SurveyedVisit& surveyed) {
    const VisitRecord& visit = surveyed.record;
    QStringList state{reviewText(visit)};
    if (std::ranges::any_of(surveyed.findings, &Finding::isLeftOut)) {
        state << PatientPage::tr("may be of another eye");
    }
    return {std::to_underlying(visit.key),
            {titleOf(visit.eye), dayText(visit.date), contentsText(visit), storedValueText(visit, Measure::Ddaf),
             storedValueText(visit, Measure::RpeLoss), storedValueText(visit, Measure::EzLoss),
             state.join(QStringLiteral(" · "))},
            visit,
            reviewIcon(visit)};
}

/// The latest acuities, the onset and the variants, and the latest treatment.
QString summaryOf(const ClinicalRecord& record) {
    QStringList acuities;
    for (const Eye eye : {Eye::Right, Eye::Left}) {
        if (const std::optional<Observation> acuity = record.latestAcuity(eye)) {
            acuities << QStringLiteral("%1: %2, %3").arg(titleOf(eye), acuityText(*acuity), dayText(acuity->date));
        }
    }
    QStringList lines{acuities.join(QStringLiteral(" · ")), backgroundText(record)};
    if (const std::vector<Observation> treatments = record.all(ObservationKind::Treatment); !treatments.empty()) {
        const Observation& latest = treatments.back();
        lines << PatientPage::tr("Latest treatment: %1").arg(treatmentText(latest)) +
                     (latest.eye == Eye::Unknown ? QString() : QStringLiteral(" · ") + titleOf(latest.eye));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

PatientPage::PatientPage(Navigator& navigator, const QWidget& window)
    : ArchivePage(navigator, "patientPage"), m_search(named(new QLineEdit, "search", tr("Search for a patient"))),
      m_patients(new TextTable("patients", tr("Patients"), {tr("Name"), tr("ID"), tr("Born"), tr("Last visit")}, 0)),
      m_count(plainLabel({}, "note", "patientCount")), m_name(elidedLabel("figure", "patientName")),
      m_facts(elidedLabel("note", "patientFacts")), m_record(plainLabel({}, "", "patientRecord")),
      m_simulated(badge(tr("Simulated patient"), "simulatedPatient")),
      m_visits(new TextTable(
          "visits", tr("The patient's visits"),
          {tr("Eye"), tr("Date"), tr("Pictures"), tr("DDAF"), tr("RPE loss"), tr("EZ loss"), tr("State")}, 6)) {
    m_search->setPlaceholderText(tr("Name, ID or date of birth"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_record->setMinimumWidth(1); // or one long word would widen the window
    m_patients->steerFrom(m_search);
    QWidget* list = box(QBoxLayout::TopToBottom, {m_search, m_patients, m_count});
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(list, 36);
    layout->addWidget(makeDetails(window), 64);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &PatientPage::start);
    connect(m_patients, &TextTable::selectedChanged, this, &PatientPage::showDetails);
    connect(m_patients, &TextTable::chosen, actionOf(window, "openPatient"), &QAction::trigger);
    connect(m_visits, &TextTable::selectedChanged, this, &PatientPage::announce);
    connect(m_visits, &TextTable::chosen, actionOf(window, "openVisit"), &QAction::trigger);
    m_patients->selectFirst();
    m_visits->selectFirst();
}

QWidget* PatientPage::makeDetails(const QWidget& window) {
    const auto button = [&](const char* name) { return buttonFor(actionOf(window, name)); };
    return box(QBoxLayout::TopToBottom,
               {box(QBoxLayout::LeftToRight, {m_name, m_simulated, nullptr}, 0, 12), m_facts, m_record,
                box(QBoxLayout::LeftToRight,
                    {primaryButtonFor(actionOf(window, "openPatient")), button("clinicalRecord"), nullptr,
                     button("patientLog"), button("correctPatient"), button("deletePatient")}),
                m_visits, box(QBoxLayout::LeftToRight, {button("openVisit"), button("moveVisit"), nullptr})});
}

void PatientPage::start() {
    if (session().archive() == nullptr) {
        return; // typed while the archive is being opened
    }
    m_patients->setSource([archive = archive(), terms = searchTermsOf(m_search->text())](
                              Excerpt excerpt) { return rowsOf(archive.patients(terms, excerpt), rowOfPatient); },
                          tr("No patient matches. Try a part of the name or of the ID."));
}

void PatientPage::beginAnew() {
    m_search->selectAll();
}

void PatientPage::showPatient(PatientKey key) {
    m_patients->refresh();
    m_patients->select(std::to_underlying(key), [this, key] {
        if (session().archive() == nullptr) {
            return;
        }
        session().query(
            this, [key, archive = archive()] { return archive.patient(key); },
            [this](const PatientRecord& record) {
                m_search->setText(QString::fromStdString(record.patient.id));
                m_search->selectAll();
                m_patients->select(std::to_underlying(record.key));
            });
    });
}

void PatientPage::showDetails() {
    if (session().archive() == nullptr) {
        return; // the rows came after it was given up
    }
    const auto* record = m_patients->selected<PatientRecord>();
    const std::optional<PatientKey> patient = record != nullptr ? std::optional(record->key) : std::nullopt;
    m_name->setText(patient ? patientText(record->patient) : QString());
    m_simulated->setVisible(patient && record->simulated);
    m_facts->setText(
        patient ? tr("Days with visits: %L1. Not yet reviewed: %L2.").arg(record->visits).arg(record->visitsToReview)
                : QString());
    const bool isSame = std::exchange(m_detailed, patient) == patient && patient;
    if (!isSame) {
        m_record->clear();
    }
    showRecord();
    if (isSame) {
        m_visits->refresh();
        return;
    }
    const auto visits = [archive = archive(), patient](Excerpt excerpt) {
        std::vector<TextTable::Row> rows;
        if (patient && excerpt.offset == 0) {
            std::ranges::transform(withFindings(archive, archive.visits(*patient)), std::back_inserter(rows),
                                   rowOfVisit);
        }
        return rows;
    };
    m_visits->setSource(visits, patient ? tr("This patient has no visits.") : tr("Select a patient."));
}

void PatientPage::showRecord() {
    if (m_detailed) {
        session().query(
            this,
            [archive = archive(), patient = *m_detailed] { return summaryOf(clinicalRecordOf(archive, patient)); },
            [this, patient = m_detailed](const QString& summary) {
                if (patient == m_detailed) {
                    m_record->setText(summary);
                }
            });
    }
}

void PatientPage::refresh() {
    m_patients->refresh();
    session().query(
        this, [archive = archive()] { return archive.patientCount(); },
        [this](int count) { m_count->setText(tr("Patients in the archive: %L1").arg(count)); });
    announce();
}

void PatientPage::announce() {
    if (isVisible()) {
        const auto* visit = m_visits->selected<VisitRecord>();
        navigator().select({m_detailed, visit != nullptr ? std::optional(visit->key) : std::nullopt});
    }
}

} // namespace retinacast

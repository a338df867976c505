#include "kit/Controls.h"
#include "kit/Icons.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "kit/TextTable.h"
#include "patients/Pages.h"
#include "state/Actions.h"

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

TextTable::Row rowOfVisit(const VisitRecord& visit) {
    return {std::to_underlying(visit.key),
            {titleOf(visit.eye), dayText(visit.date), contentsText(visit), storedAreaText(visit, Measure::Ddaf),
             storedAreaText(visit, Measure::RpeLoss), storedAreaText(visit, Measure::EzLoss), reviewText(visit)},
            reviewIcon(visit)};
}

} // namespace

PatientPage::PatientPage(Navigator& navigator, const QWidget& window)
    : ArchivePage(navigator, "patientPage"), m_search(named(new QLineEdit, "search", tr("Search for a patient"))),
      m_patients(new TextTable("patients", tr("Patients"), {tr("Name"), tr("ID"), tr("Born"), tr("Last visit")}, 0)),
      m_count(plainLabel({}, "note", "patientCount")), m_name(elidedLabel("figure", "patientName")),
      m_facts(elidedLabel("note", "patientFacts")), m_simulated(badge(tr("Simulated patient"), "simulatedPatient")),
      m_visits(new TextTable(
          "visits", tr("The patient's visits"),
          {tr("Eye"), tr("Date"), tr("Pictures"), tr("DDAF"), tr("RPE loss"), tr("EZ loss"), tr("State")}, 6)) {
    m_search->setPlaceholderText(tr("Name, ID or date of birth"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_patients->steerFrom(m_search);
    QWidget* list = box(QBoxLayout::TopToBottom, {m_search, m_patients, m_count});
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(list, 36);
    layout->addWidget(makeDetails(window), 64);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &PatientPage::search);
    connect(m_patients, &TextTable::selectedChanged, this, [this] { session().attempt([this] { showDetails(); }); });
    connect(m_patients, &TextTable::chosen, actionOf(window, "openPatient"), &QAction::trigger);
    connect(m_visits, &TextTable::selectedChanged, this, &PatientPage::announce);
    connect(m_visits, &TextTable::chosen, actionOf(window, "openVisit"), &QAction::trigger);
    search();
}

QWidget* PatientPage::makeDetails(const QWidget& window) {
    const auto button = [&](const char* name) { return buttonFor(actionOf(window, name)); };
    return box(QBoxLayout::TopToBottom,
               {box(QBoxLayout::LeftToRight, {m_name, m_simulated, nullptr}, 0, 12), m_facts,
                box(QBoxLayout::LeftToRight, {primaryButtonFor(actionOf(window, "openPatient")), nullptr,
                                              button("patientLog"), button("correctPatient"), button("deletePatient")}),
                m_visits, box(QBoxLayout::LeftToRight, {button("openVisit"), button("moveVisit"), nullptr})});
}

void PatientPage::search() {
    m_patients->setSource([this, terms = searchTermsOf(m_search->text())](
                              Excerpt excerpt) { return rowsOf(archive().patients(terms, excerpt), rowOfPatient); },
                          tr("No patient matches. Try a part of the name or of the ID."));
    m_patients->selectFirstIfNone();
}

void PatientPage::showPatient(PatientKey key) {
    m_patients->refresh();
    if (!m_patients->select(std::to_underlying(key))) {
        m_search->setText(QString::fromStdString(archive().patient(key).patient.id));
        m_patients->select(std::to_underlying(key));
    }
}

void PatientPage::showDetails() {
    const auto patient = m_patients->selected<PatientKey>();
    const auto visits = [this, patient](Excerpt excerpt) {
        const bool isWanted = patient && excerpt.offset == 0;
        return rowsOf(isWanted ? archive().visits(*patient) : std::vector<VisitRecord>(), rowOfVisit);
    };
    m_visits->setSource(visits, patient ? tr("This patient has no visits.") : tr("Select a patient."));
    m_visits->selectFirstIfNone();
    showIdentity();
}

void PatientPage::showIdentity() {
    m_name->clear();
    m_facts->clear();
    m_simulated->hide();
    if (const auto key = m_patients->selected<PatientKey>()) {
        const PatientRecord record = archive().patient(*key);
        m_name->setText(patientText(record.patient));
        m_simulated->setVisible(record.simulated);
        m_facts->setText(tr("Visits: %L1. Not yet reviewed: %L2.").arg(record.visits).arg(record.visitsToReview));
    }
}

void PatientPage::refresh() {
    m_patients->refresh();
    m_patients->selectFirstIfNone();
    m_visits->refresh();
    m_visits->selectFirstIfNone();
    m_count->setText(tr("Patients in the archive: %L1").arg(archive().patientCount()));
    showIdentity();
    announce();
}

void PatientPage::announce() {
    if (isVisible()) {
        navigator().select({m_patients->selected<PatientKey>(), m_visits->selected<VisitKey>()});
    }
}

} // namespace retinacast

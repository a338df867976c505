#include "patients/Pages.h"

#include "archive/Surveys.h"
#include "kit/Controls.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "kit/TextTable.h"
#include "state/Actions.h"

#include <QComboBox>

namespace retinacast {
namespace {

/// Why it stands where it does in the worklist.
QString reasonsText(const SurveyedVisit& visit) {
    const VisitRecord& record = visit.record;
    if (record.review == Review::Ungradable) {
        return record.ungradableReason.empty() ? reviewText(record)
                                               : QString::fromStdString(record.ungradableReason).simplified();
    }
    QStringList sentences;
    for (const Message& reason : reasonsOf(visit)) {
        sentences << translated(reason);
    }
    if (record.review == Review::Approved) {
        return sentences.isEmpty() ? reviewText(record) : reviewText(record) + u" · " + sentences.join(u' ');
    }
    return sentences.isEmpty() ? WorklistPage::tr("The checks find nothing.") : sentences.join(u' ');
}

std::vector<TextTable::Row> worklistRowsOf(const Archive& archive, Review review, Excerpt excerpt) {
    std::vector<TextTable::Row> rows;
    for (const SurveyedVisit& surveyed : withFindings(archive, archive.worklist(review, excerpt))) {
        const VisitRecord& visit = surveyed.record;
        rows.push_back({std::to_underlying(visit.key),
                        {nameText(visit.patient), QString::fromStdString(visit.patient.id), titleOf(visit.eye),
                         dayText(visit.date), contentsText(visit), reasonsText(surveyed)},
                        visit,
                        review == Review::NeedsReview && reasonsOf(surveyed).empty() ? nullptr : reviewIcon(visit)});
    }
    return rows;
}

} // namespace

ArchivePage::ArchivePage(Navigator& navigator, const QString& name) : m_navigator(navigator) {
    setObjectName(name);
    connect(&session(), &Session::archiveChosen, this, [this] {
        if (session().archive() != nullptr) {
            start();
        }
    });
    connect(&session(), &Session::archiveChanged, this, &ArchivePage::refreshIfShown);
}

void ArchivePage::showEvent(QShowEvent*) {
    refreshIfShown();
}

void ArchivePage::refreshIfShown() {
    if (isVisible() && session().archive() != nullptr) {
        refresh();
    }
}

WorklistPage::WorklistPage(Navigator& navigator, const QWidget& window)
    : ArchivePage(navigator, "worklistPage"), m_state(named(new QComboBox, "listedState", tr("Visits to list"))),
      m_visits(new TextTable("worklist", tr("Visits, worst eye first"),
                             {tr("Patient"), tr("ID"), tr("Eye"), tr("Date"), tr("Pictures"), tr("Findings")}, 5)) {
    m_state->addItems({{}, {}, {}});
    m_state->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto keysOf = [&](const char* name) {
        return actionOf(window, name)->shortcut().toString(QKeySequence::NativeText);
    };
    QLabel* hint = plainLabel(
        tr("The worst eye is at the top, with its visits in order of time. Return opens one. "
           "There, %1 approves it and opens the next, %2 marks it as ungradable, and %3 leaves it for later.")
            .arg(keysOf("approveAndNext"), keysOf("visitUngradable"), keysOf("skipVisit")),
        "note");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_state, primaryButtonFor(actionOf(window, "openVisit")), nullptr,
                                                    buttonFor(actionOf(window, "analyseNew"))}));
    layout->addWidget(m_visits, 1);
    layout->addWidget(hint);
    setFocusProxy(m_visits);

    connect(m_state, &QComboBox::currentIndexChanged, this, &WorklistPage::start);
    connect(m_visits, &TextTable::selectedChanged, this, &WorklistPage::announce);
    connect(m_visits, &TextTable::chosen, actionOf(window, "openVisit"), &QAction::trigger);
    m_visits->selectFirst();
}

void WorklistPage::beginAnew() {
    if (session().archive() != nullptr) {
        start();
    }
}

void WorklistPage::start() {
    const QStringList whenEmpty{tr("No visit needs review. Those that you import will appear here."),
                                tr("No visit has been approved yet."), tr("No visit is marked as ungradable.")};
    const auto review = static_cast<Review>(m_state->currentIndex());
    m_visits->setSource(std::bind_front(worklistRowsOf, archive(), review), whenEmpty.at(m_state->currentIndex()));
}

void WorklistPage::refresh() {
    const QStringList titles{tr("Need review (%L1)"), tr("Approved (%L1)"), tr("Ungradable (%L1)")};
    for (int state = 0; state < m_state->count(); ++state) {
        session().query(
            this, [state, archive = archive()] { return archive.visitCount(static_cast<Review>(state)); },
            [this, state, title = titles.at(state)](int count) { m_state->setItemText(state, title.arg(count)); });
    }
    m_visits->refresh();

    announce();
}

void WorklistPage::announce() {
    if (isVisible()) {
        const auto* visit = m_visits->selected<VisitRecord>();
        navigator().select(visit != nullptr ? Navigator::Subject{visit->patientKey, visit->key} : Navigator::Subject());
    }
}

LogPage::LogPage(Navigator& navigator, const QWidget& window)
    : ArchivePage(navigator, "logPage"), m_scope(plainLabel({}, "heading", "logScope")),
      m_showAll(buttonFor(actionOf(window, "showLog"))),
      m_entries(new TextTable("logEntries", tr("Changes, newest first"),
                              {tr("When"), tr("Who"), tr("Patient"), tr("Visit"), tr("What")}, 4)) {
    QWidget* top = box(QBoxLayout::LeftToRight, {m_scope, m_showAll});
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(top);
    layout->addWidget(m_entries, 1);
    setFocusProxy(m_entries);
}

void LogPage::showLogOf(std::optional<PatientKey> patient) {
    const auto rowOf = [](const LogEntry& entry) -> TextTable::Row {
        return {entry.number,
                {momentText(entry.signature.time), QString::fromStdString(entry.signature.user),
                 entry.patientKey ? patientText({entry.patient.id, entry.patient.name, {}}) : QString(),
                 entry.visit ? QStringLiteral("%1 · %2").arg(titleOf(entry.eye), dayText(entry.date)) : QString(),
                 translated(entry.what)}};
    };
    const auto scope = [patient, archive = archive()] {
        return patient ? tr("All changes for %1").arg(patientText(archive.patient(*patient).patient))
                       : tr("All changes in this archive, by anyone");
    };
    session().query(this, scope, [this](const QString& text) { m_scope->setText(text); });
    m_showAll->setVisible(patient.has_value());
    m_entries->setSource(
        [=, archive = archive()](Excerpt excerpt) { return rowsOf(archive.log(patient, excerpt), rowOf); },
        tr("Nothing has been changed yet."));
}

void LogPage::refresh() {
    m_entries->refresh();
    navigator().select({});
}

} // namespace retinacast

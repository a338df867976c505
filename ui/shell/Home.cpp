#include "shell/Home.h"

#include "cohort/CohortPage.h"
#include "kit/Controls.h"
#include "kit/Icons.h"
#include "patients/Pages.h"
#include "state/Actions.h"

#include <QStackedWidget>
#include <QTabBar>

namespace retinacast {
namespace {

constexpr int worklistIndex = std::to_underlying(Navigator::Page::Worklist);
constexpr int welcomeIndex = 4;

QWidget* buttonRow(const QWidget& window, const QStringList& actions, bool hasPrimary = true) {
    QList<QWidget*> row{nullptr};
    for (const QString& name : actions) {
        QAction* action = actionOf(window, name);
        row << (hasPrimary && row.size() == 1 ? primaryButtonFor(action) : buttonFor(action));
    }
    return box(QBoxLayout::LeftToRight, row << nullptr, 0, 10);
}

} // namespace

Home::Home(Navigator& navigator, QWidget& window)
    : QObject(&window), m_session(navigator.session()), m_tabs(named(new QTabBar, "pages", tr("The archive's lists"))),
      m_pages(new QStackedWidget), m_patients(new PatientPage(navigator, window)),
      m_log(new LogPage(navigator, window)) {
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(icon("patients"), tr("Patients"));
    m_tabs->addTab(icon("worklist"), tr("Worklist"));
    m_tabs->addTab(icon("log"), tr("Log"));
    m_tabs->addTab(icon("progression"), tr("Cohort"));
    m_pages->addWidget(m_patients);
    m_pages->addWidget(new WorklistPage(navigator, window));
    m_pages->addWidget(m_log);
    m_pages->addWidget(new CohortPage(navigator));
    m_pages->addWidget(makeWelcome(window));
    m_header = box(QBoxLayout::LeftToRight, {m_tabs, nullptr, buttonFor(actionOf(window, "importFiles")),
                                             buttonFor(actionOf(window, "importFolder"))});
    m_header->setObjectName("header");
    m_header->layout()->setContentsMargins(12, 6, 12, 6);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showLogOf(std::nullopt);
        refresh();
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, &Home::focus, Qt::QueuedConnection);
    connect(&navigator, &Navigator::pageWanted, this, [this](Navigator::Page page) {
        m_tabs->setCurrentIndex(std::to_underlying(page));
        if (auto* wanted = qobject_cast<ArchivePage*>(m_pages->widget(std::to_underlying(page)))) {
            wanted->beginAnew();
        }
        focus();
    });
    connect(&navigator, &Navigator::patientWanted, this, [this](PatientKey key) { m_patients->showPatient(key); });
    connect(&m_session, &Session::archiveChanged, this, [this] {
        if (m_pages->isVisible() || m_session.analysis() == nullptr) {
            refresh();
        }
    });
    connect(&m_session, &Session::opened, this, [this] {
        if (m_session.analysis() == nullptr) {
            refresh();
        }
    });
    refresh();
}

QWidget* Home::pages() const {
    return m_pages;
}

void Home::focus() {
    m_pages->currentWidget()->setFocus();
}

void Home::showLogOf(std::optional<PatientKey> patient) {
    if (m_session.archive() != nullptr) {
        m_log->showLogOf(patient);
    }
}

void Home::expectArchive() {
    m_pages->setCurrentIndex(m_tabs->currentIndex());
}

void Home::showWhyThereIsNoArchive(const QString& sentence) {
    m_problem->setText(sentence);
    refresh();
}

QWidget* Home::makeWelcome(const QWidget& window) {
    m_invitation = plainLabel({}, "", "invitation");
    m_problem = plainLabel({}, "caution", "archiveProblem");
    const QList<QLabel*> labels{
        plainLabel(QStringLiteral("Retinacast"), "title"), m_invitation, m_problem,
        plainLabel(tr("The example is a simulated patient. Nothing that you open leaves this computer."), "note",
                   "staysHere")};
    for (QLabel* label : labels) {
        label->setAlignment(Qt::AlignCenter);
    }
    m_importButtons = buttonRow(window, {"importFiles", "importFolder", "addExample"});
    m_openButtons = buttonRow(window, {"openFiles", "openFolder", "openExample"});
    m_rescueButtons = buttonRow(window, {"otherArchive", "signIn", "restore"}, false);
    return named(box(QBoxLayout::TopToBottom,
                     {nullptr, labels[0], m_problem, m_rescueButtons, m_invitation, m_importButtons, m_openButtons,
                      labels[3], nullptr},
                     20, 18),
                 "welcome");
}

void Home::refresh() {
    if (m_session.archive() == nullptr) {
        showPage(true);
        return;
    }
    m_problem->clear();
    showPage(m_pages->currentIndex() == welcomeIndex);
    m_session.query(
        this,
        [archive = *m_session.archive()] {
            return std::pair(archive.visitCount(Review::NeedsReview), archive.patientCount());
        },
        [this](std::pair<int, int> counts) {
            const auto [toReview, patients] = counts;
            m_tabs->setTabText(worklistIndex, toReview > 0 ? tr("Worklist (%L1)").arg(toReview) : tr("Worklist"));
            showPage(patients == 0);
        });
}

void Home::showPage(bool isEmpty) {
    const Archive* archive = m_session.archive();
    m_invitation->setText(
        archive != nullptr
            ? tr("The archive is empty. Drop OCT scans and FAF pictures here: files or folders, just as the scanner "
                 "gave them.")
            : tr("Drop an OCT scan here: a file or a folder, just as the scanner gave it. It will not be stored."));
    m_pages->findChild<QLabel*>("staysHere")->setHidden(archive != nullptr && archive->isOnServer());
    m_importButtons->setVisible(archive != nullptr);
    m_openButtons->setVisible(archive == nullptr);
    m_problem->setHidden(m_problem->text().isEmpty());
    m_rescueButtons->setHidden(m_problem->isHidden());
    const bool welcomes = archive == nullptr || (isEmpty && m_tabs->currentIndex() == 0);
    const bool wasWelcoming = m_pages->currentIndex() == welcomeIndex;
    m_pages->setCurrentIndex(welcomes ? welcomeIndex : m_tabs->currentIndex());
    if (wasWelcoming && !welcomes && m_pages->isVisible()) {
        focus();
    }
}

} // namespace retinacast

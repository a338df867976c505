#include "ui/Driver.h"

#include "kit/Sentences.h"
#include "kit/Theme.h"
#include "report/ReportPreview.h"
#include "state/Doubts.h"
#include "state/HistoryLoader.h"
#include "state/Surveyor.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>

namespace retinacast::test {

constexpr int patienceMs = 120'000; // other tests may keep every core busy

void prepareApplication(const std::filesystem::path& settingsFolder) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("RETINACAST_ARCHIVE", textOf(settingsFolder / "archive").toUtf8());
    qputenv("XDG_DATA_HOME", textOf(settingsFolder / "data").toUtf8());
    QApplication::setOrganizationName("Retinacast");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const QSettings::Format format : {QSettings::IniFormat, QSettings::NativeFormat}) {
        QSettings::setPath(format, QSettings::UserScope, textOf(settingsFolder));
    }
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    applyTheme();
}

void waitUntil(const std::function<bool()>& holds, const QObject* sender, const char* signal) {
    QEventLoop loop;
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(patienceMs);
    QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(sender, signal, &loop, SLOT(quit()));
    while (!holds()) {
        if (!patience.isActive()) {
            throw std::runtime_error("waited in vain");
        }
        loop.exec();
    }
    QApplication::processEvents();
}

void catchUp() {
    do {
        waitUntil([] { return Queries::instance().isIdle(); }, &Queries::instance(), SIGNAL(answered()));
    } while (!Queries::instance().isIdle());
}

StoredVisit filed(const Archive& archive, const Analysis& analysis, const Models& models) {
    const Patient& stated = analysis.acquisition().patient;
    const Destination first{stated.id.empty() ? std::optional(Patient{"T-1", stated.name, {}}) : std::nullopt};
    const VisitKey key = archive.add(analysis.scan(), first).visit;
    if (analysis.faf()) {
        archive.add(*analysis.faf(), {.visit = key});
    }
    StoredVisit visit(archive, key, models);
    Analysis state = visit.analysis();
    if (analysis.segmentation()) {
        state = state.withSegmentation(*analysis.segmentation(), analysis.linesAuthor());
    }
    if (const FafAnalysis* faf = analysis.fafAnalysis().get(); faf != nullptr && faf->reading()) {
        state = state.withFafAnalysis(
            state.fafAnalysis()->withReading(*faf->reading()).withRegistrationOf(*faf).withLesion(faf->lesion()));
    }
    visit.save(analysis.forecasts() ? state.withForecasts(*analysis.forecasts()) : state, models);
    return visit;
}

Driver::Driver(ModelChoice models) : m_window(std::move(models)) {
    m_window.resize(1366, 700); // what a screen of 1366 x 768 leaves
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window, patienceMs)) {
        throw std::runtime_error("the window did not appear");
    }
}

std::string Driver::text(const QString& name) const {
    const QLabel* label = shown<QLabel>(name);
    return label != nullptr ? label->text().toStdString() : "";
}

std::string Driver::note() const {
    return m_window.statusBar()->currentMessage().toStdString();
}

std::string Driver::figuresOf(const QString& eye) const {
    std::string figures;
    for (const QLabel* label : the("figures", &the(eye)).findChildren<QLabel*>()) {
        figures += label->text().toStdString() + '\n';
    }
    return figures;
}

void Driver::clickOn(const QString& name) const {
    auto& button = the<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    catchUp();
}

void Driver::choose(const QString& menuEntry) const {
    auto* action = m_window.findChild<QAction*>(menuEntry);
    if (action == nullptr || !action->isEnabled()) {
        throw std::runtime_error("no menu offers " + menuEntry.toStdString());
    }
    action->trigger();
    catchUp();
}

void Driver::pickFromMenu(const QString& menuEntry) const {
    auto* entry = m_window.findChild<QAction*>(menuEntry);
    auto* menu = entry != nullptr ? qobject_cast<QMenu*>(entry->parent()) : nullptr;
    if (menu == nullptr || !entry->isEnabled()) {
        throw std::runtime_error("no menu offers " + menuEntry.toStdString());
    }
    QMenuBar* bar = m_window.menuBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(menu->menuAction()).center());
    if (!QTest::qWaitForWindowExposed(menu, patienceMs)) {
        throw std::runtime_error("the menu did not open");
    }
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    catchUp();
}

void Driver::type(const QKeySequence& keys) {
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window, patienceMs)) {
        throw std::runtime_error("the window did not get the keyboard");
    }
    QTest::keySequence(m_window.windowHandle(), keys);
    catchUp();
}

void Driver::typeInto(const QString& name, const QString& text) const {
    QWidget& field = the(name);
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    catchUp();
}

void Driver::select(const QString& list, const QString& entry, const QWidget* within) const {
    auto& box = the<QComboBox>(list, within);
    const int wanted = box.findText(entry, Qt::MatchStartsWith);
    if (wanted < 0) {
        throw std::runtime_error("no list offers " + entry.toStdString());
    }
    for (int presses = std::abs(wanted - box.currentIndex()); presses > 0; --presses) {
        QTest::keyClick(&box, wanted > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
    catchUp();
}

void Driver::drop(const std::vector<std::filesystem::path>& paths) {
    QList<QUrl> urls;
    for (const std::filesystem::path& path : paths) {
        urls << QUrl::fromLocalFile(textOf(path));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint at = m_window.rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &release);
    settle();
}

void Driver::answerFileDialog(const std::filesystem::path& path) const {
    auto& name = the<QLineEdit>("fileNameEdit", &the("fileDialog"));
    name.setText(textOf(path));
    QTest::keyClick(&name, Qt::Key_Return);
    catchUp();
}

void Driver::answerFolderDialog(const std::filesystem::path& path) const {
    const QWidget& dialog = the("fileDialog");
    the<QLineEdit>("fileNameEdit", &dialog).setText(textOf(path));
    QTest::mouseClick(the<QDialogButtonBox>("buttonBox", &dialog).button(QDialogButtonBox::Open), Qt::LeftButton);
    catchUp();
}

void Driver::answerUnsavedQuestion(QMessageBox::StandardButton button) {
    QTest::mouseClick(the<QMessageBox>("unsavedQuestion").button(button), Qt::LeftButton);
    settle();
}

void Driver::lookAtEachPart() {
    for (const auto& [part, step] : {std::pair(Part::Lines, "layersStep"),
                                     {Part::Registration, "registrationStep"},
                                     {Part::Lesion, "lesionStep"}}) {
        if (part == Part::Lines || session().analysis()->faf()) {
            choose(step);
            lookAtDoubts(part);
        }
    }
}

void Driver::lookAtDoubts(Part part) {
    catchUp();
    Doubts& doubts = Doubts::of(session());
    for (int sheets = 0; sheets < 50 && doubts.remainIn(part); ++sheets) {
        doubts.show(part);
    }
    if (QWidget* sheet = shown("doubtSheet")) {
        QTest::keyClick(sheet, Qt::Key_Escape);
    }
}

void Driver::openExample() {
    choose("openExample");
    settle();
}

void Driver::openArchive(const std::optional<std::filesystem::path>& folder) {
    m_window.openArchive(folder);
    catchUp();
}

void Driver::openNow(const StoredVisit& visit) {
    session().openVisit(visit, visit.archive().visits(visit.record().patientKey));
}

void Driver::noticeChanges() {
    session().noticeArchiveChanges();
    catchUp();
}

void Driver::settle() {
    do {
        catchUp();
        waitUntil([this] { return session().jobs().isIdle(); }, &session(), SIGNAL(changed()));
        waitUntil([this] { return !session().saver().isSaving(); }, &session().saver(), SIGNAL(finished()));
    } while (!session().jobs().isIdle() || session().saver().isSaving() || !Queries::instance().isIdle());
}

void Driver::waitForHistory() {
    waitUntil([this] { return HistoryLoader::of(session()).history() != nullptr; }, &HistoryLoader::of(session()),
              SIGNAL(changed()));
}

void Driver::waitForReportPreview() const {
    const auto& preview = the<ReportPreview>("reportPreview");
    waitUntil([&] { return preview.pageCount() > 0; }, &preview, SIGNAL(pagesChanged()));
}

void Driver::stopWork() {
    session().jobs().cancelAll();
    session().jobs().waitForThreads();
    settle();
    Surveyor::of(session()).stop();
}

} // namespace retinacast::test

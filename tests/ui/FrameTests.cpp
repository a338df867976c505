// What must hold on every screen and during every job.
#include "ui/ArchiveTest.h"

#include "formats/VolWriter.h"
#include "state/Lanes.h"
#include "state/LineEditor.h"
#include "steps/Step.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QDialog>
#include <QFile>
#include <QMenuBar>
#include <QSettings>
#include <QToolButton>
#include <QTreeWidget>

namespace retinacast::test {
namespace {

using namespace std::chrono;
using testing::IsEmpty;

/// With `liveOnly`, those whose keys work now.
QList<QAction*> entriesOf(const QWidget* menu, bool liveOnly) {
    QList<QAction*> entries;
    for (QAction* action : menu->actions()) {
        if (!liveOnly || action->isVisible()) {
            entries << (action->menu() != nullptr ? entriesOf(action->menu(), liveOnly) : QList{action});
        }
    }
    return entries;
}

QStringList stepEntriesOf(const MainWindow& window) {
    QStringList entries;
    for (const Step* step : window.findChildren<Step*>()) {
        entries << step->objectName() + "Step";
    }
    return entries;
}

std::string describe(const QObject* object) {
    return std::format("{} {}", object->metaObject()->className(), object->objectName().toStdString());
}

class Frame : public ArchiveTest {
protected:
    void onEveryScreen(const std::function<void(const std::string&)>& check) {
        check("welcome");
        const VisitKey key = addVisitWithFaf();
        for (const char* page : {"showPatients", "showWorklist", "showLog"}) {
            choose(page);
            check(page);
        }
        openVisit(key);
        for (const QString& step : stepEntriesOf(window())) {
            choose(step);
            settle();
            check(step.toStdString());
        }
        for (const char* entry : {"moveVisit", "chooseSeries", "visitUngradable", "correctPatient", "deletePatient",
                                  "whereIsArchive", "models", "trainModels", "showKeys"}) {
            choose(entry);
            check(entry);
            for (QDialog* dialog : window().findChildren<QDialog*>()) {
                dialog->close();
            }
        }
    }

    std::vector<std::string> unnamedControls() {
        std::vector<std::string> unnamed;
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
            const bool isPart = widget->parentWidget()->inherits("QAbstractSpinBox") || widget->inherits("QHeaderView");
            if (widget->isVisible() && isControl && !isPart && widget->accessibleName().isEmpty() &&
                (!widget->inherits("QAbstractButton") || static_cast<QAbstractButton*>(widget)->text().isEmpty())) {
                const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
                if (seen->relations(QAccessible::Label).isEmpty()) {
                    unnamed.push_back(describe(widget));
                }
            }
        }
        return unnamed;
    }

    std::vector<std::string> buttonsWithoutMenuEntry() {
        const QList<QAction*> entries = entriesOf(window().menuBar(), true);
        std::vector<std::string> lacking;
        for (const QAbstractButton* button : window().centralWidget()->findChildren<QAbstractButton*>()) {
            const auto* tool = qobject_cast<const QToolButton*>(button);
            const bool isCommand = tool != nullptr ? tool->menu() == nullptr : !button->isCheckable();
            const bool isPart = button->parent()->inherits("QLineEdit") || button->parent()->inherits("QTabBar");
            if (button->isVisible() && isCommand && !isPart &&
                (tool == nullptr || !entries.contains(tool->defaultAction()))) {
                lacking.push_back(describe(button));
            }
        }
        return lacking;
    }

    std::vector<std::string> keysWithTwoMeanings() {
        std::vector<std::string> clashes;
        std::map<QKeySequence, const QAction*> meanings;
        for (const QAction* entry : entriesOf(window().menuBar(), true)) {
            for (const QKeySequence& keys : entry->shortcuts()) {
                if (const auto [known, isNew] = meanings.emplace(keys, entry); !isNew && known->second != entry) {
                    clashes.push_back(describe(entry) + " and " + describe(known->second));
                }
            }
        }
        return clashes;
    }
};

TEST_F(Frame, EveryScreenFitsNamesItsControlsAndHasMenuEntriesWithUnambiguousKeys) {
    onEveryScreen([this](const std::string& screen) {
        EXPECT_EQ(window().size(), QSize(1366, 700)) << screen;
        for (const QDialog* dialog : window().findChildren<QDialog*>()) {
            EXPECT_TRUE(dialog->width() <= 1366 && dialog->height() <= 700) << screen;
        }
        EXPECT_THAT(unnamedControls(), IsEmpty()) << screen;
        EXPECT_THAT(buttonsWithoutMenuEntry(), IsEmpty()) << screen;
        EXPECT_THAT(keysWithTwoMeanings(), IsEmpty()) << screen;
    });
}

TEST_F(Frame, TheSheetListsEveryShortcut) {
    type(Qt::Key_F1);
    const auto& sheet = the<QTreeWidget>("keys");
    for (const QAction* entry : entriesOf(window().menuBar(), false)) {
        if (!entry->shortcut().isEmpty()) {
            EXPECT_THAT(sheet.findItems(entry->text().remove('&'), Qt::MatchExactly | Qt::MatchRecursive),
                        Not(IsEmpty()))
                << describe(entry);
        }
    }
}

TEST_F(Frame, AVeryLongNamePushesNothingOutOfSight) {
    openVisit(add(tinyScan(visitOf({"L-1", std::string(250, 'W'), {}}, Eye::Right, 2024y / 5 / 6))));
    EXPECT_EQ(window().size(), QSize(1366, 700));
    for (const char* name : {"eyeAndDate", "simulated", "approveAndNextButton"}) {
        EXPECT_GE(the(name).width(), the(name).sizeHint().width()) << name;
    }
    choose("patientLog");
    choose("showPatients");
    EXPECT_EQ(window().size(), QSize(1366, 700));
}

TEST_F(Frame, TheWindowComesBackAsItWasClosed) {
    window().resize(1300, 690);
    ASSERT_TRUE(window().close());
    MainWindow next;
    next.showAsRemembered();
    EXPECT_EQ(next.size(), QSize(1300, 690));
    QSettings().remove("layout");
}

TEST_F(Frame, NoSettingKeepsTheNameOfAFolderThatWasVisited) {
    std::filesystem::create_directory(folder / "Mustermann");
    writeVol(folder / "Mustermann" / "scan.vol", tinyScan(adaRight));
    for (int round = 0; round < 2; ++round) { // the second dialog begins in that folder
        choose("openFiles");
        answerFileDialog(folder / "Mustermann" / "scan.vol");
        settle();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    const QSettings ours;
    const QSettings qts(QSettings::UserScope, "QtProject");
    EXPECT_TRUE(qts.contains("FileDialog/lastVisited"));
    for (const QSettings* settings : {&ours, &qts}) {
        for (const QString& key : settings->allKeys()) {
            EXPECT_FALSE(settings->value(key).toStringList().join(' ').contains("Mustermann")) << qPrintable(key);
        }
    }
}

/// Leaves a window in the middle of one kind of job, on a visit of Ada's that has not been analysed.
struct Interruption {
    const char* name;
    std::function<void(Driver&, VisitKey, const std::filesystem::path&)> begin;
};

void openNow(Driver& driver, VisitKey key) {
    driver.openNow(StoredVisit(*driver.session().archive(), key, driver.session().models()));
}

void openAndWait(Driver& driver, VisitKey key) {
    openNow(driver, key);
    driver.settle();
}

void trigger(Driver& driver, const char* entry) {
    driver.window().findChild<QAction*>(entry)->trigger();
}

/// An interruption by a menu entry, once the visit is analysed.
Interruption during(const char* entry, const char* step = "layersStep") {
    return {entry, [=](Driver& driver, VisitKey key, const auto&) {
                openAndWait(driver, key);
                driver.choose(step);
                trigger(driver, entry);
            }};
}

const std::vector<Interruption> interruptions{
    {"loading",
     [](Driver& driver, VisitKey key, const auto&) {
         driver.window().navigator().openVisit(key);
         catchUp();
     }},
    {"layers", [](Driver& driver, VisitKey key, const auto&) { openNow(driver, key); }},
    {"forecast",
     [](Driver& driver, VisitKey key, const auto&) {
         openAndWait(driver, key);
         trigger(driver, "nudgeUp");
         driver.session().runForecast();
     }},
    {"pin",
     [](Driver& driver, VisitKey key, const auto&) {
         openAndWait(driver, key);
         (new LineEditor(driver.session(), &driver.window()))->pin({60, 200});
     }},
    {"import",
     [](Driver& driver, VisitKey, const std::filesystem::path& folder) {
         writeVol(folder / "more.vol", tinyScan(visitOf(ada, Eye::Left, 2020y / 1 / 1)));
         driver.window().open({.paths = {folder / "more.vol"}, .aim = OpenRequest::Aim::Import});
         const Jobs& jobs = driver.session().jobs();
         waitUntil([&] { return !jobs.isRunning(lanes::opening); }, &jobs, SIGNAL(changed()));
     }},
    {"pdf",
     [](Driver& driver, VisitKey key, const std::filesystem::path& folder) {
         openAndWait(driver, key);
         driver.choose("exportPdf");
         driver.answerFileDialog(folder / std::format("{}.pdf", std::to_underlying(key)));
     }},
    during("nudgeUp"),
    {"approveVisit",
     [](Driver& driver, VisitKey key, const auto&) {
         openAndWait(driver, key);
         driver.lookAtEachPart();
         trigger(driver, "approveVisit");
     }},
    during("registerAgain", "registrationStep"),
    {"everyStep",
     [](Driver& driver, VisitKey key, const auto&) {
         openAndWait(driver, key);
         for (const QString& step : stepEntriesOf(driver.window())) {
             driver.choose(step);
         }
     }},
    during("analyseNew"),
    during("verify"),
};

class Interrupting : public ArchiveTest, public testing::WithParamInterface<Interruption> {
protected:
    /// Ada's scans have three B-scans and a FAF, and Bea's have five and none.
    VisitKey addAda(year_month_day date) {
        const Acquisition acquisition = visitOf(ada, Eye::Right, date);
        Fundus faf = photographFaf(drawStargardtEye(4, Eye::Right), 0, {.pixels = 192}).fundus;
        faf.acquisition = acquisition;
        archive().add(faf);
        return add(tinyScan(acquisition, 3));
    }

    void expectOnePatientsResults() {
        if (session().analysis() == nullptr) {
            return;
        }
        const bool isAda = visit().patient == ada;
        EXPECT_EQ(analysis().scan().acquisition.patient, visit().patient);
        EXPECT_EQ(static_cast<bool>(analysis().faf()), isAda);
        EXPECT_TRUE(session().segmentation() == nullptr || lines().ezPresence.rows() == (isAda ? 3 : 5));
        EXPECT_THAT(text("patient"), HasSubstr(visit().patient.name));
    }
};

TEST_P(Interrupting, NeitherSwitchingPatientNorClosingMixesOrLosesAnything) {
    const VisitKey other = add(tinyScan(visitOf(bea, Eye::Left, 2024y / 5 / 6), 5));
    GetParam().begin(*this, addAda(2024y / 5 / 6), folder.path());
    const QObject watcher;
    QObject::connect(&session(), &Session::changed, &watcher, [this] { expectOnePatientsResults(); });
    openVisit(other);
    session().jobs().waitForThreads();
    settle();
    EXPECT_EQ(visit().key, other);
    EXPECT_EQ(session().undoStack().count(), 0);
    EXPECT_EQ(analysis().linesAuthor(), Author::Program);
    EXPECT_THAT(archive().visit(other).approvals, IsEmpty());
    EXPECT_EQ(text("unsaved"), "");

    {
        Driver second;
        second.openArchive(folder / "archive");
        GetParam().begin(second, addAda(2025y / 5 / 6), folder.path());
    }
    EXPECT_THAT(archive().verify().problems, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Jobs, Interrupting, testing::ValuesIn(interruptions),
                         [](const auto& each) { return each.param.name; });

/// Nothing where the system does not say.
std::optional<double> residentMb() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QFile::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype at = text.indexOf("RssAnon:");
    return at < 0 ? std::nullopt : std::optional(text.mid(at).simplified().split(' ').at(1).toDouble() / 1024);
}

TEST_F(Frame, FiftyVisitsInTurnLeaveMemoryFlat) {
    constexpr int warmUp = 15;
    constexpr int count = 50;
    constexpr int localizerSide = 2048; // 4 MB a visit, so that one that stayed would show
    std::vector<VisitKey> visits;
    for (int day = 0; day < count; ++day) {
        Scan scan =
            tinyScan(visitOf({std::format("P-{}", day), "", {}}, Eye::Right, sys_days(2024y / 1 / 1) + days(day)), 2);
        scan.localizer->grey = GreyImage(localizerSide, localizerSide, 120);
        visits.push_back(archive().add(scan).visit);
    }
    QStringList stepEntries = stepEntriesOf(window());
    stepEntries.removeIf([](const QString& entry) { return entry == "registrationStep" || entry == "lesionStep"; });
    std::vector<std::weak_ptr<const void>> held;
    std::vector<double> usedMb;
    for (const VisitKey key : visits) {
        openVisit(key);
        choose("nudgeUp");
        choose(stepEntries.at(std::ssize(usedMb) % stepEntries.size()));
        settle();
        held.insert(held.end(),
                    {analysis().sharedScan(), analysis().segmentation().shared(), analysis().featureMaps().shared()});
        usedMb.push_back(residentMb().value_or(0));
    }
    choose("closeScan");
    session().jobs().waitForThreads();
    settle();
    EXPECT_EQ(std::ranges::count(held, false, &std::weak_ptr<const void>::expired), 0);

    const auto least = [&](int from) { return std::ranges::min(std::span(usedMb).subspan(from, 7)); };
    RecordProperty("megabytes", std::format("{:.0f} then {:.0f}", least(warmUp), least(count - 7)));
    EXPECT_LT(least(count - 7) - least(warmUp), 0.5 * 4 * (count - 7 - warmUp));
}

} // namespace
} // namespace retinacast::test

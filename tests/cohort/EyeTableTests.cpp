#include "archive/StoredPopulation.h"
#include "archive/Surveys.h"
#include "archive/VisitLists.h"
#include "cohort/EyeExport.h"
#include "cohort/MadeCohort.h"
#include "support/Folders.h"
#include "support/Program.h"
#include "tasks/CohortFigures.h"
#include "tasks/Export.h"
#include "wording/PrognosisWording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>
#include <sqlite3.h>

#include <fstream>
#include <sstream>

namespace retinacast::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

/// The statements that SQLite itself runs for `work`.
int statementsOf(const std::function<void()>& work) {
    static int count = 0;
    int (*trace)(sqlite3*, char**, const sqlite3_api_routines*) = [](sqlite3* database, char**,
                                                                     const sqlite3_api_routines*) {
        return sqlite3_trace_v2(
            database, SQLITE_TRACE_STMT, [](unsigned, void*, void*, void*) { return ++count, 0; }, nullptr);
    };
    count = 0;
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(trace));
    work();
    sqlite3_reset_auto_extension();
    return count;
}

class AllEyes : public testing::Test {
protected:
    AllEyes() {
        GradedRectangle{zoe, 400, 20, 30}.addTo(archive, models);
        latest = GradedRectangle{zoe, 35, 30, 40, false}.addTo(archive, models);
    }

    static const Models& sharedModels() {
        static const Models shared(Device::Cpu);
        return shared;
    }

    EyeTable updated() const {
        updateFigures(archive, eyeTableOf(archive, models).stalePatients(), models);
        return eyeTableOf(archive, models);
    }

    static std::string cell(const EyeTable& table, std::string_view name, std::size_t row = 0) {
        const std::vector<EyeColumn> columns = eyeColumns();
        return std::ranges::find(columns, name, &EyeColumn::name)
            ->cellOf(table.rows.at(row), {table})
            .text.toStdString();
    }

    std::string exported(const std::string& name, bool deidentified) const {
        const EyeTable table = updated();
        exportEyes(archive, rowsMatching(table, {}), {table}, deidentified, folder / name);
        std::ostringstream text;
        text << std::ifstream(folder / name / "eyes.csv").rdbuf();
        return text.str();
    }

    const Patient zoe{"=Z-1", "Zoë Quenby", std::chrono::year(1990) / 2 / 3};
    ScratchFolder folder;
    Archive archive = Archive::openOrCreate(folder / "archive");
    Models models = sharedModels();
    Imported latest;
};

TEST_F(AllEyes, HaveTheFiguresAndMarksOfThePatientsPage) {
    GradedRectangle{{"Z-2", "Zz", {}}, 10, 10, 10, true, ScaleSource::Nominal}.addTo(archive, models);
    const EyeTable table = updated();
    ASSERT_THAT(table.rows, SizeIs(2));
    EXPECT_EQ(cell(table, "measure"), "DDAF");
    EXPECT_EQ(cell(table, "area"), "1.47*"); // 30 · 40 · 0.035²
    EXPECT_EQ(cell(table, "rate"), "0.74*");
    EXPECT_EQ(cell(table, "foci"), "1*");
    EXPECT_EQ(cell(table, "diameter"), "1.74*");
    EXPECT_EQ(cell(table, "review"), "1 of 2 to review");
    EXPECT_EQ(cell(table, "area", 1), "≈ 0.12");
    EXPECT_EQ(cell(table, "rate", 1), "");

    const PatientHistory history = historyOf(archive, latest.patient, models);
    std::vector<std::string> page;
    for (KeyFigure figure : prognosisFiguresOf(history.eyes.at(0), {})) {
        page.push_back(figure.value.remove(QStringLiteral(" mm²")).toStdString());
    }
    EXPECT_THAT(page, testing::ElementsAre(cell(table, "area"), cell(table, "expected-rate"), cell(table, "prognosis"),
                                           cell(table, "fovea-time")));
    EXPECT_EQ(table.rows[0].figures->toFoveaMm.value().number, history.eyes[0].visits.back().faf->ddaf.foveaDistanceMm);
    EXPECT_THAT(table.rows[0].figures->approvedAreas[0], SizeIs(1));
}

TEST_F(AllEyes, HaveNoTimeToTheFoveaForALesionThatIsNotAllSeen) {
    GradedRectangle{{"Z-2", "Zy", {}}, 10, 166, 20}.addTo(archive, models); // up to the picture's edge
    GradedRectangle{{"Z-3", "Zz", {}}, 10, 166, 100}.addTo(archive, models);
    const EyeTable table = updated();
    EXPECT_THAT(cell(table, "prognosis", 1), testing::StartsWith("≥"));
    EXPECT_GT(table.rows[1].figures->toFoveaMm.value().number, 0);
    EXPECT_EQ(cell(table, "fovea-time", 1), "");
    EXPECT_THAT(cell(table, "prognosis", 2), testing::StartsWith("≥"));
    EXPECT_THAT(cell(table, "fovea-time", 2), HasSubstr("reached"));
}

TEST_F(AllEyes, SayWhyTwoVisitsGiveNoRate) {
    const Patient quick{"Z-2", "Zz", {}};
    GradedRectangle{quick, 60}.addTo(archive, models);
    GradedRectangle{quick, 10}.addTo(archive, models);
    const EyeTable table = updated();
    EXPECT_EQ(cell(table, "remarks"), "");
    EXPECT_EQ(cell(table, "rate", 1), "");
    EXPECT_THAT(cell(table, "remarks", 1), HasSubstr("150 days"));
}

TEST_F(AllEyes, ShowNoFigureAfterAnyChangeUntilItIsWorkedOutAgain) {
    const PatientKey other = archive.addPatient({"Z-9", "Zz", {}});
    const std::vector<std::function<void()>> changes{
        [&] { archive.setPixelSize(archive.visit(latest.visit), latest.series, {35.2, 35.2}); },
        [&] { storePopulation(archive, {.rootMmPerYear = 0.3, .patients = 20, .eyes = 20}); },
        [&] { archive.setUngradable(archive.visit(latest.visit), true); },
        [&] { archive.move(archive.visit(latest.visit), {other, Eye::Right, daysAgo(35)}); }};
    for (const auto& change : changes) {
        ASSERT_THAT(updated().stalePatients(), IsEmpty());
        change();
        const EyeTable table = eyeTableOf(archive, models);
        EXPECT_EQ(cell(table, "measure"), "out of date");
        EXPECT_EQ(cell(table, "area") + cell(table, "prognosis"), "");
    }
    const EyeTable table = updated();
    EXPECT_EQ(cell(table, "area"), "0.73");
    EXPECT_THAT(cell(table, "remarks", 1), HasSubstr("ungradable"));
    const Models another(Device::Cpu, {}, {}, models.layerFile());
    EXPECT_THAT(eyeTableOf(archive, another).stalePatients(), SizeIs(2));
    archive.deletePatient(latest.patient);
    EXPECT_EQ(storage::Snapshot(archive).first<int>("SELECT count(*) FROM cohort_figures"), 1);
}

TEST_F(AllEyes, AreWorkedOutInMemoryForAReadOnlyArchive) {
    const Archive locked = archive.readOnly();
    const std::int64_t changes = archive.changeCount();
    const RememberedFigures figures = updateFigures(locked, eyeTableOf(locked, models).stalePatients(), models);
    EXPECT_EQ(cell(eyeTableOf(locked, models, figures), "area"), "1.47*");
    EXPECT_EQ(archive.changeCount(), changes);
    archive.setUngradable(archive.visit(latest.visit), true);
    EXPECT_EQ(cell(eyeTableOf(locked, models, figures), "area"), "");
}

TEST_F(AllEyes, TakeAFixedNumberOfQueriesAndNoPicture) {
    updated();
    ASSERT_GT(std::filesystem::remove_all(archive.folder() / "files"), 2);
    std::filesystem::remove_all(archive.folder() / "derived");
    EyeTable table;
    const auto read = [&] { table = eyeTableOf(archive, models); };
    const int forOne = statementsOf(read);
    EXPECT_EQ(cell(table, "area"), "1.47*");
    addMadePatients(archive, models, 50);
    EXPECT_EQ(statementsOf(read), forOne);
    EXPECT_GT(forOne, 5);
    EXPECT_THAT(table.rows, SizeIs(101));
    EXPECT_THAT(table.stalePatients(), IsEmpty());
    EXPECT_THAT(rowsMatching(table, "ZOE 1990-02"), SizeIs(1));
    EXPECT_THAT(rowsMatching(table, "5882g>a"), SizeIs(100));
    RecordProperty("statements", forOne);
}

TEST_F(AllEyes, TheOtherListsTakeAFixedNumberOfQueriesToo) {
    std::vector<std::size_t> lengths;
    const auto statementsOfEachList = [&] {
        const auto countOf = [&](const auto& list) { return statementsOf([&] { lengths.push_back(list().size()); }); };
        return std::vector{
            countOf([&] { return archive.patients(); }),
            countOf([&] { return withFindings(archive, archive.worklist(Review::NeedsReview)); }),
            countOf([&] { return withFindings(archive, visitsOfPatients(archive, allPatientsOf(archive))); }),
            countOf([&] { return patientsToSurvey(archive); })};
    };
    const std::vector<int> forOne = statementsOfEachList();
    EXPECT_THAT(forOne, testing::Each(testing::Gt(0)));
    addMadePatients(archive, models, 30);
    EXPECT_EQ(statementsOfEachList(), forOne);
    EXPECT_THAT(lengths, testing::ElementsAre(1, 1, 2, 1, 31, 301, 302, 31));
}

TEST_F(AllEyes, AreDeidentifiedInAnOrderThatTellsNeitherOfNamesNorOfImports) {
    addMadePatients(archive, models, 12);
    const EyeTable table = eyeTableOf(archive, models);
    const QByteArray text = QByteArray::fromStdString(eyesJson(rowsMatching(table, {}), {table}, true));
    QStringList codes;
    for (const QJsonValueRef row : QJsonDocument::fromJson(text).array()) {
        codes << row.toObject()["code"].toString();
    }
    EXPECT_EQ(codes.size(), 25);
    EXPECT_TRUE(std::ranges::is_sorted(codes));
}

TEST_F(AllEyes, DamagedFiguresCountAsAbsent) {
    const std::string whole = packedFigures(figuresOf(historyOf(archive, latest.patient, models)), "stamp");
    EXPECT_TRUE(unpackedFigures(whole, "stamp"));
    for (std::size_t length = 0; length < whole.size(); ++length) {
        ASSERT_FALSE(unpackedFigures(whole.substr(0, length), "stamp")) << length;
    }
}

TEST_F(AllEyes, AreExportedUnderTheRulesOfTheOtherTables) {
    changeRecord(archive, latest.patient, {}, Observation{.kind = ObservationKind::Variant, .text = "@c.1A>G"});
    changeRecord(archive, latest.patient, {},
                 Observation{ObservationKind::Treatment, Eye::Right, daysAgo(100), {}, "Secretin"});
    const std::string named = exported("named", false);
    EXPECT_THAT(named, HasSubstr(",'=Z-1,Zoë Quenby,1990-02-03,"));
    EXPECT_THAT(named, HasSubstr(",365,1.47,false,false,false,"));
    EXPECT_THAT(named, HasSubstr(",300,Secretin,'@c.1A>G,1,1,0"));
    const std::string coded = exported("coded", true);
    EXPECT_THAT(coded, HasSubstr(",ddaf,365,1.47,"));
    EXPECT_THAT(coded, Not(testing::ContainsRegex("Z-1|Quenby|Secretin|c\\.1A|[0-9]{4}-[0-9]{2}|ageYears")));
    EXPECT_EQ(archive.log(latest.patient).front().what.text(), "Exported de-identified data.");
    EXPECT_THROW(exported("named", true), InputError);
}

TEST_F(AllEyes, TheCommandsUpdateJudgeAndRefuse) {
    const auto run = [&](const std::string& command, std::vector<std::filesystem::path> arguments) {
        arguments.insert(arguments.begin(), {command, "--archive", archive.folder()});
        return runCli(arguments);
    };
    run("criteria", {"--name", "T ", "--date", "2024-01-01", "--min-age", "12"});
    EXPECT_THAT(run("criteria", {"--name", "T ", "--date", "2024-02-03", "--max-area", "1,5"}).out,
                HasSubstr("T (2024-02-03); Total DDAF, mm²: at most 1.5"));
    const Outcome table = run("cohort", {"--criteria", "T", "--only", "borderline", "--sort", "area", "--json"});
    const QJsonObject row = QJsonDocument::fromJson(QByteArray::fromStdString(table.out)).array().at(0).toObject();
    EXPECT_EQ(row["areaMm2"].toDouble(), 1.47) << table.errors;
    EXPECT_EQ(row["entryReasons"].toString().toStdString(), "area:grading-error");
    EXPECT_THAT(run("cohort", {}).out, testing::ContainsRegex("Quenby +=Z-1 +OD +DDAF .* 1.47\\*"));
    EXPECT_EQ(run("cohort", {"--criteria", "U"}).status, 1);
    EXPECT_THAT(run("sample-size", {}).errors, HasSubstr("needs 20 patients"));
}

} // namespace
} // namespace retinacast::test

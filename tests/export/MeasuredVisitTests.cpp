#include "archive/Files.h"
#include "archive/MadeSeries.h"
#include "export/Tables.h"
#include "report/ArchivedPatient.h"
#include "tasks/Analyse.h"
#include "tasks/Export.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class KeptVisits : public testing::Test, protected ArchivedPatient {
protected:
    KeptVisits() : first(add({.months = 0, .approved = true})), second(add({.months = 12})) { survey(); }

    void survey() { analysedHistoryOf(archive, key, models, {}, nullptr, LatestScans::LeftOut); }
    PatientHistory read() const { return historyOf(archive, key, models, {}, nullptr, LatestScans::LeftOut); }

    void forget() const {
        for (const fs::path& visit : fs::directory_iterator(archive.folder() / "derived")) {
            fs::remove(visit / "measured-scan-faf");
        }
    }

    std::string tablesOf(const PatientHistory& history) const {
        MeasurementTables tables(false);
        tables.add(history);
        fs::create_directories(folder / "tables");
        tables.write(folder / "tables");
        std::string text;
        for (const char* name : {"measurements.csv", "growth.csv", "thickness.csv", "left-out.csv"}) {
            std::ifstream file(folder / "tables" / name);
            text.append(std::istreambuf_iterator<char>(file), {});
        }
        return text;
    }

    void edit(VisitKey visit, const std::function<Analysis(const Analysis&)>& change) const {
        StoredVisit stored(archive, visit, models);
        stored.save(change(stored.analysis()), models);
    }

    void damageFafOf(VisitKey visit) const {
        const fs::path file = storage::storedFile(archive.folder(), archive.work(visit).fafHash);
        fs::permissions(file, fs::perms::owner_write, fs::perm_options::add);
        std::ofstream(file) << "damaged";
    }

    VisitKey first;
    VisitKey second;
};

TEST_F(KeptVisits, GiveWhatTheirScansGiveAndNameNobody) {
    const PatientHistory kept = read();
    EXPECT_THAT(kept.unkeptVisits, IsEmpty());
    for (const auto& [name, bytes] : filesIn(archive.folder() / "derived")) {
        EXPECT_THAT(bytes, Not(HasSubstr("Erika"))) << name;
    }
    forget();
    const PatientHistory opened = read();
    EXPECT_THAT(opened.unkeptVisits, SizeIs(2));
    EXPECT_EQ(tablesOf(kept), tablesOf(opened));
    for (const ViewKind kind : bothViewKinds) {
        const View& one = *kept.eyes.at(0).progression.visits.at(1).of(kind);
        const View& other = *opened.eyes.at(0).progression.visits.at(1).of(kind);
        EXPECT_EQ(one.acquisition, other.acquisition);
        EXPECT_EQ(one.grey, other.grey);
        EXPECT_EQ(one.vesselPicture->vessels()->ridges, other.vesselPicture->vessels()->ridges);
    }
}

TEST_F(KeptVisits, NeverOutlastAChange) {
    const auto withRpeLost = [](const Analysis& analysis) {
        Segmentation lines = *analysis.segmentation();
        std::ranges::fill(lines.rpePresence.row(2).subspan(20, 40), 0);
        return analysis.withSegmentation(lines, Author::Person);
    };
    const std::vector<std::function<void()>> changes{
        [&] { edit(second, withRpeLost); },
        [&] { archive.setProtocol(first, {0.99, 0.98}); },
        [&] { edit(second, [](const Analysis& analysis) { return withAllApproved(analysis); }); },
        [&] { archive.setPixelSize(archive.visit(first), *archive.visit(first).faf, {17.5, 17.5}); },
        [&] { archive.move(archive.visit(second), {key, Eye::Right, std::chrono::year(2031) / 2 / 3}); },
        [&] { archive.rename(key, patient, {"4712", patient.name, patient.birthDate}); }};
    for (int number = 0; const auto& change : changes) {
        const std::string before = tablesOf(read());
        change();
        const std::string after = tablesOf(read());
        forget();
        EXPECT_NE(after, before) << number;
        EXPECT_EQ(after, tablesOf(read())) << number;
        survey();
        ++number;
    }
}

TEST_F(KeptVisits, ADamagedPictureThatANewVisitNeedsCostsOnlyItsOwnVisit) {
    add({.months = 24});
    survey();
    const VisitKey earliest = add({.months = -12});
    damageFafOf(second);
    const PatientHistory history = read();
    ASSERT_THAT(history.leftOut, SizeIs(1));
    EXPECT_EQ(history.leftOut[0].record.key, second);
    ASSERT_THAT(history.eyes.at(0).visits, SizeIs(3));
    EXPECT_EQ(history.eyes[0].visits[0].record.key, earliest);
}

TEST_F(KeptVisits, ADamagedPictureDoesNotStopTheExportOfArrays) {
    damageFafOf(first);
    const std::vector<Message> warnings =
        writeExport(archive, std::vector{key}, models, {.arrays = true}, folder / "out");
    ASSERT_THAT(warnings, SizeIs(1));
    EXPECT_THAT(warnings[0].text(), HasSubstr("damaged"));
    const auto files = filesIn(folder / "out");
    EXPECT_EQ(std::ranges::count(files, "result.json", [](const auto& file) { return file.first.filename(); }), 1);
}

} // namespace
} // namespace retinacast::test

#include "archive/BothDatabases.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/HeidelbergFiles.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Importing : public OnBothDatabases {
protected:
    void TearDown() override { EXPECT_THAT(archive.verify().problems, IsEmpty()); }

    std::vector<std::string> found(const std::string& search, Excerpt excerpt = {}) const {
        std::vector<std::string> identifiers;
        for (const PatientRecord& record : archive.patients(search, excerpt)) {
            identifiers.push_back(record.patient.id);
        }
        return identifiers;
    }
};
ON_BOTH_DATABASES(Importing);

TEST_P(Importing, IsItsOwnersAlone) {
    archive.add(madeScan(seen(ada), 1));
    constexpr auto others = fs::perms::group_all | fs::perms::others_all;
    archive.scan(SeriesKey{1});
    const fs::path onDisk = server ? server->cacheFolder() / "retinacast/servers" : archive.folder();
    EXPECT_EQ(fs::status(onDisk).permissions() & others, fs::perms::none);
    for (const auto& entry : fs::recursive_directory_iterator(onDisk)) {
        EXPECT_EQ(entry.status().permissions() & others, fs::perms::none) << entry.path();
    }
}

TEST_P(Importing, GivesBackAScanAndItsOriginalAfterTheFileIsGone) {
    const fs::path file = save(scratch / "scan.vol", volFile(inferiorFirst()));
    const std::string bytes = load(file);
    const Scan read = readScan(file);
    const Imported imported = archive.import({listSeries(file).series.front()});
    fs::remove(file);

    const Scan stored = archive.scan(imported.series);
    EXPECT_EQ(stored.acquisition, read.acquisition);
    EXPECT_EQ(stored.spacing, read.spacing);
    ASSERT_EQ(stored.bscanCount(), bscanCount);
    for (int bscan = 0; bscan < bscanCount; ++bscan) {
        EXPECT_EQ(stored.bscan(bscan).grey(5, 7), greyAt(bscan, 5, 7));
        EXPECT_EQ(stored.bscan(bscan).grey, read.bscan(bscan).grey);
        EXPECT_EQ(stored.bscan(bscan).valid, read.bscan(bscan).valid);
    }
    EXPECT_EQ(stored.localizer->grey, read.localizer->grey);
    EXPECT_EQ(stored.localizer->pixelSize, read.localizer->pixelSize);
    EXPECT_EQ(enFaceToLocalizer(stored), enFaceToLocalizer(read));
    EXPECT_EQ((*stored.deviceLayers)[Boundary::Ilm](2, 9), ilmAt(2, 9));
    EXPECT_THAT(archive.copyOriginals(imported.series, scratch.path()), ElementsAre(file));
    EXPECT_EQ(load(file), bytes);
    EXPECT_THAT(archive.copyOriginals(imported.series, scratch.path()), ElementsAre(scratch / "scan (2).vol"));
}

TEST_P(Importing, KeepsEveryFileThatASeriesIsReadFrom) {
    fs::create_directory(scratch / "xml");
    fs::create_directory(scratch / "dicom");
    saveXmlExport(scratch / "xml", inferiorFirst(1));
    saveDicomStudy(scratch / "dicom", inferiorFirst(2));
    for (const std::string name : {"xml", "dicom"}) {
        const ImportRequest request{.series = listSeries(scratch / name).series.front(), .destination = {ada}};
        const SeriesKey key = archive.import(request).series;
        const ScratchFolder copies;
        archive.copyOriginals(key, copies.path());
        const Scan again = readScan(copies.path());
        EXPECT_EQ(again.bscan(6).grey, archive.scan(key).bscan(6).grey) << name;
        EXPECT_TRUE(again.localizer && again.deviceLayers) << name;
    }
}

TEST_P(Importing, TheSameFileAddsNothingEvenAfterItsSeriesWasMoved) {
    const fs::path file = save(scratch / "scan.vol", volFile(inferiorFirst()));
    const Imported first = archive.import({listSeries(file).series.front()});
    const PatientKey other = archive.addPatient(bob);
    archive.move(archive.visit(first.visit), {other, Eye::Right, 2020y / 1 / 2});
    const auto before = contents();
    fs::rename(file, scratch / "renamed.vol");
    const Imported second = archive.import({listSeries(scratch / "renamed.vol").series.front()});
    EXPECT_FALSE(second.isNew);
    EXPECT_EQ(second.series, first.series);
    EXPECT_EQ(second.patient, other);
    EXPECT_TRUE(contents() == before);
}

TEST_P(Importing, AStatedOrderReplacesAnAssumedOne) {
    Scan assumed = madeScan(seen(ada), 1);
    assumed.orderAssumed = true;
    Scan stated = madeScan(seen(ada), 1);
    std::ranges::reverse(stated.bscans);
    const VisitKey visit = archive.add(assumed).visit;
    const SeriesKey better = archive.add(stated).series;
    EXPECT_EQ(archive.visit(visit).scan, better);
    EXPECT_FALSE(archive.add(assumed).isNew);
}

TEST_P(Importing, TheSameOrderStatedConfirmsAnAssumedOne) {
    const Scan stated = madeScan(seen(ada), 1);
    Scan assumed = stated;
    assumed.orderAssumed = true;
    const Imported first = archive.add(assumed);
    const VisitRecord before = archive.visit(first.visit);
    EXPECT_THAT(archive.add(assumed).warnings, SizeIs(0));
    EXPECT_TRUE(archive.scan(first.series).orderAssumed);

    const Imported again = archive.add(stated);
    EXPECT_TRUE(!again.isNew && again.series == first.series);
    EXPECT_THAT(again.warnings, SizeIs(1));
    EXPECT_EQ(archive.log().front().what.text(), "Confirmed the order of the B-scans of series 1.");
    EXPECT_GT(archive.visit(first.visit).revision, before.revision);

    const std::int64_t changes = archive.changeCount();
    archive.add(stated);
    archive.add(assumed);
    EXPECT_EQ(archive.changeCount(), changes);
    EXPECT_FALSE(archive.scan(first.series).orderAssumed);
    EXPECT_EQ(archive.scan(first.series).bscan(0).grey, stated.bscan(0).grey);
}

TEST_P(Importing, TheOrderThatWasStatedLastHolds) {
    const Scan right = madeScan(seen(ada), 1);
    Scan wrong = right;
    std::ranges::reverse(wrong.bscans);
    const Imported first = archive.add(right);
    const Imported second = archive.add(wrong);
    EXPECT_EQ(archive.visit(first.visit).scan, second.series);
    EXPECT_TRUE(archive.scan(first.series).orderAssumed);

    EXPECT_EQ(archive.add(right).series, first.series);
    EXPECT_EQ(archive.visit(first.visit).scan, first.series);
    EXPECT_FALSE(archive.scan(first.series).orderAssumed);
    EXPECT_TRUE(archive.scan(second.series).orderAssumed);
}

TEST_P(Importing, TheOtherOrderKeepsTheScaleThatWasGiven) {
    Scan measured = madeScan(seen(ada), 1);
    measured.scaleSource = ScaleSource::User;
    archive.add(measured);
    Scan reversed = madeScan(seen(ada), 1);
    std::ranges::reverse(reversed.bscans);
    reversed.spacing.reset();
    reversed.scaleSource = ScaleSource::Unknown;
    const Scan stored = archive.scan(archive.add(reversed).series);
    EXPECT_EQ(stored.bscan(0).grey, measured.bscan(2).grey);
    EXPECT_EQ(stored.spacing, (ScanSpacing{4, 12, 120}));
    EXPECT_EQ(stored.scaleSource, ScaleSource::User);
}

TEST_P(Importing, TheOtherOrderFollowsAScanThatWasMoved) {
    Scan scan = madeScan(seen(ada), 1);
    const Imported first = archive.add(scan);
    const PatientKey other = archive.add(madeScan(seen(bob), 2)).patient;
    const std::chrono::year_month_day day = std::chrono::year(2019) / 3 / 22;
    const VisitKey moved = archive.move(archive.visit(first.visit), {other, Eye::Left, day});
    std::ranges::reverse(scan.bscans);
    const Imported second = archive.add(scan);
    EXPECT_EQ(second.visit, moved);
    EXPECT_EQ(archive.series(second.series).acquisition, archive.series(first.series).acquisition);
    EXPECT_THAT(second.warnings, SizeIs(0));
}

TEST_P(Importing, ACorrectedScaleHoldsWhenTheFirstOrderComesBack) {
    const Scan right = madeScan(seen(ada), 1);
    Scan wrong = right;
    std::ranges::reverse(wrong.bscans);
    const Imported first = archive.add(right);
    archive.add(wrong);
    archive.save({first.visit, archive.visit(first.visit).revision, {}, ScanSpacing{4, 13, 131}, ScaleSource::User});
    archive.add(right);
    EXPECT_EQ(archive.visit(first.visit).scan, first.series);
    EXPECT_EQ(archive.scan(first.series).spacing, (ScanSpacing{4, 13, 131}));
}

TEST_P(Importing, AsksAboutEveryDoubtfulIdentityAndStoresNothing) {
    archive.add(madeScan(seen(ada), 1));
    const auto before = contents();
    for (const Patient& doubtful :
         {Patient{ada.id, "Eve Other", ada.birthDate}, Patient{ada.id, ada.name, 1990y / 3 / 2},
          Patient{"a-1", ada.name, ada.birthDate}, Patient{" ", ada.name, ada.birthDate}}) {
        EXPECT_THROW(archive.add(madeScan(seen(doubtful), 2)), IdentityQuestion);
        EXPECT_THAT(archive.questionAbout(doubtful).value().candidates(), SizeIs(1));
    }
    EXPECT_TRUE(contents() == before);
    EXPECT_FALSE(archive.questionAbout({" A-1 ", "QUENBY^ADA", {}}));
    EXPECT_FALSE(archive.questionAbout({"A-1", "", ada.birthDate}));
}

TEST_P(Importing, RemembersAnAnswerOnlyForThatIdentity) {
    const PatientKey key = archive.add(madeScan(seen(ada), 1)).patient;
    const Patient married{ada.id, "Ada Married", ada.birthDate};
    const Patient namesake{ada.id, "Eve Other", 1950y / 1 / 1};
    EXPECT_EQ(archive.add(madeScan(seen(married), 2), {ada}).patient, key);
    EXPECT_EQ(archive.add(madeScan(seen(married), 3)).patient, key);
    EXPECT_THROW(archive.add(madeScan(seen(namesake), 4), {namesake}), IdentityQuestion); // the identifier is taken
    const PatientKey eve = archive.add(madeScan(seen(namesake), 4), {Patient{"E-9", namesake.name, {}}}).patient;
    EXPECT_NE(eve, key);
    EXPECT_EQ(archive.add(madeScan(seen(namesake), 5)).patient, eve);
    EXPECT_THROW(archive.add(madeScan(seen({ada.id, "", {}}), 6)), IdentityQuestion); // now it could be either

    EXPECT_EQ(archive.add(madeScan(seen({}), 7), {ada}).patient, key);
    EXPECT_THROW(archive.add(madeScan(seen({}), 8)), IdentityQuestion);
    EXPECT_FALSE(archive.add(madeScan(seen({}), 7)).isNew);
}

TEST_P(Importing, MovingASeriesAwayTakesBackAWrongAnswer) {
    archive.addPatient(ada);
    const Patient namesake{ada.id, bob.name, bob.birthDate};
    const VisitKey visit = archive.add(madeScan(seen(namesake), 1), {ada}).visit;
    const PatientKey right = archive.addPatient(bob);
    archive.move(archive.visit(visit), {right, Eye::Right, may6});
    EXPECT_THROW(archive.add(madeScan(seen(namesake), 2)), IdentityQuestion);
    archive.add(madeScan(seen(namesake), 2), {bob});
    EXPECT_EQ(archive.add(madeScan(seen(namesake), 3)).patient, right);
}

TEST_P(Importing, LogsAnAnswerWithoutTheOtherIdentity) {
    archive.addPatient(ada);
    archive.add(madeScan(seen({ada.id, bob.name, bob.birthDate}), 1), {ada});
    EXPECT_THAT(sentencesIn(archive.log()),
                ElementsAre("Imported a scan as series 1.",
                            "Confirmed that files with other personal details are this patient's.",
                            "Added the patient."));
}

TEST_P(Importing, OnlyPicturesThatMayBeAFafWaitForReview) {
    Fundus picture = madeFaf(seen(ada), 1);
    picture.modality = Modality::Infrared;
    const Imported infrared = archive.add(picture);
    EXPECT_EQ(archive.visit(infrared.visit).review, Review::Ungradable);
    EXPECT_THROW(archive.choose(archive.visit(infrared.visit), infrared.series), ExplainedError);
    picture = madeFaf(seen(ada), 2);
    picture.modality = Modality::Unknown;
    const SeriesKey unknown = archive.add(picture).series;
    EXPECT_EQ(archive.visit(infrared.visit).review, Review::NeedsReview);
    EXPECT_FALSE(archive.visit(infrared.visit).faf);
    archive.choose(archive.visit(infrared.visit), unknown);
    EXPECT_EQ(archive.visit(infrared.visit).faf, unknown);
}

TEST_P(Importing, LearnsALackingNameAndAsksAboutAFormerIdentifier) {
    const PatientKey key = archive.add(madeScan(seen({ada.id, "", {}}), 1)).patient;
    archive.add(madeScan(seen(ada), 2));
    EXPECT_EQ(archive.patient(key).patient, ada);
    archive.rename(key, ada, bob);
    EXPECT_THROW(archive.rename(key, ada, bob), EditConflict);
    EXPECT_TRUE(archive.questionAbout(ada));
    EXPECT_THAT(found("quenby"), IsEmpty());
    EXPECT_THAT(found("xyl"), ElementsAre(bob.id));
}

TEST_P(Importing, NamesStayText) {
    const std::vector<std::string> names{"O'Brien <b>", "=1+1", "../x", "Müller", "x'); DROP TABLE patients;--",
                                         "50%_\"\\"};
    for (unsigned seed = 0; const std::string& name : names) {
        const Imported imported = archive.add(madeScan(seen({name, name, {}}), ++seed));
        archive.setUngradable(archive.visit(imported.visit), true, name);
        EXPECT_EQ(archive.scan(imported.series).acquisition.patient.name, name);
        EXPECT_EQ(archive.patientWithId(name).value().key, imported.patient);
        EXPECT_EQ(archive.log(imported.patient).front().what.text(), "Marked the visit as ungradable: " + name);
    }
    for (const std::string& name : names) {
        EXPECT_THAT(found(name), ElementsAre(name));
    }
    EXPECT_THAT(found("%"), ElementsAre(names[5]));
    EXPECT_THAT(found("MULLER"), ElementsAre("Müller"));
    for (const auto& [file, bytes] : filesIn(scratch.path())) {
        EXPECT_THAT(file.generic_string(), testing::MatchesRegex("archive/(archive.sqlite|files/../[0-9a-f]{64})"));
    }
}

TEST_P(Importing, SearchFindsWhatAPlainScanOfTheListFinds) {
    std::mt19937 random(5);
    const auto word = [&](int letters) {
        std::string text;
        std::generate_n(std::back_inserter(text), letters, [&] { return "abc"[random() % 3]; });
        return text;
    };
    std::map<std::pair<std::string, std::string>, std::string> all;
    for (int number = 100; number < 140; ++number) {
        const Patient patient{"p" + std::to_string(number), word(16) + " " + word(5), {}};
        archive.addPatient(patient);
        all[{patient.name, patient.id}] = patient.id + " " + patient.name;
    }
    for (int trial = 0; trial < 100; ++trial) {
        const std::string one = trial < 3 ? all.begin()->first.first.substr(trial, 14) : word(1 + trial % 6);
        const std::string other = trial % 2 == 0 ? "" : std::to_string(random() % 14);
        std::vector<std::string> expected;
        for (const auto& [patient, text] : all) {
            if (text.contains(one) && text.contains(other)) {
                expected.push_back(patient.second);
            }
        }
        EXPECT_EQ(found(std::format("{} {}", one, other)), expected) << one << " " << other;
    }
    const auto hasAll = [](const auto& patient) {
        return patient.second.contains('a') && patient.second.contains('b') && patient.second.contains('c');
    };
    EXPECT_THAT(found("a b c"), SizeIs(std::ranges::count_if(all, hasAll))); // too common for the index
    EXPECT_THAT(found("", {1, 1}), ElementsAre(std::next(all.begin())->first.second));
    EXPECT_EQ(archive.patientCount(), 40);
}

TEST_P(Importing, GroupsByEyeAndDayButNeverWhatIsUnknown) {
    const Imported small = archive.add(madeScan(seen(ada), 1));
    const Imported large = archive.add(madeScan(seen(ada), 2, 5));
    const Imported faf = archive.add(madeFaf(seen(ada), 3));
    archive.add(madeFaf(seen(ada, Eye::Left), 4));
    archive.add(madeScan(seen(ada, Eye::Unknown), 5));
    archive.add(madeFaf(seen(ada, Eye::Unknown), 6));
    archive.add(madeScan(seen(ada, Eye::Right, {}), 7));
    archive.add(madeFaf(seen(ada, Eye::Right, {}), 8));
    const std::vector<VisitRecord> visits = archive.visits(small.patient);
    ASSERT_THAT(visits, SizeIs(6));
    EXPECT_THAT(visits[0].series, SizeIs(3));
    EXPECT_EQ(visits[0].scan, large.series);
    EXPECT_EQ(visits[0].faf, faf.series);
    EXPECT_THAT(visits[1].concerns, ElementsAre(Concern::UnknownDate, Concern::NotAnalysed));
    EXPECT_EQ(visits[3].eye, Eye::Left);
    EXPECT_FALSE(visits[3].scan);
    EXPECT_EQ(archive.patient(small.patient).lastVisit, may6);
}

TEST_P(Importing, AGivenVisitTakesOnlyWhatCanBeItsOwn) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    const Destination there{.visit = visit};
    EXPECT_THROW(archive.add(madeFaf(seen(bob), 2), there), ExplainedError);
    EXPECT_THROW(archive.add(madeFaf(seen({"", bob.name, {}}), 2), there), ExplainedError);
    EXPECT_THROW(archive.add(madeFaf(seen(ada, Eye::Left), 2), there), ExplainedError);
    EXPECT_THROW(archive.add(madeFaf(seen(ada, Eye::Right, 2024y / 8 / 1), 2), there), ExplainedError);
    EXPECT_EQ(archive.patientCount(), 1);
    const SeriesKey bare = archive.add(madeFaf({}, 2), there).series;
    EXPECT_EQ(archive.visit(visit).faf, bare);
    EXPECT_EQ(archive.picture(bare).acquisition, seen(ada));

    const SeriesKey apart = archive.add(madeFaf(seen(ada, Eye::Right, 2024y / 5 / 9), 3)).series;
    EXPECT_FALSE(archive.add(madeFaf(seen(ada, Eye::Right, 2024y / 5 / 9), 3), there).isNew);
    EXPECT_EQ(archive.series(apart).acquisition.acquired->date, 2024y / 5 / 9);
}

} // namespace
} // namespace retinacast::test

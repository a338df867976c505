#include "image/Pixelwise.h"
#include "progression/SimulatedAnalysis.h"
#include "support/Folders.h"
#include "tasks/Refit.h"
#include "workflow/History.h"
#include "workflow/Stages.h"

#include <gmock/gmock.h>

namespace retinacast {
namespace {

/// The same picture for all, on which a square of this side is graded.
PatientKey addSquare(const Archive& archive, const Models& models, int patient, int day, int side, bool approved) {
    static const Fundus picture = test::plainFafOf(test::eyeWithSmallLesion(), 0, {.pixels = 256}).fundus;
    Fundus faf = picture;
    faf.pixelSize = {35, 35};
    faf.acquisition = {
        {std::to_string(patient), "", {}},
        Eye::Right,
        Timestamp{std::chrono::sys_days(std::chrono::year(2020) / 1 / 1) + std::chrono::days(day), {}, {}}};
    faf.grey(128, 128) = static_cast<std::uint8_t>(2 * patient + (day > 0 ? 1 : 0));
    const Imported imported = archive.add(faf);
    Grades grades(256, 256, Grade::None);
    for (int row = 90; row < 90 + side; ++row) {
        std::ranges::fill(grades.row(row).subspan(90, side), Grade::Ddaf);
    }
    StoredVisit stored(archive, imported.visit, models, StoredVisit::Purpose::Measuring);
    const Analysis graded =
        stored.analysis().withFafAnalysis(stored.analysis().fafAnalysis()->withGrades(grades, Author::File));
    stored.save(approved ? withAllApproved(graded) : graded, models);
    return imported.patient;
}

TEST(Refit, UsesApprovedVisitsIsLoggedNamedAndUndone) {
    const test::ScratchFolder folder;
    const Archive archive = Archive::openOrCreate(folder / "archive");
    const Models models(Device::Cpu);
    const PatientKey unapproved = addSquare(archive, models, 99, 0, 20, false);
    EXPECT_THROW(refitPopulation(archive, models), InputError);
    addSquare(archive, models, 99, 1461, 80, false);
    for (int patient = 0; patient < 20; ++patient) { // 32 and 48 pixels in four years are 0.28 and 0.42 mm a year
        addSquare(archive, models, patient, 0, 20, true);
        addSquare(archive, models, patient, 1461, patient % 2 == 0 ? 52 : 68, true);
    }
    const Population fitted = refitPopulation(archive, models);
    EXPECT_EQ(fitted.patients, 20);
    EXPECT_NEAR(fitted.rootMmPerYear, 0.35, 0.003);
    EXPECT_NEAR(fitted.spreadMmPerYear, 0.071, 0.003);
    EXPECT_THAT(archive.log().front().what.text(), testing::HasSubstr("to 20 patients"));

    const auto used = [&] {
        return historyOf(Archive::open(archive.folder()), unapproved, models).eyes.at(0).prognosis->course.population;
    };
    EXPECT_EQ(used(), fitted);
    storePopulation(archive, {});
    EXPECT_EQ(used(), Population());
    EXPECT_THAT(archive.log().front().what.text(), testing::HasSubstr("published"));
}

} // namespace
} // namespace retinacast

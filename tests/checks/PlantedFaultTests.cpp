// Prints the figures of docs/validation.md. The pictures are simulated and go through the real registration; their
// outlines are the simulator's truth with a grader's error, since the network would take too long.
#include "base/Parallel.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "simulation/SimulatedFundus.h"
#include "workflow/AnalysisViews.h"
#include "workflow/Belonging.h"
#include "workflow/Checks.h"

#include <gtest/gtest.h>

#include <format>
#include <iostream>

namespace retinacast::test {
namespace {

enum class Fault { OtherEye, FellowEye, Scale, Dates, Satellite, None };

constexpr std::array faultNames{"another eye", "the fellow eye", "a wrong scale", "swapped dates",
                                "a missed satellite"};
constexpr std::array wrongScales{0.92, 1.08, 0.85, 1.15, 2.0 / 3, 1.5, 30.0 / 55, 55.0 / 30};
constexpr int visitsOfAnEye = 4;
constexpr int plantedPixels = 256;

struct Trial {
    std::uint32_t seed = 0;
    double errorRootMm = 0.05;
    int monthsApart = 12;
};

/// The first of the seed's patients with at least 0.5 mm² of atrophy in this eye.
SimulatedEye eyeWithAtrophy(std::uint32_t seed, int patient, Eye side) {
    for (int attempt = 0;; ++attempt) {
        const std::uint64_t patientSeed = patientSeedOf(seed, 100 * patient + attempt);
        const Atrophy atrophy = drawStargardtEye(patientSeed, Eye::Right).atrophy;
        if (!atrophy.foci.empty() && atrophy.foci.front().radiusMm >= 0.4) {
            return drawStargardtEye(patientSeed, side);
        }
    }
}

/// With an edge that wanders, and that lies so far out or in as to give the area's root its error.
Mask gradedOn(const SimulatedFaf& faf, const Atrophy& atrophy, int months, double errorRootMm, Random& random) {
    const std::uint64_t wander = random.bits();
    Map outsideMm(faf.atrophy.rows(), faf.atrophy.columns());
    int truePixels = 0;
    for (int row = 0; row < outsideMm.rows(); ++row) {
        for (int column = 0; column < outsideMm.columns(); ++column) {
            const Point mm = faf.pixelsToMm({1.0 * column, 1.0 * row});
            const double trueMm = atrophy.distancesAt(mm, months / 12.0).rpeMm;
            truePixels += trueMm < 0 ? 1 : 0;
            outsideMm(row, column) = static_cast<float>(trueMm + 0.025 * smoothNoise(wander, mm * 2.5));
        }
    }
    const double pixelMm2 = faf.fundus.pixelSize->areaMm2();
    const double rootMm = std::max(0.0, std::sqrt(truePixels * pixelMm2) + random.normal(0, errorRootMm));
    const float edgeMm =
        rankedValue(outsideMm.values(), rootMm * rootMm / pixelMm2 / static_cast<double>(outsideMm.values().size()));
    return where(outsideMm, [=](float mm) { return mm < edgeMm; });
}

/// One eye's four visits, with at most one fault.
class PlantedEye {
public:
    PlantedEye(const Trial& trial, int patient, Eye side, Fault fault, int variant)
        : m_trial(trial), m_random(patientSeedOf(trial.seed, patient), 70 + std::to_underlying(side)) {
        const Eye otherSide = side == Eye::Right ? Eye::Left : Eye::Right;
        SimulatedEye eye = eyeWithAtrophy(trial.seed, patient, side);
        const Atrophy withoutSatellite = eye.atrophy;
        // A satellite that is missed at the first visit cannot be told from one that is new at the second.
        const int at = m_random.integer(fault == Fault::Satellite || fault == Fault::Dates ? 1 : 0, visitsOfAnEye - 1);
        if (fault == Fault::Satellite) {
            eye.atrophy.foci.push_back(satelliteBeside(eye.atrophy));
        }
        std::array slots{0, 1, 2, 3};
        if (fault == Fault::Dates) {
            std::swap(slots.at(at - 1), slots.at(at));
            faulty.insert(keyOf(side, at - 1));
        }
        if (fault != Fault::None) {
            faulty.insert(keyOf(side, at));
        }
        for (int index = 0; index < visitsOfAnEye; ++index) {
            const Fault here = index == at ? fault : Fault::None;
            const SimulatedEye shown = here == Fault::FellowEye  ? eyeWithAtrophy(trial.seed, patient, otherSide)
                                       : here == Fault::OtherEye ? eyeWithAtrophy(trial.seed, patient + 1000,
                                                                                  variant % 2 == 0 ? side : otherSide)
                                                                 : eye;
            add(shown, here == Fault::Satellite ? withoutSatellite : shown.atrophy, side, slots.at(index),
                here == Fault::Scale ? wrongScales.at(variant) : 1);
        }
    }

    EyeHistory history(Matches& matches, std::span<const Finding> strays = {}) const {
        EyeHistory eye;
        eye.eye = m_views.front().faf->acquisition.eye;
        std::vector<VisitViews> views;
        for (std::size_t index = 0; index < m_views.size(); ++index) {
            if (withoutStrays(m_records[index], strays).faf) {
                eye.visits.emplace_back().record = m_records[index];
                views.push_back(m_views[index]);
            }
        }
        eye.progression = progressionOf(std::move(views), matches);
        return eye;
    }

    std::set<VisitKey> faulty;

private:
    static VisitKey keyOf(Eye side, int index) { return VisitKey{10 * std::to_underlying(side) + index}; }

    /// Of 0.07 to 0.38 mm², and 0.3 to 1 mm from the rest.
    Disk satelliteBeside(const Atrophy& atrophy) {
        const double radiusMm = m_random.uniform(0.15, 0.35);
        for (;;) {
            const Point place = unitVector(m_random.angle()) * m_random.uniform(0, 3.5);
            if (const double gapMm = atrophy.distancesAt(place, 0).rpeMm - radiusMm; gapMm > 0.3 && gapMm < 1) {
                return {place, radiusMm};
            }
        }
    }

    void add(const SimulatedEye& shown, const Atrophy& outlined, Eye side, int slot, double scale) {
        const auto index = static_cast<int>(m_views.size());
        const int months = slot * m_trial.monthsApart;
        SimulatedFaf faf = photographFaf(shown, months, {plantedPixels});
        const Mask lesion = gradedOn(faf, outlined, months, m_trial.errorRootMm, m_random);
        faf.fundus.acquisition = simulatedAcquisition(1, side, index * m_trial.monthsApart);
        faf.fundus.pixelSize = PixelSize{scale * faf.fundus.pixelSize->xUm, scale * faf.fundus.pixelSize->yUm};
        VisitRecord& record = m_records.emplace_back();
        record.key = keyOf(side, index);
        record.faf = SeriesKey{std::to_underlying(record.key)};
        View view = *ungradedViewsOf(faf.fundus, *record.faf).faf;
        view.grey = faf.fundus.grey;
        view.lesions[Measure::Ddaf] = {lesion, Mask(lesion.rows(), lesion.columns(), 1)};
        m_views.push_back({std::make_shared<const View>(std::move(view)), nullptr, {}});
    }

    Trial m_trial;
    Random m_random;
    std::vector<VisitRecord> m_records;
    std::vector<VisitViews> m_views;
};

struct Tally {
    std::array<int, faultNames.size()> found{};
    int fellowsNamed = 0;
    int foreignLeftOut = 0;
    int clean = 0;
    int cleanFlagged = 0;
    int cleanLeftOut = 0;

    int faults() const { return std::ranges::fold_left(found, 0, std::plus()); }

    void add(const PlantedEye& eye, Eye side, Fault fault, const std::vector<Finding>& findings) {
        std::set<VisitKey> flagged;
        bool isFound = false;
        for (const Finding& finding : findings) {
            if (eye.faulty.contains(finding.visit)) {
                isFound = true;
                fellowsNamed += fault == Fault::FellowEye && finding.suspicion == Suspicion::FellowEye ? 1 : 0;
                foreignLeftOut += fault <= Fault::FellowEye && finding.isLeftOut ? 1 : 0;
            } else if (std::to_underlying(finding.visit) / 10 == std::to_underlying(side)) {
                flagged.insert(finding.visit);
                cleanLeftOut += finding.isLeftOut ? 1 : 0;
                std::cout << "A clean visit: " << finding.words.text() << '\n';
            }
        }
        if (isFound) {
            ++found.at(std::to_underlying(fault));
        }
        clean += visitsOfAnEye - static_cast<int>(eye.faulty.size());
        cleanFlagged += static_cast<int>(flagged.size());
    }
};

/// 25 patients. Eight of their eyes have each kind of fault, and ten have none.
Tally tallyOf(const Trial& trial) {
    Tally tally;
    std::mutex counting;
    parallelFor(25, [&](int patient) {
        const auto faultOf = [](int eye) { return eye < 40 ? static_cast<Fault>(eye % 5) : Fault::None; };
        const int first = patient;
        const int second = 49 - patient;
        const PlantedEye right(trial, patient, Eye::Right, faultOf(first), first / 5);
        const PlantedEye left(trial, patient, Eye::Left, faultOf(second), second / 5);
        Matches matches;
        PatientHistory history;
        history.strays = straysAmong(std::array{right.history(matches), left.history(matches)}, {}, matches);
        history.eyes = {right.history(matches, history.strays), left.history(matches, history.strays)};
        const std::vector<Finding> findings = findingsOf(history);
        const std::scoped_lock lock(counting);
        tally.add(right, Eye::Right, faultOf(first), findings);
        tally.add(left, Eye::Left, faultOf(second), findings);
    });
    std::cout << std::format("Seed {}, error {} mm, {} months apart\n", trial.seed, trial.errorRootMm,
                             trial.monthsApart);
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind) {
        std::cout << std::format("  {}: {} of 8\n", faultNames.at(kind), tally.found.at(kind));
    }
    std::cout << std::format("  foreign pictures left out: {} of 16; named as the fellow eye's: {} of 8\n"
                             "  clean visits flagged: {} of {}; left out: {}\n",
                             tally.foreignLeftOut, tally.fellowsNamed, tally.cleanFlagged, tally.clean,
                             tally.cleanLeftOut);
    return tally;
}

void expectTheFaultsFound(const Trial& trial) {
    const Tally tally = tallyOf(trial);
    EXPECT_GE(tally.faults(), 0.95 * 40);
    EXPECT_LE(tally.cleanFlagged, 0.05 * tally.clean);
}

TEST(PlantedFaults, AreFlaggedAndCleanVisitsAreNot) {
    expectTheFaultsFound({.seed = 2020});
}

// The next three take as long each, and are run by hand with --gtest_also_run_disabled_tests.
TEST(PlantedFaults, DISABLED_OnTheSeedThatTheChecksWereWrittenWith) {
    expectTheFaultsFound({.seed = 1});
}

TEST(PlantedFaults, DISABLED_WithAnotherReaderAtEachVisit) {
    expectTheFaultsFound({.seed = 2020, .errorRootMm = 0.084});
}

TEST(PlantedFaults, DISABLED_WithVisitsSixMonthsApart) {
    expectTheFaultsFound({.seed = 2020, .monthsApart = 6});
}

} // namespace
} // namespace retinacast::test

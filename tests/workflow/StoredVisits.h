#pragma once

#include "archive/MadeSeries.h"
#include "layers/GivenLayers.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "workflow/Stages.h"
#include "workflow/StoredVisit.h"

#include <gmock/gmock.h>

namespace retinacast::test {

inline constexpr auto reading = StoredVisit::Purpose::Measuring;
inline constexpr RasterProtocol protocol{.bscans = 25, .ascans = 128};
inline const std::filesystem::path ensemble = RETINACAST_FIXTURES "/pytorch-ensemble.safetensors";

/// Finding any line with these would fail.
inline const Models& models() {
    static const Models kept(Device::Cpu, {ensemble}, ensemble);
    return kept;
}

/// Flat lines, with the EZ lost over 6 × 2 and the RPE over 4 × 1 A-scans of 12 × 120 µm.
inline Segmentation madeLines(const Scan& scan) {
    Layers layers;
    for (const Boundary boundary : allBoundaries) {
        layers[boundary] = Map(3, 24, 2.0F + 2.0F * static_cast<float>(boundary));
    }
    Segmentation lines = segmentationFrom(scan, layers);
    std::ranges::fill(lines.ezPresence.row(0).subspan(5, 6), 0.0F);
    std::ranges::fill(lines.ezPresence.row(1).subspan(5, 6), 0.0F);
    std::ranges::fill(lines.rpePresence.row(1).subspan(6, 4), 0.0F);
    lines.fovea = Point{7, 1};
    return lines;
}

inline Fundus wideFaf() {
    Fundus faf{seen(ada), Modality::Faf, noise(64, 80, 9), PixelSize{100, 100}, ScaleSource::User};
    faf.grey = transformed(faf.grey, [](std::uint8_t grey) { return static_cast<std::uint8_t>(60 + grey / 2); });
    return faf;
}

/// 7 pixels of DDAF and 3 of QDAF, each of 0.01 mm².
inline Grades madeGrades() {
    Grades grades(64, 80);
    std::ranges::fill(grades.row(30).subspan(41, 7), Grade::Ddaf);
    std::ranges::fill(grades.row(31).subspan(41, 3), Grade::Qdaf);
    return grades;
}

inline const Affine madeFit{8.25, 0.5, -330, -0.01, 0.8, -23};

inline Analysis graded(const Analysis& bare) {
    const Analysis lined = bare.withSegmentation(madeLines(bare.scan()));
    const Registration fit{Registration::Source::Landmarks, madeFit, {}, {{{1, 2}, {3, 4}}}, {25}};
    return lined.withFafAnalysis(lined.fafAnalysis()->withRegistration(fit).withGrades(madeGrades(), Author::Person));
}

inline void expectGraded(const Analysis& analysis) {
    EXPECT_EQ(analysis.linesAuthor(), Author::Person);
    EXPECT_EQ(analysis.segmentation()->layers[Boundary::Ez](2, 23), 6);
    EXPECT_EQ(analysis.segmentation()->fovea, (Point{7, 1}));
    EXPECT_NEAR(analysis.measurements()->ezLoss.areaMm2.value(), 12 * 0.00144, 1e-9);
    EXPECT_NEAR(analysis.measurements()->rpeLoss.areaMm2.value(), 4 * 0.00144, 1e-9);
    const FafAnalysis& faf = *analysis.fafAnalysis();
    EXPECT_EQ(faf.toEnFace(), madeFit);
    EXPECT_THAT(faf.registration()->landmarks, testing::ElementsAre(Landmark{{1, 2}, {3, 4}}));
    EXPECT_EQ(*faf.grades(), madeGrades());
    EXPECT_NEAR(faf.measurements()->ddaf.areaMm2, 0.07, 1e-9);
}

class StoredVisits : public testing::Test {
protected:
    StoredVisit open(VisitKey key = VisitKey{1}) const { return {archive, key, models(), reading}; }

    StoredVisit approvedVisit() const {
        archive.add(madeScan(seen(ada), 1));
        StoredVisit visit = open(archive.add(wideFaf()).visit);
        visit.save(withAllApproved(graded(visit.analysis())), models());
        return visit;
    }

    static SimulatedEye eye() {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Left);
        drawn.atrophy.foci = {{{0.7, 0.3}, 0.9}};
        drawn.atrophy.islands.clear();
        drawn.atrophy.radialMmPerYear = 0.15;
        return drawn;
    }

    /// With the true lines, the true lesion and the program's registration.
    StoredVisit simulatedVisit(int months, bool withScan) const {
        const SimulatedFaf faf = photographFaf(eye(), months, {512});
        const VisitKey key = archive.add(faf.fundus).visit;
        std::optional<SimulatedVisit> scanned;
        if (withScan) {
            scanned = scanEye(eye(), months, protocol);
            addLocalizer(scanned->scan, eye(), months, protocol);
            archive.add(scanned->scan);
        }
        StoredVisit visit = open(key);
        Analysis analysis =
            scanned ? visit.analysis().withSegmentation(scanned->truth, Author::File) : visit.analysis();
        const Grades truth =
            transformed(faf.atrophy, [](std::uint8_t lost) { return lost != 0 ? Grade::Ddaf : Grade::None; });
        analysis = analysis.withFafAnalysis(analysis.fafAnalysis()->withGrades(truth, Author::File));
        visit.save(withAllApproved(analysis.withFafCompleted(models())), models());
        return visit;
    }

    ScratchFolder scratch;
    Archive archive = Archive::openOrCreate(scratch / "archive", "grader");
};

} // namespace retinacast::test

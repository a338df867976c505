#include "lesions/FafProposal.h"

namespace retinacast {
namespace {

constexpr double shownShare = 0.3; // a focus grows, and a registration errs, so the overlap is never whole
constexpr double absentShare = 0.02;

/// Missing unless the neighbour can judge all of it.
double shareShownBy(const NeighbouringDdaf& neighbour, const Runs& pixels) {
    double sum = 0;
    forEachPixelOf(pixels, [&](int row, int column) {
        sum += nearestValue(neighbour.shares, neighbour.fromFaf(pixelAt(row, column)), missing);
    });
    return sum / pixelsIn(pixels);
}

} // namespace

std::vector<int> overruledFoci(const FafReading& reading, const NeighbouringDdaf& before,
                               const NeighbouringDdaf& after) {
    std::vector<int> overruled;
    for (int index = 0; const FafRegion& region : reading.regions) {
        if (region.isDoubtfulDdaf()) {
            const double earlier = shareShownBy(before, region.pixels);
            const double later = shareShownBy(after, region.pixels);
            if (region.faint ? earlier >= shownShare && later >= shownShare
                             : earlier <= absentShare && later <= absentShare) {
                overruled.push_back(index);
            }
        }
        ++index;
    }
    return overruled;
}

Grade gradeOf(const FafRegion& region, DarknessThresholds thresholds, bool overruled) {
    if (region.faint != overruled) {
        return Grade::None;
    }
    if (region.grade == Grade::Ddaf && region.darkness >= thresholds.ddaf) {
        return Grade::Ddaf;
    }
    return region.darkness >= thresholds.qdaf ? Grade::Qdaf : Grade::None;
}

Grades proposeGrades(const FafReading& reading, DarknessThresholds thresholds, std::span<const int> overruled) {
    Grades grades(reading.rows, reading.columns);
    for (const Grade grade : {Grade::Qdaf, Grade::Ddaf}) {
        for (int index = 0; const FafRegion& region : reading.regions) {
            if (gradeOf(region, thresholds, std::ranges::contains(overruled, index++)) == grade) {
                fill(grades, region.pixels, grade);
            }
        }
    }
    return grades;
}

} // namespace retinacast

#include "ui/MadeRetina.h"
#include "workflow/Models.h"

namespace retinacast::test {
namespace {

constexpr int bscans = 21;
constexpr int ascans = 200;
constexpr int rows = 160;
constexpr Affine scanToLocalizer{1, 0, 40, 0, 10, 55};
constexpr Affine localizerToFaf{1.2, 0, 25, 0, 1.2, 10};

double inRightEye(Eye eye, double ascan) {
    return eye == Eye::Left ? ascans - 1 - ascan : ascan;
}

bool isInLesion(Eye eye, Point at) {
    return std::abs(inRightEye(eye, at.x) - 44.5) < 15 && std::abs(at.y - 5.5) < 2;
}

/// Dark in the lesion, and brighter towards the nose.
Fundus fundusOf(Eye eye, Modality modality, int pixels, double pixelUm, const Affine& toScan) {
    Fundus fundus{{.patient = {}, .eye = eye, .acquired = {}},
                  modality,
                  GreyImage(pixels, pixels),
                  PixelSize{pixelUm, pixelUm},
                  ScaleSource::Device};
    for (int row = 0; row < pixels; ++row) {
        for (int column = 0; column < pixels; ++column) {
            const Point at = toScan({static_cast<double>(column), static_cast<double>(row)});
            fundus.grey(row, column) =
                static_cast<std::uint8_t>(isInLesion(eye, at) ? 20 : 120 + inRightEye(eye, at.x) / 4);
        }
    }
    return fundus;
}

} // namespace

Segmentation madeLines(Eye eye) {
    Segmentation lines{uniformLayers(bscans, ascans), uniformLayers(bscans, ascans, 1), Map(bscans, ascans, 1),
                       Map(bscans, ascans, 1),        std::vector<bool>(bscans),        Point{inRightEye(eye, 90), 11}};
    constexpr PerBoundary<float> healthy{{20, 60, 70, 80, 88, 120}};
    constexpr PerBoundary<float> atrophic{{40, 88, 88, 88, 88, 120}};
    for (int bscan = 0; bscan < bscans; ++bscan) {
        for (int ascan = 0; ascan < ascans; ++ascan) {
            const bool lost = isInLesion(eye, {static_cast<double>(ascan), static_cast<double>(bscan)});
            for (const Boundary boundary : allBoundaries) {
                lines.layers[boundary](bscan, ascan) =
                    (lost ? atrophic : healthy)[boundary] + static_cast<float>(inRightEye(eye, ascan) / 10);
            }
            lines.ezPresence(bscan, ascan) = lines.rpePresence(bscan, ascan) = lost ? 0 : 1;
        }
    }
    return lines;
}

Scan madeScan(Eye eye) {
    constexpr std::array<int, boundaryCount + 1> greys{5,   80, 60, 130,
                                                       180, 90, 30}; // above, between and below the lines
    const Layers layers = madeLines(eye).layers;
    Scan scan;
    scan.acquisition.eye = eye;
    scan.spacing = {5, 30, 300};
    scan.scaleSource = ScaleSource::Device;
    scan.localizer = fundusOf(eye, Modality::Infrared, 300, 30, scanToLocalizer.inverse());
    for (int bscan = 0; bscan < bscans; ++bscan) {
        const auto y = static_cast<double>(bscan);
        GreyImage grey(rows, ascans);
        for (int row = 0; row < rows; ++row) {
            for (int ascan = 0; ascan < ascans; ++ascan) {
                const auto above = std::ranges::count_if(
                    layers, [&](const Map& line) { return std::round(line(bscan, ascan)) <= static_cast<float>(row); });
                const bool shinesThrough = above == 5 && isInLesion(eye, {static_cast<double>(ascan), y});
                grey(row, ascan) = static_cast<std::uint8_t>(shinesThrough ? 240 : greys.at(above) + 2 * bscan);
            }
        }
        scan.bscans.push_back({std::move(grey), {}});
        scan.tracks.push_back({scanToLocalizer({0, y}), scanToLocalizer({ascans - 1, y})});
    }
    return scan;
}

Analysis madeAnalysis(Eye eye) {
    const Fundus faf = fundusOf(eye, Modality::Faf, 400, 25, (localizerToFaf * scanToLocalizer).inverse());
    const Analysis analysis =
        Analysis(madeScan(eye)).withSegmentation(madeLines(eye), Author::File).withFaf(faf).withFafCompleted(Models());
    std::vector<Landmark> landmarks;
    for (const Point place : {Point{30, 40}, {270, 30}, {250, 260}, {50, 280}}) {
        landmarks.push_back({place, localizerToFaf(place)});
    }
    Grades grades = transformed(faf.grey, [](std::uint8_t grey) { return grey == 20 ? Grade::Ddaf : Grade::None; });
    return analysis.withFafAnalysis(
        analysis.fafAnalysis()->withLandmarks(landmarks).withGrades(std::move(grades), Author::File));
}

} // namespace retinacast::test

#pragma once

#include "forecast/Example.h"

#include <random>

namespace retinacast::test {

/// A round lesion, in mm from the top left of the scanned area.
struct Disc {
    Point centreMm{2, 2.5};
    double radiusMm = 1;

    bool covers(Point mm, double rimMm = 0) const { return radiusMm > 0 && length(mm - centreMm) < radiusMm + rimMm; }
};

/// A flat left eye over 6 x 6 mm. The RPE is lost in the disc, and the EZ for another 0.3 mm.
struct MadeEye {
    Scan scan;
    Segmentation segmentation;

    explicit MadeEye(Disc lesion = {}, unsigned seed = 1, int bscans = 32, int ascans = 64) {
        scan.acquisition.eye = Eye::Left;
        scan.spacing = ScanSpacing{4, 6000.0 / ascans, 6000.0 / bscans};
        scan.scaleSource = ScaleSource::Device;
        scan.bscans.assign(bscans, {GreyImage(48, ascans), {}});
        segmentation.layers = uniformLayers(bscans, ascans);
        segmentation.confidence = uniformLayers(bscans, ascans, 1);
        segmentation.ezPresence = segmentation.rpePresence = Map(bscans, ascans);
        segmentation.ungradable.assign(bscans, false);
        std::minstd_rand random(seed);
        for (int k = 0; k < bscans; ++k) {
            for (int x = 0; x < ascans; ++x) {
                const Point mm{(x + 0.5) * 6 / ascans, (k + 0.5) * 6 / bscans};
                const bool hasEz = !lesion.covers(mm, 0.3);
                const bool hasRpe = !lesion.covers(mm);
                const float irpe = hasRpe ? 34 : 39;
                const std::array<float, 6> depths{5, hasRpe ? 20 : irpe, hasEz ? 26 : irpe, irpe, 39, 46};
                for (int boundary = 0; boundary < boundaryCount; ++boundary) {
                    segmentation.layers.at(boundary)(k, x) = depths[boundary];
                }
                segmentation.ezPresence(k, x) = hasEz ? 1 : 0;
                segmentation.rpePresence(k, x) = hasRpe ? 1 : 0;
                for (int row = 0; row < 48; ++row) {
                    scan.bscans[k].grey(row, x) = (hasEz ? 150 : 60) + random() % 40;
                }
            }
        }
    }
};

inline Map mapOf(Disc lesion, double rimMm = 0) {
    Map map(framePixels, framePixels);
    constexpr double pixelMm = frameMm / framePixels;
    for (int row = 0; row < framePixels; ++row) {
        for (int column = 0; column < framePixels; ++column) {
            map(row, column) = lesion.covers({(column + 0.5) * pixelMm, (row + 0.5) * pixelMm}, rimMm) ? 1 : 0;
        }
    }
    return map;
}

/// One eye of each patient, whose lesion grows to fill its rim of EZ loss.
inline std::vector<Example> madeExamples(int patients) {
    std::vector<Example> examples;
    for (int patient = 0; patient < patients; ++patient) {
        const Disc lesion{{2 + 0.4 * (patient % 5), 2.2 + 0.7 * (patient % 3)}, 0.6 + 0.2 * (patient % 4)};
        MadeEye eye(lesion, patient + 1);
        eye.scan.acquisition.eye = patient % 2 == 0 ? Eye::Left : Eye::Right;
        const FramedMaps maps = framedMaps(eye.scan, featureMaps(eye.scan, eye.segmentation)[Slab::ElmIrpe]);
        const std::string number = std::to_string(patient);
        examples.push_back({"p" + number, "scan" + number, true, maps, mapOf(lesion), mapOf(lesion, 0.3)});
    }
    return examples;
}

} // namespace retinacast::test

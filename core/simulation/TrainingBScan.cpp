#include "simulation/SimulatedBScan.h"

namespace retinacast {
namespace {

/// A straight cut, most often through the macula, or an arc of a circle around the disc.
std::vector<Point> drawTrack(const SimulatedEye& eye, int ascans, double stepMm, Random& random) {
    std::vector<Point> track(ascans);
    const double place = random.uniform();
    const double heading = random.chance(0.6) ? random.normal(0, 0.05) : random.angle();
    if (place < 0.06) {
        const double radiusMm = random.uniform(1.5, 2.4);
        const double start = random.angle();
        for (int ascan = 0; Point& mm : track) {
            mm = eye.discMm + unitVector(start + ascan++ * stepMm / radiusMm) * radiusMm;
        }
        return track;
    }
    const Point direction = unitVector(heading);
    const double alongMm = random.normal(0, 1.3);
    const double asideMm = random.normal(0, place < 0.62 ? 0.3 : 1.5);
    const Point middleMm =
        (place < 0.13 ? eye.discMm : Point{}) + direction * alongMm + Point{-direction.y, direction.x} * asideMm;
    const double sense = random.sign();
    for (int ascan = 0; Point& mm : track) {
        mm = middleMm + direction * (sense * (ascan++ - 0.5 * ascans) * stepMm);
    }
    return track;
}

void drawPose(Section& section, Random& random) {
    const double depthUm = section.rows * section.axialUm;
    const bool extreme = random.chance(0.14);
    const double slope = random.normal(0, extreme ? 0.3 : 0.1);
    const double curvaturePerUm = random.normal(-1.8e-5, extreme ? 7e-5 : 2.2e-5);
    const double wavesUm = random.chance(0.3) ? random.logUniform(3, 45) : 0;
    const double jitterUm = random.sometimes(0.1, 0.5, 2.5); // eye movement within a B-scan
    const double sagUm = random.sometimes(0.3, 0, 0.35);
    const std::uint64_t shape = random.bits();
    const RetinaColumn& middle = section.columns[section.ascans() / 2];
    const double highestUm = std::min(std::max(middle.ilmUm, 200.0) + 30, depthUm - 120);
    const double middleUm = random.chance(0.07)
                                ? random.uniform(-0.7 * depthUm, random.chance(0.6) ? 200 : depthUm + 400)
                                : std::lerp(highestUm, depthUm - 200, std::pow(random.uniform(), 1.7));
    for (int ascan = 0; const RetinaColumn& column : section.columns) {
        const double offUm = (ascan++ - 0.5 * section.ascans()) * section.lateralUm;
        section.bruchDepthUm.push_back(middleUm + offUm * (slope + curvaturePerUm * offUm) +
                                       wavesUm * smoothNoise(shape, offUm / (500 + 25 * wavesUm)) +
                                       jitterUm * smoothNoise(shape + 1, offUm / 120) +
                                       sagUm * (middle.choroidUm - column.choroidUm));
    }
}

/// Uneven light, the shadows of floaters, the pupil's edge, and now and then a blink.
std::vector<double> drawLight(const Section& section, Random& random) {
    const double widthUm = section.ascans() * section.lateralUm;
    const std::uint64_t shape = random.bits();
    const double uneven = random.uniform(0, 9);
    const double shadow = random.sometimes(0.12, 20, 150);
    const double shadowAtUm = random.uniform(0, widthUm);
    const double shadowUm = random.logUniform(40, 400);
    const double vignette = random.sometimes(0.1, 40, 330);
    const double edgeUm = random.chance(0.5) ? 0 : widthUm;
    const double blink = random.sometimes(0.015, 200, 400);
    std::vector<double> light(section.ascans());
    for (int ascan = 0; double& gain : light) {
        const double alongUm = ascan++ * section.lateralUm;
        gain = uneven * smoothNoise(shape, alongUm / 1300) - shadow * bell(alongUm - shadowAtUm, shadowUm) -
               vignette * bell(alongUm - edgeUm, 0.25 * widthUm) - blink;
    }
    return light;
}

/// The blank wedges and strips that aligning a B-scan leaves, black or white.
void addMargins(LabelledBScan& labelled, Random& random) {
    GreyImage& grey = labelled.bscan.grey;
    const auto blank = static_cast<std::uint8_t>(random.chance(0.6) ? 0 : 255);
    const double left = random.sometimes(0.35, 0, 0.25) * grey.columns();
    const double right = (1 - random.sometimes(0.35, 0, 0.25)) * grey.columns();
    const double top = random.sometimes(0.6, -0.05, 0.2) * grey.rows();
    const double bottom = (1 - random.sometimes(0.6, -0.05, 0.25)) * grey.rows();
    const double lean = random.normal(0, 0.08) * grey.rows() / grey.columns();
    for (int ascan = 0; ascan < grey.columns(); ++ascan) {
        const double shift = lean * (ascan - 0.5 * grey.columns());
        const auto hidden = [&](double row) {
            return ascan < left || ascan > right || row < top + shift || row > bottom + shift;
        };
        for (int row = 0; row < grey.rows(); ++row) {
            grey(row, ascan) = hidden(row) ? blank : grey(row, ascan);
        }
        for (const Boundary boundary : allBoundaries) {
            if (hidden(labelled.depthRows[boundary][ascan])) {
                labelled.depthRows[boundary][ascan] = missing;
                labelled.visible[boundary][ascan] = 0;
            }
        }
        if (labelled.visible[Boundary::Orpe][ascan] == 0) {
            labelled.ezPresent[ascan] = labelled.rpePresent[ascan] = missing;
        }
    }
}

/// Strokes like those of a burnt-in scale bar or caption.
void addCaption(GreyImage& grey, Random& random) {
    const int top = random.chance(0.7) ? grey.rows() - random.integer(20, 70) : random.integer(0, 20);
    const int left = random.integer(0, grey.columns() - 1);
    for (int strokes = random.integer(2, 14); strokes > 0; --strokes) {
        const bool upright = random.chance(0.5);
        const int length = random.integer(4, 45);
        const int row = top + random.integer(0, 25);
        const int column = left + random.integer(0, 50);
        for (int pixel = 0; pixel < 2 * length; ++pixel) {
            const int down = row + (upright ? pixel / 2 : pixel % 2);
            const int across = column + (upright ? pixel % 2 : pixel / 2);
            if (grey.contains(down, across)) {
                grey(down, across) = 255;
            }
        }
    }
}

} // namespace

LabelledBScan drawTrainingBScan(std::uint64_t seed, double widthUm, double depthUm) {
    Random random(seed, 11);
    const SimulatedEye eye = drawAnyEye(seed);
    const double lateralUm = random.uniform(10, 22);
    const double axialUm = random.chance(0.85) ? 3.87167 : random.uniform(2.6, 6);
    // The stated scale is often nominal, so the true one differs from it.
    const double trueStepMm = lateralUm / 1000 * random.logUniform(0.7, 1.45);
    const auto ascans = static_cast<int>(std::ceil(widthUm / lateralUm));
    Section section = cutSection(eye, drawTrack(eye, ascans, trueStepMm, random), 0);
    section.rows = static_cast<int>(std::ceil(depthUm / axialUm));
    section.axialUm = axialUm * random.logUniform(0.92, 1.08);
    section.lateralUm = lateralUm;
    drawPose(section, random);
    const std::vector<double> light = drawLight(section, random);
    LabelledBScan labelled = imageSection(eye, section, light, drawAnyScanner(random), random);
    labelled.spacing.axialUm = axialUm;
    if (random.chance(0.2)) {
        addMargins(labelled, random);
    }
    if (random.chance(0.05)) {
        addCaption(labelled.bscan.grey, random);
    }
    return labelled;
}

} // namespace retinacast

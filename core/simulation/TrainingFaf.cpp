#include "simulation/TrainingFaf.h"

#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "simulation/AnyLesion.h"
#include "simulation/FafExposure.h"
#include "simulation/FafPainting.h"
#include "simulation/Noise.h"
#include "simulation/Optics.h"
#include "simulation/SimulatedBScan.h"
#include "simulation/Texture.h"

namespace retinacast {
namespace {

enum class Flaw { None, Dark, Blurred, Reflectance, Angiogram, BScan, NoEye };

/// Each choice with its probability; otherwise the kind's first value, None.
template <class Kind>
Kind drawOneOf(std::initializer_list<std::pair<Kind, double>> choices, Random& random) {
    double draw = random.uniform();
    for (const auto& [choice, probability] : choices) {
        draw -= probability;
        if (draw < 0) {
            return choice;
        }
    }
    return Kind::None;
}

Flaw drawFlaw(Random& random) {
    using enum Flaw;
    return drawOneOf<Flaw>(
        {{Dark, 0.18}, {Blurred, 0.13}, {Reflectance, 0.5}, {Angiogram, 0.05}, {BScan, 0.06}, {NoEye, 0.08}}, random);
}

LesionStage drawStage(Random& random) {
    using enum LesionStage;
    return drawOneOf<LesionStage>({{Foci, 0.29}, {Body, 0.37}, {Cluster, 0.15}, {Extensive, 0.07}}, random);
}

FafLook drawLook(Flaw flaw, LesionStage stage, Random& random) {
    if (flaw == Flaw::Reflectance) {
        return drawReflectanceLook(Random(random.bits()));
    }
    if (stage == LesionStage::Body && flaw == Flaw::None && random.chance(0.22)) {
        return drawPaleFafLook(Random(random.bits()));
    }
    const bool early = random.chance(stage <= LesionStage::Foci ? 0.65 : 0.1);
    FafLook look = (early ? drawEarlyFafLook : drawFafLook)(Random(random.bits()));
    look.vesselDepth *= flaw == Flaw::Angiogram ? -2 : 1 - random.sometimes(0.2, 0.2, 0.8);
    look.background.mottling *= random.chance(0.15) ? 0 : 1;
    return look;
}

/// The camera's field, of which the frame may hold a part or more than all.
struct Field {
    Point centreMm;
    double radiusMm = 0;
    bool round = false;
};

Field drawField(Point discMm, Random& random) {
    const double aim = random.uniform();
    const double strayMm = aim < 0.75 ? 0.4 : 1.2;
    const Point aimedMm = aim < 0.88 ? Point() : discMm * random.uniform(0.4, 1);
    const bool wide = random.chance(0.28);
    return {aimedMm + Point{random.normal(0, strayMm), random.normal(0, strayMm)},
            wide                 ? random.uniform(6.5, 8.5)
            : random.chance(0.2) ? random.uniform(2.6, 3.8)
                                 : random.uniform(3.6, 4.8),
            wide || random.chance(0.08)};
}

/// Wider, narrower or more winding than those of the simulated patients, whose OCT must show the same ones.
std::vector<VesselSegment> drawVessels(Point discMm, Flaw flaw, Random& random) {
    std::vector<VesselSegment> vessels = growVessels(discMm, random);
    const double bendMm = random.uniform(0.2, 0.7);
    const Texture across(random, bendMm);
    const Texture down(random, bendMm);
    const double windingMm = bendMm * random.uniform(0, 0.14);
    const double width = random.logUniform(flaw == Flaw::Reflectance ? 0.95 : 0.6, 1.5);
    const double thinnestMm = random.uniform(0.006, 0.02);
    for (VesselSegment& vessel : vessels) {
        for (Point* end : {&vessel.fromMm, &vessel.toMm}) {
            *end = *end + Point{across(*end), down(*end)} * windingMm;
        }
        vessel.radiusMm = std::hypot(vessel.radiusMm * width, thinnestMm);
    }
    return vessels;
}

/// Rows of strokes, like a caption or a scale bar.
void letter(LabelledFaf& faf, int top, int left, int lines, float ink, Random& random) {
    const int height = random.integer(3, 9);
    const int right = left + random.integer(10, faf.grey.columns());
    for (int line = 0; line < lines; ++line) {
        for (int column = left; column < right; ++column) {
            const int from = random.chance(0.4) ? height : random.integer(0, height / 2);
            for (int row = from, end = random.integer(from, height); row < end; ++row) {
                if (const int at = top + 2 * height * line + row; faf.grey.contains(at, column)) {
                    faf.grey(at, column) = ink;
                }
            }
        }
    }
}

/// Outside the field there is nothing, or a dark margin that was not recognised as one.
void cutToField(LabelledFaf& faf, const FundusFrame& frame, const Field& field, Random& random) {
    const float margin = random.chance(0.75) ? missing : static_cast<float>(random.uniform(0, 25));
    const Point middle = frame.toMm.inverse()(field.centreMm);
    const double radius = field.radiusMm / frame.pixelMm;
    const double rimPixels = random.sometimes(field.round ? 0.6 : 0.25, 0.5, 4); // left by compression or alignment
    const double halfWidth = radius * (field.round ? 1 : random.uniform(0.82, 1));
    for (int row = 0; row < frame.rows; ++row) {
        for (int column = 0; column < frame.columns; ++column) {
            const Point off{column - middle.x, row - middle.y};
            const double inside =
                field.round ? radius - length(off) : std::min(halfWidth - std::abs(off.x), radius - std::abs(off.y));
            if (inside < 0) {
                faf.grey(row, column) = margin;
                faf.unseen(row, column) = 1;
            } else if (inside < rimPixels) {
                faf.grey(row, column) *= static_cast<float>(std::pow(inside / rimPixels, 2));
                faf.unseen(row, column) = 1;
            }
        }
    }
    if (random.chance(0.12)) {
        const int top = random.chance(0.5) ? random.integer(0, 20) : frame.rows - random.integer(8, 30);
        letter(faf, top, random.integer(0, frame.columns / 2), 1, static_cast<float>(random.uniform(150, 255)), random);
    }
}

/// Clouds, patches, noise or a page of text.
Map drawNoEye(const FundusFrame& frame, Random& random) {
    const Texture coarse(random, random.logUniform(0.3, 5), random.uniform(1, 5));
    const Texture fine(random, random.logUniform(0.02, 0.3));
    const double steepness = random.logUniform(1, 30);
    const double grain = random.sometimes(0.7, 0, 40);
    LabelledFaf page;
    page.grey = frame.mapOf([&](Point mm) {
        return std::clamp(128 + 90 * std::tanh(steepness * coarse(mm)) + grain * fine(mm), 0.0, 255.0);
    });
    if (random.chance(0.4)) {
        page.grey = Map(frame.rows, frame.columns, 245);
        letter(page, random.integer(0, 40), random.integer(0, 40), random.integer(5, 40), 10, random);
    }
    return page.grey;
}

LabelledFaf foreignPicture(Map grey) {
    LabelledFaf faf;
    faf.foreign = 1;
    faf.grey = std::move(grey);
    return faf;
}

void spoil(FafExposure& exposure, Flaw flaw, Random& random) {
    if (flaw == Flaw::Blurred) {
        exposure.blurMm = random.uniform(0.12, 0.25);
    } else if (flaw == Flaw::Dark && random.chance(0.7)) {
        exposure.noise = random.logUniform(0.28, 1.2);
    } else if (flaw == Flaw::Dark) {
        exposure.white = exposure.black + random.uniform(2, 11);
    } else if (flaw == Flaw::Reflectance) { // or the gleam on the vessels, which gives it away, would not show
        exposure.noise = std::min(exposure.noise, 0.04);
        exposure.blurMm = std::min(exposure.blurMm, 0.022);
    } else if (random.chance(0.08)) { // poor, but still to be graded
        exposure.blurMm = random.uniform(0.04, 0.065);
    } else if (random.chance(0.07)) {
        exposure.noise = random.uniform(0.07, 0.16);
    }
}

} // namespace

LabelledFaf drawTrainingFaf(std::uint64_t seed, int rows, int columns, double pixelUm, double flawedShare) {
    Random random(seed, 13);
    const Flaw flaw = random.chance(flawedShare) ? drawFlaw(random) : Flaw::None;
    if (flaw == Flaw::BScan) {
        return foreignPicture(resized(asMap(drawTrainingBScan(seed, 5000, 1500).bscan.grey), rows, columns));
    }
    const Point discMm{random.sign() * random.uniform(4, 5.1), random.uniform(-0.9, 0.1)};
    const Field field = drawField(discMm, random);
    // The stated scale is often nominal, so the true one differs from it.
    const double pixelMm = pixelUm / 1000 * random.logUniform(0.8, 1.25);
    const auto stray = [&](int pixels) {
        return std::max(field.radiusMm - pixels * pixelMm / 2, 0.25) * std::clamp(random.normal(0, 0.7), -1.1, 1.1);
    };
    const Point anywhereMm = field.centreMm + Point{stray(columns), stray(rows)};
    // Only the main vessels tell reflectance from FAF.
    const Point centreMm = flaw == Flaw::Reflectance || (flawedShare > 0 && random.chance(0.6))
                               ? anywhereMm + (discMm - anywhereMm) * 0.4
                               : anywhereMm;
    const double turn = random.normal(0, 0.1);
    const FundusFrame frame = FundusFrame::around(centreMm, rows, columns, pixelMm, turn, random.uniform(-0.04, 0.04));
    if (flaw == Flaw::NoEye) {
        return foreignPicture(drawNoEye(frame, random));
    }

    const double reflex = flaw == Flaw::Reflectance ? random.uniform(0.4, 1) : 0;
    const LesionStage stage = flaw == Flaw::Reflectance && random.chance(0.4) ? LesionStage::None : drawStage(random);
    const FafScene scene{.seed = random.bits(),
                         .frame = frame,
                         .outsideAtrophyMm = drawAnyLesion(stage, frame, discMm, random),
                         .vesselShadows =
                             vesselShadows(drawVessels(discMm, flaw, random), frame, 0.7 * pixelMm, reflex),
                         .flecks = {},
                         .discMm = discMm,
                         .discRadiusMm = random.uniform(0.68, 1.05)};
    PaintedFaf painted = paintFaf(scene, drawLook(flaw, stage, random));
    FafExposure exposure = drawFafExposure(field.centreMm, field.radiusMm, random);
    spoil(exposure, flaw, random);
    ExposedFaf exposed = exposeFaf(painted.glow, frame, exposure, random);

    LabelledFaf faf;
    faf.grey = asMap(exposed.grey);
    faf.unseen = std::move(exposed.unseen);
    cutToField(faf, frame, field, random);
    if (flaw == Flaw::Reflectance || flaw == Flaw::Angiogram) {
        return foreignPicture(std::move(faf.grey));
    }
    const auto whereSeen = [&](const Map& truth) {
        return combined(truth, faf.unseen, [](float share, float unseen) { return share * (1 - unseen); });
    };
    faf.dark = flaw == Flaw::Dark ? 1 : 0;
    if (flaw != Flaw::Dark) {
        faf.foreign = 0;
        faf.blurred = flaw == Flaw::Blurred ? 1 : 0;
    }
    if (flaw == Flaw::None) {
        faf.ddaf = whereSeen(painted.atrophy);
        faf.qdaf = whereSeen(combined(painted.dimming, painted.atrophy,
                                      [](float dim, float lost) { return std::max(dim - lost, 0.0F); }));
        faf.flecks = whereSeen(painted.flecks);
        faf.disc = std::move(painted.disc);
        faf.fovea = frame.mapOf([](Point mm) { return dot(mm, mm) < 1.5 ? bell(length(mm), foveaBellMm) : 0; });
    }
    return faf;
}

Map drawFundusOrNoEye(Random& random, int rows, int columns) {
    const double pixelUm = random.uniform(12, 40);
    if (random.chance(0.5)) {
        return drawNoEye(FundusFrame::around({}, rows, columns, pixelUm / 1000, 0, 0), random);
    }
    return drawTrainingFaf(random.bits(), rows, columns, pixelUm).grey;
}

Map retouched(const Map& grey, double pixelUm, Random& random) {
    Map soft = transformed(grey, [](float value) { return std::isnan(value) ? 0 : value; });
    blur(soft, random.sometimes(0.4, 15, 40) / pixelUm);
    const double gamma = std::exp(random.sign() * random.uniform(0.1, 0.55));
    const double shoulder = random.sometimes(0.4, 0.5, 1.8) + 1e-3;
    const double white = 255 * (1 - random.sometimes(0.3, 0, 0.4));
    const double black = random.sometimes(0.3, 0, 20);
    std::array<float, 1024> curve{};
    for (double level = 0; float& shown : curve) {
        const double raised = std::pow(level++ / 1020, gamma);
        shown = static_cast<float>(std::lerp(black, white, std::tanh(shoulder * raised) / std::tanh(shoulder)));
    }
    const auto noise = static_cast<float>(random.sometimes(0.25, 1, 5));
    const Map shown = combined(soft, grainyNoise(grey.rows(), grey.columns(), 0, random), [&](float value, float draw) {
        return std::max(curve[static_cast<std::size_t>(std::clamp(4 * value, 0.0F, 1023.0F))] + noise * draw, 0.0F);
    });
    return combined(grey, shown, [](float old, float value) { return std::isnan(old) ? missing : value; });
}

} // namespace retinacast

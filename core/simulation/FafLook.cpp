#include "simulation/FafLook.h"

#include <algorithm>

namespace retinacast {
namespace {

MacularPigment drawPigment(Random& random) {
    return {.coreDepth = 0.88 * std::sqrt(random.uniform()),
            .coreMm = random.logUniform(0.16, 0.55),
            .corePower = random.uniform(1.2, 2.2),
            .haloDepth = random.uniform(0.03, 0.55),
            .haloMm = random.uniform(0.6, 1.4),
            .overAtrophy = random.uniform(0.2, 1)};
}

FafBackground drawBackground(Random& random) {
    const bool ring = random.chance(0.4);
    return {.grain = random.logUniform(0.01, 0.09),
            .grainMm = random.logUniform(0.035, 0.1),
            .clouds = random.uniform(0.01, 0.07),
            .mottling = random.chance(0.7) ? random.logUniform(0.03, 0.26) : 0.01,
            .blotchMm = random.logUniform(0.08, 0.26),
            .reachMm = random.logUniform(1, 10),
            .sparedAroundDiscMm = random.sometimes(0.6, 0.2, 1),
            .macularGain = random.sometimes(0.3, 0.1, 0.8),
            .macularMm = ring ? random.uniform(0.5, 2.6) : 0,
            .macularWidthMm = ring ? random.uniform(0.12, 0.5) : random.uniform(0.8, 2.5)};
}

FafDimming drawDimming(Random& random) {
    const double radiusMm = random.logUniform(0.7, 2.6);
    // Any darker or steeper, and a grader would call it DDAF.
    return {.depth = random.sometimes(0.33, 0.25, 0.65),
            .radiusMm = radiusMm,
            .sparedMm = radiusMm * random.sometimes(0.3, 0.25, 0.5),
            .edgeMm = random.uniform(0.35, 0.7),
            .mottling = random.uniform(0.02, 0.28),
            .patchiness = random.logUniform(0.03, 0.2),
            .offCentreMm = random.chance(0.2) ? random.uniform(1, 3.5) : random.uniform(0, 0.25)};
}

FafAtrophy drawAtrophy(Random& random) {
    const double glow = random.chance(0.25) ? random.uniform(0.01, 0.12) : random.uniform(0.08, 0.7);
    const double busyness = random.uniform(0.35, 1) * (1.5 - glow);
    return {.glow = glow,
            .paleEdge = random.chance(0.7) ? random.uniform(0, 0.55) * std::max(0.62 - glow, 0.0)
                                           : -glow * random.uniform(0, 0.35),
            .fineTexture = busyness * random.uniform(0.05, 0.3),
            .texture = busyness * random.uniform(0.05, 0.3),
            .coarseTexture = busyness * random.uniform(0.05, 0.35),
            .choroidalVesselGain = random.chance(0.07) ? -random.uniform(0.1, 0.3) : random.sometimes(0.5, 0.2, 0.9),
            .choroidalVesselMm = random.uniform(0.25, 0.6),
            .remnants = random.sometimes(0.35, 0.1, 0.6),
            .edgeMm = glow < 0.2 && random.chance(0.08) ? random.uniform(0.1, 0.25) : random.logUniform(0.012, 0.085),
            .frayMm = random.logUniform(0.005, 0.05),
            .rimGain = random.sometimes(0.65, 0.05, 0.6),
            .rimMm = random.logUniform(0.05, 0.3),
            .haloDepth = random.sometimes(0.45, 0.1, 0.55) * (1 - glow),
            .haloMm = random.logUniform(0.08, 0.6),
            .haloMottling = random.sometimes(0.6, 0.03, 0.22)};
}

FafDisc drawDisc(Random& random) {
    const double glow = random.logUniform(0.02, 0.45);
    return {.glow = glow,
            .edgeMm = random.logUniform(0.025, 0.22),
            .tallness = random.uniform(0.95, 1.25),
            .crescentMm = random.chance(0.5) ? random.logUniform(0.08, 0.9) : 0,
            .crescentGlow = random.uniform(0.05, 0.65),
            .haloDepth = random.sometimes(0.6, 0.1, 0.55),
            .haloMm = random.logUniform(0.15, 1.2),
            .cupGlow = glow * random.uniform(0.5, 1.3)};
}

} // namespace

FafLook drawFafLook(Random random) {
    const auto perMm2 = [&](double probability, double fewest, double most) {
        return random.chance(probability) ? random.logUniform(fewest, most) : 0;
    };
    return {.pigment = drawPigment(random),
            .background = drawBackground(random),
            .brightFlecks = {perMm2(0.65, 0.3, 7), random.uniform(0.035, 0.1), random.uniform(0.25, 1.2),
                             random.uniform(1, 3)},
            .darkFlecks = {perMm2(0.4, 0.3, 6), random.uniform(0.035, 0.07), -random.uniform(0.2, 0.6),
                           random.uniform(1, 2.6)},
            .specks = {perMm2(0.5, 0.5, 22), random.uniform(0.025, 0.08), -random.uniform(0.1, 0.4), 1},
            .dimming = drawDimming(random),
            .atrophy = drawAtrophy(random),
            .disc = drawDisc(random),
            .vesselDepth = random.uniform(0.45, 0.97)};
}

FafLook drawEarlyFafLook(Random random) {
    FafLook look = drawFafLook(Random(random.bits()));
    look.background.mottling = random.uniform(0.05, 0.2);
    look.background.reachMm = random.uniform(1.5, 4);
    look.dimming.depth *= random.sometimes(0.3, 1, 1);
    look.darkFlecks.perMm2 *= 0.3;
    FafAtrophy& atrophy = look.atrophy;
    atrophy.glow = random.uniform(0.2, 0.55);
    atrophy.paleEdge = random.uniform(0, 0.12);
    atrophy.edgeMm = random.uniform(0.05, 0.17);
    atrophy.choroidalVesselGain *= 0.3;
    atrophy.coarseTexture *= 0.5;
    atrophy.frayMm = random.uniform(0.02, 0.05);
    atrophy.rimGain = random.sometimes(0.35, 0.05, 0.5);
    atrophy.haloDepth = random.uniform(0, 0.25);
    atrophy.haloMm = random.uniform(0.08, 0.3);
    atrophy.haloMottling = random.uniform(0.05, 0.22);
    return look;
}

FafLook drawPaleFafLook(Random random) {
    FafLook look = drawFafLook(Random(random.bits()));
    look.background.mottling *= 0.4;
    look.dimming.depth = 0;
    look.pigment.overAtrophy = random.uniform(0.6, 1);
    FafAtrophy& atrophy = look.atrophy;
    atrophy.glow = random.uniform(0.35, 0.68);
    atrophy.paleEdge = random.uniform(-0.08, 0.08);
    atrophy.coarseTexture = random.uniform(0.1, 0.35);
    atrophy.choroidalVesselGain = random.sometimes(0.8, 0.25, 0.9);
    atrophy.edgeMm = random.uniform(0.03, 0.12);
    atrophy.haloDepth *= 0.3;
    atrophy.haloMottling *= 0.3;
    return look;
}

FafLook drawReflectanceLook(Random random) {
    FafLook look = drawFafLook(Random(random.bits()));
    if (random.chance(0.7)) { // infrared, which the pigment hardly takes
        look.pigment.coreDepth = random.uniform(-0.3, 0.25);
    }
    look.dimming.depth *= 0.6;
    look.atrophy.glow = random.uniform(1.1, 1.8);
    look.atrophy.paleEdge = look.atrophy.rimGain = 0;
    look.atrophy.choroidalVesselGain = -random.sometimes(0.6, 0.1, 0.4);
    look.disc.glow = random.chance(0.65) ? random.uniform(0.15, 0.8) : random.uniform(1.2, 2.2);
    look.disc.cupGlow = random.uniform(0.2, 2.2);
    look.disc.crescentGlow = random.uniform(0.8, 1.9);
    look.disc.haloDepth = -random.uniform(0.1, 0.7); // the nerve fibres shine
    look.disc.haloMm = random.uniform(1, 5);
    look.vesselDepth = random.uniform(0.35, 0.85);
    return look;
}

} // namespace retinacast

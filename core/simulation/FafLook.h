#pragma once

#include "simulation/Random.h"

// How an eye looks on FAF, at every visit. A glow is a share of healthy retina's, a depth is the share of light that is
// taken, and a mottling is the deviation of the glow's logarithm. Zero means absent.
namespace retinacast {

struct MacularPigment {
    double coreDepth, coreMm;
    double corePower; ///< 1 falls off from a point, and 2 like a bell
    double haloDepth, haloMm;
    double overAtrophy; ///< the share of the core that outlasts the RPE
};

struct FafBackground {
    double grain, grainMm;     ///< the mottling of healthy retina
    double clouds;             ///< and its slow changes
    double mottling, blotchMm; ///< where the disease reaches
    double reachMm;            ///< from the fovea
    double sparedAroundDiscMm;
    double macularGain; ///< of the zone or ring that surrounds the disease's centre
    double macularMm, macularWidthMm;
};

/// Flecks, specks and dots.
struct FafSpots {
    double perMm2;
    double radiusMm;
    double gain;       ///< negative for dark ones
    double elongation; ///< Stargardt's flecks are shaped like fish
};

/// Poorly demarcated darkening: an oval on the fovea, a bull's eye around it, or patches.
struct FafDimming {
    double depth;
    double radiusMm;
    double sparedMm; ///< the bull's eye's centre
    double edgeMm;
    double mottling;
    double patchiness; ///< in mm of its outline
    double offCentreMm;
};

struct FafAtrophy {
    double glow;
    double paleEdge; ///< more glow near the edge, and so in small foci; negative for less
    double fineTexture, texture, coarseTexture;
    double choroidalVesselGain, choroidalVesselMm;
    double remnants; ///< the glow of crumbs of RPE that are left inside
    double edgeMm;   ///< half the width over which the glow falls
    double frayMm;
    double rimGain, rimMm;    ///< the bright, patchy border
    double haloDepth, haloMm; ///< a dim zone beside it, whose RPE still lives
    double haloMottling;
};

struct FafDisc {
    double glow, edgeMm, tallness;
    double crescentMm, crescentGlow;
    double haloDepth, haloMm;
    double cupGlow;
};

struct FafLook {
    MacularPigment pigment;
    FafBackground background;
    FafSpots brightFlecks, darkFlecks, specks;
    FafDimming dimming;
    FafAtrophy atrophy;
    FafDisc disc;
    double vesselDepth;
};

/// From a range that is meant to be wider than that of real eyes, with Stargardt disease or with age-related atrophy.
FafLook drawFafLook(Random random);

/// The part of that range in which atrophy is young: pale, soft and frayed, among mottling and specks.
FafLook drawEarlyFafLook(Random random);

/// The part in which atrophy is old but pale, since the choroid and the sclera glow through it.
FafLook drawPaleFafLook(Random random);

/// The same retina by reflected light, infrared or visible, which is no FAF.
FafLook drawReflectanceLook(Random random);

} // namespace retinacast

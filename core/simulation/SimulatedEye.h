#pragma once

#include "eye/Eye.h"
#include "simulation/Atrophy.h"
#include "simulation/VesselTree.h"

namespace retinacast {

/// The healthy retina's build. Plain numbers are factors on the usual thickness.
struct Anatomy {
    double nerveFibres, ganglionCells, innerNuclear, outerNuclear;
    double pitRadiusMm;
    double pitDepth; ///< 1 where no inner layer crosses the fovea
    double roughnessUm;
    double elmToEzUm, ezToRpeUm, fovealBulgeUm;
    double elmBandUm, ezBandUm, rpeBandUm;
    double interdigitationBandUm, interdigitationGapUm;
    double choroidUm, choriocapillarisUm;
    double sattlerUm; ///< an inner zone of the choroid without large vessels, which can pass for the RPE
    double discRadiusMm, cupDepthUm, discAtrophyMm;
};

/// How the retina changes around and inside its losses.
struct Degeneration {
    double edgeMm;            ///< the width over which a band fades
    double segmentsAtEdge;    ///< the share of the outer segments' length that is left where the EZ ends
    double elmReachMm;        ///< how far the ELM outlasts the EZ
    double nuclearLeft;       ///< the share of the ONL that is left deep in EZ loss
    double innerLeft;         ///< the same for the inner retina, over RPE loss
    double rpeLeft;           ///< the same for the RPE's thickness, under EZ loss
    double choroidLeft;       ///< the same for the choroid, under RPE loss
    double debrisUm;          ///< lumps on the RPE or on bare Bruch's membrane
    double fleckUm;           ///< the tallest fleck
    double ezMottling;        ///< patchy dimming of an EZ that is still there
    double disorder;          ///< 0 to 1: how far the inner layers lose their contrast over a loss
    double hypertransmission; ///< grey levels gained below a lost RPE
    double surfaceStiffness;  ///< 0 to 1: how far the inner layers swell to hide a small loss
    bool opticalGap;          ///< lost outer segments leave a dark cleft
};

/// How RPE loss departs from its usual look: a bright bare membrane, on which the thinned retina has settled.
struct AtrophyLook {
    double membraneDimming = 0;    ///< grey levels; at the most, only the choroid's top shows where the membrane is
    double capillariesLeft = 0.35; ///< the share of the choriocapillaris that outlasts the RPE
    double innerChoroidGain = 0;   ///< grey levels; enough of them make it look like an RPE
    double darkTissueUm = 0;       ///< fills the place of the lost bands
    double abruptness = 1;         ///< a factor on how quickly everything changes across a loss's edge
    double membraneUm = 7;         ///< with the deposits that cling to it, it can be as thick as a thin RPE
    double roughness = 0.1;        ///< of that band's thickness and grey
    double lumpPigment = 1;        ///< how much of a shadow the debris on it casts
    double depositGapUm = 0;       ///< such a deposit can also stand off it, as a second line
    double shallowShare = 1;       ///< how much of the hypertransmission shows in the choroid; the sclera has all
    double streakShadow = 0;       ///< grey levels that crumbs of pigment take from it
    double rpeGlare = 0;           ///< grey levels that the RPE gains where no photoreceptors shade it
};

/// Something that comes between two layers, over a region.
struct Pocket {
    Disk region;
    double heightUm = 0;
    double grey = 0;
    double roundness = 1;   ///< under 1 it has steep sides, and over 1 it tapers
    double unevenness = 0;  ///< of its height, as a share
    double shadowPerUm = 0; ///< grey levels that it takes from what lies below

    double heightUmAt(Point mm, std::uint64_t seed) const;
};

/// Everything else that a clinic's scans show. Zero means absent.
struct OtherFindings {
    Bumps smallDrusen, largeDrusen;
    double smallDrusenUm = 0, largeDrusenUm = 0, drusenReachMm = 3;
    double basalDepositUm = 0; ///< a thin split between the RPE and Bruch's membrane
    double undulationUm = 0;   ///< low drusen that run into each other
    double drusenGive = 0;     ///< the share of a druse's height that the outer segments above it take up
    double plaqueGain = 0;     ///< how far crystals on Bruch's membrane outshine the RPE
    Pocket lift;               ///< fluid or new vessels under the RPE
    Pocket scar;               ///< on the RPE, or in its place
    Pocket detachment;         ///< fluid or vitelliform material under the photoreceptors
    Disk oedema;               ///< the region with cysts
    double oedemaUm = 0;
    double oedemaShadowPerUm = 0;
    double membraneUm = 0; ///< the depth of the wrinkles under an epiretinal membrane
    double brightFociPerMm = 0;
};

/// Brightness in display grey, which is logarithmic, before attenuation and the scanner's own gain.
struct TissueGreys {
    double vitreous, nerveFibres, ganglionCells, innerPlexiform, innerNuclear, outerPlexiform, outerNuclear, henle;
    double elm, myoid, ez, outerSegments, interdigitation, rpe, bruch, druse, fleck;
    double choriocapillaris, stroma, sattlerGain, lumenDrop, sclera;
    double choroidFadePerUm, scleraFadePerUm, vesselShadow;
    double obliqueDimming; ///< 0 to 1: how far photoreceptors that are tilted or lifted go dark
};

/// An eye as functions of position and time. Positions are in mm from the fovea, in the fundus view.
struct SimulatedEye {
    std::uint64_t seed = 0;
    std::uint64_t patientSeed = 0;
    Eye side = Eye::Right;
    Point discMm;
    std::vector<VesselSegment> vessels;
    Anatomy anatomy{};
    TissueGreys greys{};
    Atrophy atrophy;
    Degeneration degeneration{};
    AtrophyLook atrophyLook;
    OtherFindings findings;
};

/// `severity` is 1 for age-related disease.
void addDrusen(OtherFindings& findings, Random& random, double severity);

/// `residueChance` is that of a band on the membrane which only the light behind it tells from a worn RPE.
AtrophyLook drawAtrophyLook(Random& random, double residueChance);

/// One eye of a patient with Stargardt disease. The two eyes of a seed are much alike.
SimulatedEye drawStargardtEye(std::uint64_t patientSeed, Eye side);

/// An eye from a far wider range, healthy or with any outer retinal disease, for training the layer network.
SimulatedEye drawAnyEye(std::uint64_t seed);

} // namespace retinacast

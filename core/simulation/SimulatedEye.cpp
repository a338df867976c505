#include "simulation/SimulatedEye.h"

#include <utility>

namespace retinacast {
namespace {

Anatomy drawAnatomy(Random& random) {
    // Where the outer segments' tips form no band of their own, they thicken the RPE's.
    const bool separateTips = random.chance(0.55);
    return {.nerveFibres = random.logUniform(0.65, 1.45),
            .ganglionCells = random.uniform(0.7, 1.2),
            .innerNuclear = random.uniform(0.8, 1.25),
            .outerNuclear = random.uniform(0.7, 1.2),
            .pitRadiusMm = random.uniform(0.33, 0.7),
            .pitDepth = 1 - random.sometimes(0.25, 0, 0.4),
            .roughnessUm = random.uniform(0.5, 3),
            .elmToEzUm = random.uniform(17, 30),
            .ezToRpeUm = separateTips ? random.uniform(29, 47) : random.uniform(20, 38),
            .fovealBulgeUm = random.uniform(3, 16),
            .elmBandUm = random.chance(0.15) ? random.uniform(11, 22) : random.uniform(5, 10),
            .ezBandUm = random.uniform(9, 17),
            .rpeBandUm = separateTips ? random.uniform(16, 27) : random.uniform(19, 35),
            .interdigitationBandUm = separateTips ? random.uniform(8, 16) : 0,
            .interdigitationGapUm = random.uniform(2.5, 8),
            .choroidUm = random.uniform(130, 400),
            .choriocapillarisUm = random.uniform(6, 26),
            .sattlerUm = random.sometimes(0.5, 8, 50),
            .discRadiusMm = random.uniform(0.72, 1.0),
            .cupDepthUm = random.uniform(0, 650),
            .discAtrophyMm = random.sometimes(0.4, 0.05, 0.4)};
}

Degeneration drawDegeneration(Random& random) {
    return {.edgeMm = random.logUniform(0.02, 0.14),
            .segmentsAtEdge = random.uniform(0.25, 0.95),
            .elmReachMm = random.logUniform(0.03, 0.7),
            .nuclearLeft = random.uniform(0, 0.65),
            .innerLeft = random.uniform(0.55, 1),
            .rpeLeft = random.uniform(0.6, 1.1),
            .choroidLeft = random.uniform(0.45, 1),
            .debrisUm = random.sometimes(0.7, 3, 24),
            .fleckUm = random.uniform(25, 85),
            .ezMottling = random.sometimes(0.6, 0.05, 0.5),
            .disorder = random.uniform(0, 0.8),
            .hypertransmission = random.uniform(34, 100),
            .surfaceStiffness = random.uniform(0.4, 1),
            .opticalGap = random.chance(0.07)};
}

TissueGreys drawGreys(Random& random) {
    TissueGreys greys{};
    greys.vitreous = random.chance(0.5) ? random.uniform(-20, 50) : -60;
    greys.nerveFibres = random.uniform(165, 228);
    greys.outerNuclear = random.uniform(52, 100);
    greys.innerNuclear = greys.outerNuclear + random.uniform(5, 30);
    greys.ganglionCells = greys.innerNuclear + random.uniform(8, 38);
    greys.innerPlexiform = greys.ganglionCells + random.uniform(5, 28);
    greys.outerPlexiform = greys.innerNuclear + random.uniform(20, 52);
    greys.henle = random.sometimes(0.4, 5, 45);
    greys.elm = greys.outerNuclear + (random.chance(0.15) ? random.uniform(60, 110) : random.uniform(12, 65));
    greys.myoid = greys.outerNuclear + random.uniform(-5, 30);
    greys.elm = std::max(greys.elm, greys.myoid + 10);
    greys.rpe = random.uniform(192, 235);
    greys.ez = greys.rpe + random.uniform(-35, 38);
    greys.outerSegments = std::min(greys.ez, greys.rpe) - random.uniform(12, 80);
    greys.interdigitation = greys.rpe + random.uniform(-25, 35);
    greys.bruch = greys.rpe + random.uniform(-48, 8);
    greys.druse = greys.rpe - random.logUniform(10, 90);
    greys.fleck = greys.rpe + random.uniform(-45, 15);
    greys.stroma = greys.rpe - random.uniform(35, 105);
    greys.choriocapillaris = std::min(greys.stroma + random.uniform(-35, 25), greys.rpe - 32);
    greys.sattlerGain = random.sometimes(0.6, 0, 28);
    greys.lumenDrop = random.uniform(28, 85);
    greys.sclera = greys.stroma + random.uniform(-18, 18);
    greys.choroidFadePerUm = random.logUniform(0.11, 0.45);
    greys.scleraFadePerUm = random.logUniform(0.11, 0.36);
    greys.vesselShadow = random.uniform(40, 125);
    return greys;
}

} // namespace

double Pocket::heightUmAt(Point mm, std::uint64_t seed) const {
    if (heightUm <= 0) {
        return 0;
    }
    const double reach = length(mm - region.centreMm) / region.radiusMm;
    const double bumps = 0.8 * smoothNoise(seed, mm * 1.4) + 0.35 * smoothNoise(seed + 1, mm * 5);
    return reach < 1 ? heightUm * std::pow(1 - reach * reach, roundness) * std::max(1 + unevenness * bumps, 0.0) : 0;
}

void addDrusen(OtherFindings& findings, Random& random, double severity) {
    findings.smallDrusen = {random.bits(), random.uniform(0.14, 0.36), severity * random.uniform(0.15, 1.5)};
    findings.smallDrusenUm = findings.smallDrusen.cellMm * random.uniform(80, 330);
    findings.largeDrusen = {random.bits(), random.logUniform(0.3, 1.4), severity * random.sometimes(0.8, 0.1, 1.4)};
    findings.largeDrusenUm = std::sqrt(findings.largeDrusen.cellMm) * random.uniform(50, 190);
    findings.undulationUm = severity * random.sometimes(0.7, 6, 40);
    findings.drusenGive = random.uniform(0.15, 0.6);
    findings.plaqueGain = random.sometimes(0.4, 10, 50);
    findings.drusenReachMm = random.uniform(1.2, 5);
    findings.basalDepositUm = severity * random.sometimes(0.4, 3, 14);
}

AtrophyLook drawAtrophyLook(Random& random, double residueChance) {
    const bool residue = random.chance(residueChance);
    return {.membraneDimming = !residue && random.chance(0.55) ? random.uniform(0, 100) : random.uniform(-25, 25),
            .capillariesLeft = random.uniform(0.1, 1),
            .innerChoroidGain = random.sometimes(0.3, 0, 30),
            .darkTissueUm = random.sometimes(0.3 + residueChance / 2, 0, 70),
            .membraneUm = residue ? random.uniform(12, 27) : random.logUniform(6, 14),
            .roughness = random.uniform(0.03, residue ? 0.4 : 0.25),
            .lumpPigment = random.sometimes(0.6, 0, 1),
            .depositGapUm = random.sometimes(0.25, 8, 30),
            .shallowShare = random.uniform(0.5, 1),
            .streakShadow = random.sometimes(0.75, 5, 60),
            .rpeGlare = random.sometimes(0.3, 0, 25)};
}

SimulatedEye drawStargardtEye(std::uint64_t patientSeed, Eye side) {
    Random patient(patientSeed);
    Random own(patientSeed, 1 + std::to_underlying(side));
    SimulatedEye eye;
    eye.seed = own.bits();
    eye.patientSeed = patientSeed;
    eye.side = side;
    eye.discMm = {(side == Eye::Right ? 1 : -1) * patient.uniform(4.2, 4.9), own.uniform(-0.85, -0.15)};
    eye.vessels = growVessels(eye.discMm, own);
    eye.anatomy = drawAnatomy(patient);
    eye.greys = drawGreys(patient);
    eye.degeneration = drawDegeneration(patient);
    eye.atrophy = drawStargardtAtrophy(Random(patient.bits()), Random(own.bits()));
    if (patient.chance(0.15)) {
        addDrusen(eye.findings, own, 0.6);
    }
    eye.findings.brightFociPerMm = patient.sometimes(0.4, 0.2, 1.5);
    eye.atrophyLook = drawAtrophyLook(patient, 0);
    return eye;
}

} // namespace retinacast

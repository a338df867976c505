#include "simulation/SimulatedEye.h"

namespace retinacast {
namespace {

Disk nearFovea(Random& random, double strayMm, double smallestMm, double largestMm) {
    return {{random.normal(0, strayMm), random.normal(0, 0.35)}, random.uniform(smallestMm, largestMm)};
}

Pocket drawLift(Random& random) {
    const bool serous = random.chance(0.4);
    const Disk region = nearFovea(random, 0.9, 0.4, 2.4);
    const double heightUm = serous ? random.uniform(100, 460) * std::sqrt(region.radiusMm) : random.logUniform(25, 280);
    return {.region = region,
            .heightUm = heightUm,
            .grey = serous ? random.uniform(-20, 75) : random.uniform(85, 175),
            .roundness = serous ? random.uniform(0.55, 1.3) : random.uniform(0.6, 2),
            .unevenness = serous ? random.uniform(0, 0.1) : random.uniform(0.08, 0.45),
            .shadowPerUm = random.uniform(-0.08, serous ? 0.2 : 0.3)};
}

Pocket drawScar(Random& random) {
    return {.region = nearFovea(random, 1.1, 0.4, 2.5),
            .heightUm = random.logUniform(20, 240),
            .grey = random.uniform(125, 215),
            .roundness = random.uniform(0.8, 2.5),
            .unevenness = random.uniform(0.15, 0.5),
            .shadowPerUm = random.uniform(0.03, 0.3)};
}

void makeHealthyOrDrusen(SimulatedEye& eye, Random& random) {
    eye.atrophy.foci.clear();
    eye.atrophy.flecks.density *= random.sometimes(0.12, 0.3, 1.3);
    eye.degeneration.fleckUm *= 0.6;
    if (random.chance(0.65)) {
        addDrusen(eye.findings, random, 1);
        eye.findings.brightFociPerMm = random.sometimes(0.5, 0.2, 2);
        eye.findings.lift = random.chance(0.6) ? drawLift(random) : Pocket();
    }
}

/// Age-related disease: patches of atrophy, over a thin choroid, among drusen, scars and lifted RPE.
void makeAgeRelated(SimulatedEye& eye, Random& random) {
    Atrophy& atrophy = eye.atrophy;
    atrophy.flecks.density = 0;
    atrophy.foci.clear();
    atrophy.islands.clear();
    const double largestMm = random.logUniform(0.55, 2.8);
    for (int left = random.chance(0.8) ? random.integer(1, 4) : 0; left > 0; --left) {
        atrophy.foci.push_back(nearFovea(random, 1, 0.3 * largestMm, largestMm));
    }
    if (random.chance(0.4)) { // only the photoreceptors are lost here
        atrophy.foci.push_back({nearFovea(random, 0.8, 0, 0).centreMm, -random.uniform(0.2, 0.6)});
    }
    atrophy.rimMm = random.logUniform(0.06, 1.8);
    eye.degeneration.opticalGap = false;
    eye.degeneration.debrisUm = random.sometimes(0.8, 5, 45);
    eye.degeneration.nuclearLeft = random.uniform(0.2, 0.9);
    eye.degeneration.innerLeft = random.uniform(0.7, 1.25);
    eye.degeneration.choroidLeft = random.chance(0.4) ? 1 : random.uniform(0.2, 1);
    eye.degeneration.rpeLeft = random.uniform(0.8, 1.15);
    eye.atrophyLook = drawAtrophyLook(random, 0.6);
    eye.anatomy.choroidUm = random.logUniform(70, 300);
    eye.greys.sclera = eye.greys.stroma + random.uniform(-12, 25);
    OtherFindings& findings = eye.findings;
    addDrusen(findings, random, random.uniform(0.2, 1));
    findings.brightFociPerMm = random.sometimes(0.5, 0.2, 2.5);
    findings.lift = random.chance(0.45) ? drawLift(random) : Pocket();
    findings.scar = random.chance(0.5) ? drawScar(random) : Pocket();
    if (!atrophy.foci.empty() && random.chance(0.5)) { // a sheet over the atrophy, which lets the light through
        findings.scar.region = {atrophy.foci.front().centreMm,
                                std::max(atrophy.foci.front().radiusMm, 0.4) * random.uniform(0.7, 1.6)};
        findings.scar.heightUm = std::min(findings.scar.heightUm, random.uniform(25, 90));
        findings.scar.shadowPerUm *= 0.4;
    }
}

/// The EZ survives in a central island, or nowhere, and the RPE wears away further out, if at all.
void makeRodConeDystrophy(SimulatedEye& eye, Random& random) {
    eye.atrophy.peripheral = {.ezIslandMm = random.uniform(-0.9, 2.6),
                              .rpeBeyondMm = random.chance(0.25) ? random.uniform(0.05, 1.5) : 50};
    eye.atrophy.flecks.density *= random.sometimes(0.3, 0, 1);
    eye.degeneration.segmentsAtEdge = random.uniform(0.2, 0.6);
    eye.degeneration.opticalGap = false;
    eye.degeneration.debrisUm *= random.uniform(0, 0.7);
    eye.degeneration.rpeLeft = random.uniform(0.85, 1.35);
    eye.anatomy.ezToRpeUm *= random.uniform(0.7, 1);
    eye.anatomy.innerNuclear *= random.uniform(1, 1.4);
    eye.greys.outerNuclear += random.sometimes(0.4, 0, 30);
    eye.atrophyLook.rpeGlare = random.uniform(5, 35);
    eye.findings.brightFociPerMm = random.sometimes(0.5, 0.3, 5);
}

void makeMacularDystrophy(SimulatedEye& eye, Random& random) {
    eye.atrophyLook = drawAtrophyLook(random, 0.25);
    if (random.chance(0.55)) { // advanced
        for (Disk& focus : eye.atrophy.foci) {
            focus.radiusMm *= random.uniform(1.3, 3.2);
        }
        eye.atrophy.rimMm *= random.logUniform(0.3, 5);
    }
    eye.findings.brightFociPerMm = random.sometimes(0.5, 0.3, 4);
}

/// `chance` is that of oedema; fluid under the retina is a little more common.
void addFluid(OtherFindings& findings, Random& random, double chance) {
    if (random.chance(1.2 * chance)) {
        const Disk region = nearFovea(random, 0.7, 0.5, 2.8);
        findings.detachment = {.region = region,
                               .heightUm = region.radiusMm * random.uniform(35, 190),
                               .grey = random.chance(0.82) ? random.uniform(-30, 60) : random.uniform(110, 205),
                               .roundness = random.uniform(1, 2.2),
                               .unevenness = random.uniform(0, 0.12),
                               .shadowPerUm = random.uniform(-0.05, 0.15)};
    }
    if (random.chance(chance)) {
        findings.oedema = nearFovea(random, 0.5, 0.6, 3.2);
        findings.oedemaUm = random.logUniform(30, 200 * findings.oedema.radiusMm);
        findings.oedemaShadowPerUm = random.uniform(0, 0.2);
    }
    findings.membraneUm = random.sometimes(0.2, 2, 22);
}

/// The inner choroid can be as bright as the RPE.
void makePale(SimulatedEye& eye, Random& random) {
    TissueGreys& greys = eye.greys;
    greys.stroma = greys.rpe - random.uniform(5, 50);
    greys.choriocapillaris = greys.rpe - random.uniform(18, 70);
    greys.sclera = greys.stroma + random.uniform(-30, 10);
    greys.lumenDrop = random.uniform(45, 115);
    eye.anatomy.choriocapillarisUm = random.uniform(4, 18);
}

void widenRanges(SimulatedEye& eye, Random& random) {
    if (random.chance(eye.atrophy.peripheral ? 0.5 : eye.atrophy.foci.empty() ? 0.25 : 0.04)) {
        makePale(eye, random);
    }
    if (random.chance(0.25)) {
        eye.anatomy.choroidUm = random.chance(0.75) ? random.logUniform(35, 200) : random.uniform(400, 600);
    }
    eye.degeneration.choroidLeft *= random.chance(0.2) ? random.uniform(0.1, 1) : 1;
    eye.anatomy.nerveFibres *= random.chance(0.2) ? random.logUniform(0.3, 2) : 1;
    eye.anatomy.ganglionCells *= random.chance(0.15) ? random.uniform(0.35, 1.4) : 1;
    eye.anatomy.pitDepth *= random.chance(0.08) ? random.uniform(0, 1) : 1;
    TissueGreys& greys = eye.greys;
    greys.obliqueDimming = random.sometimes(0.6, 0.2, 1);
    greys.ez -= random.sometimes(0.25, 0, 45);
    greys.outerSegments = std::min(greys.outerSegments, greys.ez - 12);
    const double deepFocus = random.sometimes(0.35, 0, 30); // dims the inner retina
    greys.nerveFibres -= 1.5 * deepFocus;
    for (double* grey : {&greys.ganglionCells, &greys.innerPlexiform, &greys.outerPlexiform}) {
        *grey = std::max(*grey - 0.7 * deepFocus, greys.innerNuclear + 5);
    }
    eye.atrophyLook.darkTissueUm *= random.uniform(1, 1.8);
    const bool mayBeAbrupt = !eye.atrophy.peripheral && eye.findings.lift.heightUm == 0;
    eye.atrophyLook.abruptness = mayBeAbrupt && random.chance(0.3) ? random.logUniform(1, 15) : 1;
    eye.atrophy.rimMm *= random.chance(0.15) ? random.uniform(0, 0.4) : 1;
}

} // namespace

SimulatedEye drawAnyEye(std::uint64_t seed) {
    Random random(seed, 7);
    SimulatedEye eye = drawStargardtEye(seed, random.chance(0.5) ? Eye::Right : Eye::Left);
    const double kind = random.uniform();
    if (kind < 0.35) {
        makeAgeRelated(eye, random);
    } else if (kind < 0.63) {
        makeHealthyOrDrusen(eye, random);
    } else if (kind < 0.78) {
        makeRodConeDystrophy(eye, random);
    } else {
        makeMacularDystrophy(eye, random);
    }
    addFluid(eye.findings, random, kind < 0.63 ? 0.24 : 0.08);
    widenRanges(eye, random);
    return eye;
}

} // namespace retinacast

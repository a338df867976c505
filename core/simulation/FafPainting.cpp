#include "simulation/FafPainting.h"

#include "simulation/Noise.h"
#include "simulation/Texture.h"

namespace retinacast {
namespace {

/// e to the power of -x, where all that matters is that it falls smoothly from 1; it is 0 from x = 8 on.
double fading(double x) {
    double value = std::max(1 - x / 8, 0.0);
    value *= value;
    value *= value;
    return value * value;
}

/// A factor whose logarithm is near x, and which is never negative.
double factorOf(double x) {
    return fading(-x);
}

/// The parts of a look that vary from place to place, and how they add up at one.
class Painter {
public:
    Painter(const FafScene& scene, const FafLook& look) : m_scene(scene), m_look(look), m_random(scene.seed, 1) {}

    /// 0 to 1: how far the disease has reached this place.
    double diseaseAt(Point mm) const {
        const FafBackground& background = m_look.background;
        const double reach = length(mm - m_diseaseCentreMm) / background.reachMm + 0.15 * m_slow(mm);
        const double besideDiscMm = length(mm - m_scene.discMm) - m_scene.discRadiusMm;
        return smoothStep(1.25, 0.65, reach) * smoothStep(-0.3, 0.3, besideDiscMm - background.sparedAroundDiscMm);
    }

    void paint(int row, int column, double spots, PaintedFaf& painted) const {
        const Point mm = m_scene.frame.mmAt(row, column);
        const double fine = m_fine(mm);
        const double blotch = 0.8 * m_blotches(mm) + 0.6 * fine;
        const double outsideMm = m_scene.outsideAtrophyMm(row, column);
        const Dimming dimming = dimmingAt(mm, outsideMm);
        const FafBackground& background = m_look.background;
        const double mottling = std::max(background.mottling * diseaseAt(mm), dimming.mottling);
        const double offRing = (length(mm) - background.macularMm) / background.macularWidthMm;
        const double corePigment = corePigmentAt(mm, blotch);
        double glow = factorOf(background.grain * m_grain(mm) + background.clouds * m_clouds(mm) + mottling * blotch) *
                      (1 + background.macularGain * fading(0.5 * offRing * offRing)) * (1 - dimming.depth) * spots *
                      (1 - corePigment);

        double atrophy = 0;
        if (outsideMm < 1) {
            const FafAtrophy& look = m_look.atrophy;
            const double patchy = std::max(0.7 + 0.6 * m_rim(mm) + 0.25 * blotch, 0.0);
            const double beyondRim = std::max(outsideMm, 0.0) / look.rimMm;
            glow *= 1 + look.rimGain * patchy * fading(beyondRim * beyondRim);
            const double edgeMm = look.edgeMm * factorOf(0.35 * m_softness(mm));
            const double frayMm = look.frayMm * blotch;
            // Graders draw on the dark side of a soft edge.
            if (const double lost = smoothStep(1.25 * edgeMm, -0.75 * edgeMm, outsideMm + frayMm); lost > 0) {
                const double bare = bareGlowAt(mm, outsideMm, fine) * (1 - m_look.pigment.overAtrophy * corePigment);
                glow += lost * (bare * (1 - 0.85 * dimming.depth) - glow);
            }
            const double halfPixelMm = 0.6 * m_scene.frame.pixelMm;
            atrophy = smoothStep(halfPixelMm, -halfPixelMm, outsideMm + 0.6 * frayMm);
        }
        const double eccentricity = length(mm) / m_look.pigment.haloMm;
        glow *= 1 - m_look.pigment.haloDepth * fading(0.5 * eccentricity * eccentricity);
        const double disc = paintDisc(mm, blotch, glow);
        const double shadow =
            m_look.vesselDepth * m_scene.vesselShadows(row, column) * (1 - m_vesselsLostOnDisc * disc);
        painted.glow(row, column) = static_cast<float>(glow * (1 - shadow));
        painted.atrophy(row, column) = static_cast<float>(atrophy * (1 - disc));
        painted.dimming(row, column) = static_cast<float>(smoothStep(0.2, 0.3, dimming.depth) * (1 - disc));
        painted.flecks(row, column) *= static_cast<float>((1 - atrophy) * (1 - disc));
        painted.disc(row, column) = static_cast<float>(disc);
    }

private:
    struct Dimming {
        double depth = 0;
        double mottling = 0;
    };

    Dimming dimmingAt(Point mm, double outsideAtrophyMm) const {
        Dimming found;
        if (const FafDimming& zone = m_look.dimming; zone.depth > 0) {
            const Point off = mm - m_dimmingDirection * zone.offCentreMm;
            const double fromCentreMm = length({off.x * 0.87, off.y * 1.15}) + zone.patchiness * m_patches(mm);
            const double inside = smoothStep(zone.edgeMm, -zone.edgeMm, fromCentreMm - zone.radiusMm) *
                                  (zone.sparedMm > 0 ? smoothStep(-0.2, 0.2, fromCentreMm - zone.sparedMm) : 1);
            found = {zone.depth * inside, zone.mottling * inside};
        }
        if (const FafAtrophy& look = m_look.atrophy; outsideAtrophyMm < 1) {
            const double widthMm = std::min(look.haloMm * factorOf(0.6 * m_halo(mm)), 0.6);
            const double near = smoothStep(1.6 * widthMm, 0, outsideAtrophyMm);
            found = {std::max(found.depth, look.haloDepth * near * smoothStep(-1.5, 0.3, m_halo(mm))),
                     std::max(found.mottling, look.haloMottling * smoothStep(2 * widthMm + 0.2, 0, outsideAtrophyMm))};
        }
        return found;
    }

    double corePigmentAt(Point mm, double blotch) const {
        const MacularPigment& pigment = m_look.pigment;
        const double reach = length({mm.x / m_pigmentWidth, mm.y * m_pigmentWidth}) / pigment.coreMm;
        if (reach > 5) {
            return 0;
        }
        const double uneven = std::max(1 + m_pigmentUnevenness * (m_rim(mm) + 0.5 * blotch), 0.3);
        return pigment.coreDepth * fading(0.7 * std::pow(reach * uneven, pigment.corePower));
    }

    double bareGlowAt(Point mm, double outsideMm, double fine) const {
        const FafAtrophy& look = m_look.atrophy;
        const double nearEdge = fading(std::max(-outsideMm, 0.0) / 0.2);
        const double middling = m_bare(mm);
        double glow = look.glow + look.paleEdge * nearEdge * std::max(1 + 0.4 * m_softness(mm), 0.0);
        glow *= factorOf(look.fineTexture * (1 + nearEdge) * fine + look.texture * middling +
                         look.coarseTexture * 0.7 * (m_patches(mm) + m_slow(mm)));
        if (look.choroidalVesselGain != 0) {
            const Point bent = mm + Point{m_slow(mm), m_halo(mm)} * m_choroidWindingMm;
            const double vessel = m_choroidIsCombed ? smoothStep(-0.3, 0.9, m_combedChoroid(bent))
                                                    : smoothStep(0.7, 0.15, std::abs(m_choroid(bent)));
            glow *= 1 + look.choroidalVesselGain * (vessel - 0.3) * smoothStep(-1.8, 0.2, m_clouds(mm));
        }
        glow += look.remnants * smoothStep(1.5, 2.6, 0.7 * middling + 0.7 * fine + 0.8 * nearEdge);
        const double palest = std::max(0.95, 1.3 * look.glow);
        return glow < 0.6 * palest ? glow : palest * (1 - 0.4 * fading((glow / palest - 0.6) / 0.4));
    }

    /// Returns how much of the place is disc or crescent.
    double paintDisc(Point mm, double blotch, double& glow) const {
        const FafDisc& look = m_look.disc;
        const Point off = mm - m_scene.discMm;
        const double fromCentreMm = length({off.x, off.y / look.tallness});
        if (fromCentreMm > 5) {
            return 0;
        }
        const double outsideMm = fromCentreMm - m_scene.discRadiusMm + 0.025 * m_patches(mm);
        glow *= 1 - look.haloDepth * fading(std::max(outsideMm, 0.0) / look.haloMm * 2);
        const double facing = 0.5 + 0.5 * dot(off, m_crescentDirection) / (fromCentreMm + 1e-9);
        const double beyondCrescentMm = outsideMm - look.crescentMm * facing * (1 + 0.25 * m_rim(mm));
        if (look.crescentMm > 0) {
            glow = std::lerp(glow, look.crescentGlow * factorOf(0.15 * blotch),
                             smoothStep(0.05, -0.05, beyondCrescentMm + 0.02 * blotch));
        }
        const double own = std::lerp(look.glow, look.cupGlow, smoothStep(0.55, 0.2, fromCentreMm));
        glow += (own * factorOf(0.1 * m_rim(mm)) - glow) * smoothStep(look.edgeMm, -look.edgeMm, outsideMm);
        return smoothStep(0.07, 0.01, std::min(outsideMm, beyondCrescentMm));
    }

    const FafScene& m_scene;
    const FafLook& m_look;
    Random m_random;
    Texture m_grain{m_random, m_look.background.grainMm};
    Texture m_fine{m_random, m_random.uniform(0.05, 0.1)};
    Texture m_blotches{m_random, m_look.background.blotchMm};
    Texture m_bare{m_random, m_random.uniform(0.13, 0.3)};
    Texture m_rim{m_random, 0.4};
    Texture m_halo{m_random, 0.6};
    Texture m_softness{m_random, 0.7};
    Texture m_patches{m_random, 0.8};
    Texture m_clouds{m_random, m_random.uniform(0.5, 1.5)};
    Texture m_slow{m_random, 1.8};
    Texture m_choroid{m_random, m_look.atrophy.choroidalVesselMm, m_random.uniform(1.5, 4)};
    Texture m_combedChoroid{m_random, 0.35 * m_look.atrophy.choroidalVesselMm, m_random.uniform(4, 10)};
    bool m_choroidIsCombed = m_random.chance(0.5); ///< side by side, and otherwise a net
    double m_choroidWindingMm = m_random.uniform(0.04, 0.12);
    Point m_diseaseCentreMm{m_random.normal(0, 0.3), m_random.normal(0, 0.3)};
    Point m_dimmingDirection = unitVector(m_random.angle());
    Point m_crescentDirection = unitVector(std::atan2(-m_scene.discMm.y, -m_scene.discMm.x) + m_random.normal(0, 0.8));
    double m_vesselsLostOnDisc = m_random.uniform(0.2, 1);
    double m_pigmentWidth = m_random.uniform(0.95, 1.2);
    double m_pigmentUnevenness = m_random.uniform(0, 0.18);
};

/// Multiplies `gains` by each spot's, and marks the bright ones in `flecks`. A spot is one to three dabs.
void scatter(const FafSpots& spots, const Painter& painter, const FundusFrame& frame, Random random, Map& gains,
             Map& flecks) {
    constexpr double reachMm = 9;
    for (auto left = static_cast<int>(spots.perMm2 * 4 * reachMm * reachMm); left > 0; --left) {
        Random own(random.bits());
        Point centreMm{own.uniform(-reachMm, reachMm), own.uniform(-reachMm, reachMm)};
        if (own.uniform() > painter.diseaseAt(centreMm) + 0.01) {
            continue;
        }
        const double radiusMm = spots.radiusMm * own.logUniform(0.6, 1.4);
        const double gain = spots.gain * own.uniform(0.4, 1.15);
        for (int dabs = spots.elongation > 1.5 ? own.integer(1, 3) : 1; dabs > 0; --dabs) {
            const Point axis = unitVector(own.angle());
            const double longMm = radiusMm * own.uniform(1, spots.elongation);
            frame.forEachNear(centreMm, 1.5 * longMm, [&](int row, int column, Point mm) {
                const Point off = mm - centreMm;
                const double reach = length({dot(off, axis) / longMm, (off.x * axis.y - off.y * axis.x) / radiusMm});
                const double change = gain * smoothStep(1.5, 0.3, reach);
                float& old = gains(row, column);
                old = static_cast<float>(gain > 0 ? std::max<double>(old, old > 1 ? 1 + change : old * (1 + change))
                                                  : std::max(old * (1 + change), std::min<double>(old, 0.4)));
                flecks(row, column) = std::max(flecks(row, column), static_cast<float>(smoothStep(0.15, 0.3, change)));
            });
            centreMm = centreMm + axis * longMm;
        }
    }
}

} // namespace

PaintedFaf paintFaf(const FafScene& scene, const FafLook& look) {
    const Map blank(scene.frame.rows, scene.frame.columns);
    PaintedFaf painted{blank, blank, blank, blank, blank};
    const Painter painter(scene, look);
    Map gains(blank.rows(), blank.columns(), 1);
    if (!scene.flecks.empty()) {
        const auto gain = static_cast<float>(look.brightFlecks.gain);
        gains = transformed(scene.flecks, [=](float fleck) { return 1 + gain * fleck; });
        painted.flecks = transformed(gains, [](float each) { return static_cast<float>(smoothStep(1.15, 1.3, each)); });
    }
    for (std::uint64_t stream = 2; const FafSpots& spots : {look.specks, look.darkFlecks, look.brightFlecks}) {
        scatter(spots, painter, scene.frame, Random(scene.seed, stream++), gains, painted.flecks);
    }
    for (int row = 0; row < blank.rows(); ++row) {
        for (int column = 0; column < blank.columns(); ++column) {
            painter.paint(row, column, gains(row, column), painted);
        }
    }
    return painted;
}

} // namespace retinacast

#include "simulation/Painting.h"

namespace retinacast {
namespace {

/// Paints one A-scan's layers from the ILM down, each over the lower part of the one before.
class LayerPainter {
public:
    LayerPainter(Canvas& canvas, const SimulatedEye& eye, std::uint64_t texture, int ascan)
        : m_canvas(canvas), m_eye(eye), m_greys(eye.greys), m_column(canvas.section().columns[ascan]),
          m_texture(texture), m_ascan(ascan) {}

    void paintInnerRetina() {
        const double blend = 0.5 * (m_greys.innerNuclear + m_greys.innerPlexiform);
        const auto layer = [&](double topUm, double grey, std::uint64_t field) {
            fill(0, topUm, std::lerp(blend, grey, m_column.order) + 2.5 * noise(field, 300));
        };
        const double fibresUm = m_column.ilmUm - m_column.ganglionTopUm;
        // Blurring logarithmic grey pulls a bright edge inwards, which a real scanner's blur does not.
        constexpr double glowUm = 1.6;
        fill(0, m_column.ilmUm + glowUm, m_greys.nerveFibres - 45 * smoothStep(30, 3, fibresUm) + 5 * noise(1, 70));
        layer(m_column.ganglionTopUm, m_greys.ganglionCells, 2);
        layer(m_column.innerPlexiformTopUm, m_greys.innerPlexiform, 3);
        layer(m_column.innerNuclearTopUm, m_greys.innerNuclear, 4);
        layer(m_column.outerPlexiformTopUm, m_greys.outerPlexiform + 6 * noise(5, 35), 6);
        layer(m_column.outerNuclearTopUm, m_greys.outerNuclear, 7);
        // Henle's fibres light up where the beam meets them at a right angle.
        const double henleUm = 0.45 * (m_column.outerNuclearTopUm - m_column.elmUm);
        m_canvas.brighten(m_ascan, m_column.outerNuclearTopUm - henleUm, m_column.outerNuclearTopUm,
                          m_greys.henle * smoothStep(-0.5, 1.2, noise(8, 1500)));
        m_canvas.brighten(m_ascan, m_column.ilmUm - 8, m_column.ilmUm + glowUm,
                          45 * smoothStep(0.8, 2.2, noise(9, 330)));
    }

    void paintPhotoreceptors() {
        const Anatomy& anatomy = m_eye.anatomy;
        const double floorUm = m_column.cleftTopUm;
        const double dimming = m_eye.degeneration.ezMottling * smoothStep(-0.5, 2, noise(10, 110)) +
                               0.45 * smoothStep(15, 80, m_column.druseUm) * smoothStep(-1.5, 1, noise(11, 200));
        const double askew = std::max(smoothStep(0.06, 0.28, std::abs(m_canvas.section().slopeAt(m_ascan))),
                                      smoothStep(0, 40, floorUm - m_column.scarTopUm));
        const double ez =
            m_column.ez * (1 - 0.8 * std::min(dimming, 0.75)) * (1 - 0.85 * m_greys.obliqueDimming * askew);
        const double remnant = m_greys.myoid + 20 + 12 * noise(12, 50);
        fill(0, m_column.elmUm, m_greys.myoid, m_column.elm);
        fill(0, m_column.ezUm, std::lerp(remnant, m_greys.outerSegments + 5 * noise(13, 500), ez));
        band(m_column.elmUm, anatomy.elmBandUm, m_greys.elm + 5 * noise(14, 90), m_column.elm);

        const double segmentsUm = m_column.ezUm - floorUm;
        const double gapUm = anatomy.interdigitationGapUm * (1 + 0.25 * noise(15, 900));
        const double tipsTopUm = gapUm + anatomy.interdigitationBandUm;
        const double tips = m_column.interdigitation * (1 - m_greys.obliqueDimming * askew) *
                            smoothStep(-3, 4, segmentsUm - 0.5 * anatomy.ezBandUm - tipsTopUm);
        if (anatomy.interdigitationBandUm > 0) {
            fill(0, floorUm + gapUm, std::clamp(m_greys.outerSegments, m_greys.rpe - 55, m_greys.rpe - 12), tips);
            fill(floorUm + gapUm, floorUm + tipsTopUm, m_greys.interdigitation + 6 * noise(16, 400), tips);
        }
        band(m_column.ezUm, anatomy.ezBandUm * (0.75 + 0.25 * smoothStep(10, 25, segmentsUm)),
             m_greys.ez + 7 * noise(17, 700) + 4 * noise(18, 45), ez);
        const Pocket& fluid = m_eye.findings.detachment;
        const double shagUm =
            fluid.heightUm > 0 ? std::min(0.3 * (floorUm - m_column.scarTopUm), 15 + 50 * m_greys.obliqueDimming) : 0;
        fill(0, floorUm - shagUm * smoothStep(-1.5, 2, 0.7 * (noise(30, 45) + noise(36, 400))),
             fluid.heightUm > 0 ? fluid.grey : m_greys.outerNuclear - 35,
             smoothStep(0, 6, floorUm - m_column.scarTopUm));
    }

    /// Flecks, debris and scars.
    void paintDeposits() {
        const double lumpUm = m_column.depositTopUm - m_column.scarTopUm;
        fill(m_column.scarTopUm - 3, m_column.depositTopUm, m_greys.fleck + 10 * noise(23, 40) - 15 * (1 - m_column.ez),
             smoothStep(0, 6, lumpUm));
        const double scarUm = m_column.scarTopUm - m_column.rpeTopUm;
        const Pocket& scar = m_eye.findings.scar;
        paintSheets(m_column.rpeTopUm, m_column.scarTopUm, scar.grey, scar.shadowPerUm, smoothStep(0, 6, scarUm));
        if (const double gapUm = m_eye.atrophyLook.depositGapUm * smoothStep(-0.8, 1, noise(31, 700));
            gapUm > 0 && scarUm < gapUm) {
            band(m_column.rpeTopUm + gapUm, 7, m_greys.bruch - 15 + 14 * noise(32, 70),
                 (1 - m_column.rpe) * smoothStep(-1.2, 0, noise(33, 250)));
        }
    }

    void paintRpe(double twinBandDip) {
        const double rpe = m_greys.rpe + m_eye.atrophyLook.rpeGlare * (1 - m_column.ez) + 4 * noise(19, 600) +
                           (9 - 6 * m_column.ez) * noise(20, 50) -
                           30 * smoothStep(0, 40, m_column.druseUm) * smoothStep(-1.5, 1.5, noise(21, 300));
        const double bruch = m_greys.bruch + 6 * noise(22, 120) + 0.25 * m_column.transmission;
        const double bare = std::max(bruch - m_eye.atrophyLook.membraneDimming +
                                         45 * m_eye.atrophyLook.roughness * (noise(20, 50) + 0.7 * noise(21, 300)),
                                     m_greys.outerNuclear);
        fill(0, m_column.rpeTopUm, std::lerp(bare, rpe, m_column.rpe));

        // The RPE and Bruch's membrane are one band until something comes between them.
        const double split = smoothStep(1, 12, m_column.druseUm);
        const double membraneUm = 6;
        const double druse = m_greys.druse + 11 * noise(24, 260) - 0.15 * (m_column.druseUm - m_column.liftUm);
        m_canvas.between(m_ascan, 0, membraneUm + m_column.druseUm, [&](double old, double heightUm, double coverage) {
            // Calcified cores are a patchwork of bright and dark.
            const double grain = (6 + 18 * smoothStep(0.6, 1.6, noise(28, 400))) *
                                 smoothNoise(m_texture + 25, {m_canvas.alongUm(m_ascan) / 35, heightUm / 14});
            return old + (druse + grain - old) * coverage * split;
        });
        const Pocket& lift = m_eye.findings.lift;
        const double lifted = smoothStep(0, 25, m_column.liftUm);
        const double liftFadePerUm = 0.12 + lift.shadowPerUm;
        paintSheets(0, membraneUm + m_column.druseUm, lift.grey, liftFadePerUm, lifted);
        const double inside = std::lerp(druse, lift.grey - liftFadePerUm * m_column.liftUm, lifted);
        const double shadow =
            0.3 * (m_column.druseUm - m_column.liftUm) + 25 * lifted + (0.08 + liftFadePerUm) * m_column.liftUm;
        fill(0, membraneUm, std::max(bruch - 12 - shadow + 8 * noise(27, 90), inside + 4), split);
        if (m_eye.findings.plaqueGain > 0) {
            const double plaqueUm = (membraneUm + m_column.druseUm) * smoothStep(0.4, 1.8, noise(29, 190));
            fill(1, 1 + std::min(plaqueUm, 28.0), m_greys.rpe + m_eye.findings.plaqueGain, split * (1 - lifted));
        }
        const double middleUm = m_column.druseUm + 0.45 * (m_column.rpeTopUm - m_column.druseUm);
        m_canvas.brighten(m_ascan, middleUm - 3, middleUm + 3,
                          -twinBandDip * m_column.rpe * (1 - split) * smoothStep(-1, 1, noise(26, 900)));
        m_canvas.brighten(m_ascan, -Canvas::beyondUm, m_column.rpeTopUm, -m_column.shade);
    }

private:
    double noise(std::uint64_t field, double featureUm) const {
        return smoothNoise(m_texture + field, m_canvas.alongUm(m_ascan) / featureUm);
    }
    void fill(double bottomUm, double topUm, double grey, double opacity = 1) {
        m_canvas.fill(m_ascan, bottomUm, topUm, grey, opacity);
    }
    /// Fibrous tissue, in layers that darken with depth.
    void paintSheets(double bottomUm, double topUm, double grey, double fadePerUm, double opacity) {
        if (opacity <= 0) {
            return;
        }
        const double alongUm = m_canvas.alongUm(m_ascan);
        m_canvas.between(m_ascan, bottomUm, topUm, [&](double old, double heightUm, double coverage) {
            const double sheets = 13 * smoothNoise(m_texture + 34, {alongUm / 260, (heightUm - 0.4 * topUm) / 16}) +
                                  9 * smoothNoise(m_texture + 35, {alongUm / 70, heightUm / 30});
            return old + (grey + sheets - fadePerUm * (topUm - heightUm) - old) * coverage * opacity;
        });
    }
    void band(double centreUm, double thicknessUm, double grey, double opacity) {
        fill(std::max(centreUm - 0.5 * thicknessUm, 0.0), centreUm + 0.5 * thicknessUm, grey, opacity);
    }

    Canvas& m_canvas;
    const SimulatedEye& m_eye;
    const TissueGreys& m_greys;
    const RetinaColumn& m_column;
    std::uint64_t m_texture;
    int m_ascan;
};

} // namespace

void paintRetina(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    const std::uint64_t texture = random.bits();
    const double twinBandDip = eye.anatomy.rpeBandUm < 27 ? Random(eye.seed, 1).sometimes(0.15, 5, 22) : 0;
    for (int ascan = 0; ascan < canvas.section().ascans(); ++ascan) {
        LayerPainter painter(canvas, eye, texture, ascan);
        painter.paintInnerRetina();
        painter.paintPhotoreceptors();
        painter.paintDeposits();
        painter.paintRpe(twinBandDip);
    }
}

} // namespace retinacast

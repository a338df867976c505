#include "simulation/RetinaColumn.h"

namespace retinacast {
namespace {

/// Builds a column from Bruch's membrane upwards.
class ColumnBuilder {
public:
    ColumnBuilder(const SimulatedEye& eye, Point mm, double years)
        : m_eye(eye), m_anatomy(eye.anatomy), m_decay(eye.degeneration), m_mm(mm), m_foveaMm(length(mm)),
          m_discEdgeMm(length(mm - eye.discMm) - eye.anatomy.discRadiusMm), m_loss(eye.atrophy.distancesAt(mm, years)),
          m_fleck(eye.atrophy.fleckAt(mm, years)) {
        m_loss = {m_loss.rpeMm * eye.atrophyLook.abruptness, m_loss.ezMm * eye.atrophyLook.abruptness};
        if (m_anatomy.discAtrophyMm > 0) {
            const double outsideMm = m_discEdgeMm - m_anatomy.discAtrophyMm * (1 + 0.4 * noise(1, 1));
            m_loss = {std::min(m_loss.rpeMm, outsideMm), std::min(m_loss.ezMm, outsideMm - 0.05)};
        }
    }

    RetinaColumn build() {
        addRpe();
        addTransmission();
        addPhotoreceptors();
        addInnerRetina();
        addChoroid();
        addDisc();
        return m_column;
    }

private:
    double noise(std::uint64_t field, double featureMm) const {
        return smoothNoise(m_eye.seed + field, m_mm * (1 / featureMm));
    }
    double present(double outsideLossMm) const { return smoothStep(-m_decay.edgeMm, m_decay.edgeMm, outsideLossMm); }
    double underEzLoss() const { return smoothStep(0.1, -0.3, m_loss.ezMm); }
    double overDruse() const { return smoothStep(5, 45, m_column.druseUm); }
    double dome(const Disk& disk) const { return smoothStep(1, 0, length(m_mm - disk.centreMm) / disk.radiusMm); }

    void addRpe() {
        const OtherFindings& findings = m_eye.findings;
        m_column.rpe = smoothStep(-0.5 * m_decay.edgeMm, 0.5 * m_decay.edgeMm, m_loss.rpeMm);
        const double nearCentre = bell(m_foveaMm, findings.drusenReachMm);
        const double small = findings.smallDrusenUm * findings.smallDrusen.heightAt(m_mm, nearCentre);
        const double large = findings.largeDrusenUm * findings.largeDrusen.heightAt(m_mm, nearCentre);
        const double basal = findings.basalDepositUm * nearCentre * smoothStep(-1, 1.5, noise(2, 0.5));
        const double swell = std::max(0.75 * noise(24, 0.11) + 0.65 * noise(25, 0.31) + 0.2, 0.0);
        const double low = findings.undulationUm * nearCentre * swell * swell / (1 + swell);
        m_column.liftUm = findings.lift.heightUmAt(m_mm, m_eye.seed + 26) * smoothStep(-0.05, 0.45, m_loss.rpeMm);
        m_column.druseUm =
            (std::hypot(small, large, low) * (1 + 0.07 * noise(3, 0.07)) + basal) * smoothStep(0, 0.12, m_loss.rpeMm) +
            m_column.liftUm;

        const double unevenness = 0.025 + underEzLoss() * std::min(m_decay.debrisUm, 24.0) / 160 + 0.1 * overDruse();
        const double share = std::lerp(1.0, m_decay.rpeLeft, underEzLoss()) * (1 - 0.22 * overDruse()) *
                             (1 + 0.06 * noise(4, 1.5) + unevenness * noise(5, 0.09));
        const double bared = smoothStep(0, 30, findings.detachment.heightUmAt(m_mm, m_eye.seed + 33));
        const double bandUm = std::max(m_anatomy.rpeBandUm * share * (1 + bared * (0.1 * noise(5, 0.09) - 0.15)), 11.0);
        const double bareUm = std::max(m_eye.atrophyLook.membraneUm *
                                           (1 + 0.2 * noise(6, 0.6) + m_eye.atrophyLook.roughness * noise(5, 0.09)),
                                       5.0);
        m_column.rpeTopUm = m_column.druseUm + std::lerp(bareUm, bandUm, m_column.rpe);

        m_scarUm = findings.scar.heightUmAt(m_mm, m_eye.seed + 28) * smoothStep(-0.1, 0.3, m_discEdgeMm);
        m_column.scarTopUm = m_column.rpeTopUm + m_scarUm;
        const double lumps = m_decay.debrisUm * std::pow(smoothStep(0, 2.2, noise(7, 0.075)), 1.5);
        m_column.depositTopUm =
            m_column.scarTopUm + std::max(m_decay.fleckUm * m_fleck * m_column.rpe, lumps * (1 - present(m_loss.ezMm)));
    }

    /// The light that the missing pigment lets through. A thinned RPE lets some through too, in streaks, so brightness
    /// below is no proof of loss.
    void addTransmission() {
        const double streaks = smoothStep(-0.5, 2.2, noise(8, 0.06));
        const double leak =
            underEzLoss() * (0.3 * std::max(1 - m_decay.rpeLeft, 0.0) + 0.2 * streaks) + 0.35 * overDruse() * streaks;
        const double crumbs = smoothStep(0.5, 2.2, 0.8 * noise(30, 0.05) + 0.6 * noise(31, 0.3));
        const double through = m_decay.hypertransmission * (1 + 0.08 * noise(9, 0.07) + 0.12 * noise(32, 0.9));
        const double bare = through - std::min(m_eye.atrophyLook.streakShadow, 0.8 * through) * crumbs;
        m_column.transmission = std::lerp(bare, m_decay.hypertransmission * leak, m_column.rpe) -
                                0.4 * (m_column.depositTopUm - m_column.scarTopUm) *
                                    std::lerp(1.6 * m_eye.atrophyLook.lumpPigment, 0.6, m_column.rpe) -
                                0.12 * m_column.druseUm - m_eye.findings.lift.shadowPerUm * m_column.liftUm;
    }

    void addPhotoreceptors() {
        const double offScarMm = m_scarUm > 0 ? 0.1 - m_scarUm / 150 : 100;
        const double ezMm = std::min({m_loss.ezMm, m_discEdgeMm - 0.04, offScarMm});
        m_column.ez = present(ezMm);
        m_column.elm = present(std::min(ezMm + m_decay.elmReachMm, m_loss.rpeMm + 0.03));
        m_column.interdigitation = smoothStep(0.1, 0.5, ezMm) * smoothStep(20, 3, m_column.druseUm) *
                                   smoothStep(0.3, 0, m_fleck) * smoothStep(-2.2, 0, noise(10, 1.2));

        const OtherFindings& findings = m_eye.findings;
        const double fluidUm =
            std::max(findings.detachment.heightUmAt(m_mm, m_eye.seed + 33) - 0.6 * m_column.liftUm, 0.0) *
            smoothStep(-0.05, 0.3, m_loss.rpeMm);
        const double cleftUm = m_scarUm + fluidUm;
        m_column.oedema = findings.oedemaUm > 0 ? dome(findings.oedema) : 0;
        m_column.shade = findings.scar.shadowPerUm * m_scarUm + findings.detachment.shadowPerUm * fluidUm +
                         findings.oedemaShadowPerUm * findings.oedemaUm * m_column.oedema;
        const double pressure = findings.drusenGive * m_column.druseUm / m_anatomy.ezToRpeUm;
        const double squeeze = 1 - 0.45 * std::tanh(pressure / 0.45);
        const double healthyUm = m_anatomy.ezToRpeUm * (1 - 0.025 * std::min(m_foveaMm, 5.0) + 0.04 * noise(11, 0.8)) +
                                 m_anatomy.fovealBulgeUm * bell(m_foveaMm, 0.22);
        const double taperMm = 0.17 + 0.8 * std::max(0.6 - m_decay.segmentsAtEdge, 0.0);
        const double left = m_decay.opticalGap ? smoothStep(0, 0.25, m_loss.rpeMm + 0.05)
                                               : std::lerp(m_decay.segmentsAtEdge, 1.0, smoothStep(0, taperMm, ezMm)) *
                                                     smoothStep(-0.22, 0, ezMm);
        const double liftUm = 0.22 * m_decay.fleckUm * m_fleck * m_column.ez;
        const double segmentsUm = std::max(healthyUm * left * squeeze, 9 * m_column.ez) + liftUm;
        m_column.ezUm = m_column.rpeTopUm + cleftUm + segmentsUm;
        m_column.cleftTopUm =
            m_column.rpeTopUm + cleftUm + (m_decay.opticalGap ? (segmentsUm + 4) * (1 - m_column.ez) : 0);

        const double innerSegments = std::lerp(0.72, 1.0, smoothStep(-0.1, 0.35, ezMm)) *
                                     smoothStep(-0.15, 0.12, std::min(ezMm + m_decay.elmReachMm, m_loss.rpeMm + 0.03));
        m_column.elmUm =
            m_column.ezUm +
            m_anatomy.elmToEzUm * (1 + 0.15 * bell(m_foveaMm, 0.4)) * innerSegments * (0.4 + 0.6 * squeeze) -
            0.3 * liftUm;
    }

    void addInnerRetina() {
        const double pit = 1 - m_anatomy.pitDepth * bell(m_foveaMm, m_anatomy.pitRadiusMm) *
                                   (1 - 0.6 * smoothStep(0, 200, m_eye.findings.oedemaUm));
        m_column.fovea = bell(m_foveaMm, 0.3);
        const double ring = bell(m_foveaMm - 1.1, 1.1);
        const double overRpeLoss = smoothStep(0.7, -1.1, m_loss.rpeMm);
        const double inner =
            pit * std::lerp(1.0, m_decay.innerLeft, overRpeLoss) * smoothStep(-0.25, 0.35, m_discEdgeMm);
        const double nuclear = std::lerp(m_decay.nuclearLeft, 1.0, smoothStep(-0.6, 0.9, m_loss.ezMm)) *
                               (1 - 0.85 * smoothStep(0.15, -0.2, m_loss.rpeMm)) * smoothStep(-0.1, 0.3, m_discEdgeMm);
        m_column.order = 1 - m_decay.disorder * std::max(overRpeLoss, 0.7 * smoothStep(0, -1, m_loss.ezMm));

        // The layers above a druse or a loss give way, so that each follows the bump less than the one below.
        const double swellingUm = m_eye.findings.oedemaUm * m_column.oedema;
        const double ripple = m_anatomy.roughnessUm * (2.5 - 1.5 * m_column.order);
        double bumpUm =
            0.85 * std::min(m_column.druseUm + m_scarUm, 75.0) + 0.15 * m_decay.fleckUm * m_fleck * m_column.ez;
        double topUm = m_column.elmUm;
        const auto stack = [&](double thicknessUm, double give, std::uint64_t field) {
            const double squeezedUm = std::clamp(bumpUm, -give * thicknessUm, give * thicknessUm);
            bumpUm -= squeezedUm;
            const double rippleUm = ripple * noise(field, 0.08) * std::min(thicknessUm / 25, 1.0);
            topUm += std::max(thicknessUm - squeezedUm + rippleUm, 0.0);
            return topUm;
        };
        const double nuclearUm = m_anatomy.outerNuclear * (52 + 14 * bell(m_foveaMm, 1.6) + 42 * bell(m_foveaMm, 0.45));
        const double healthyUm = m_anatomy.ezToRpeUm + m_anatomy.elmToEzUm + m_anatomy.rpeBandUm;
        const double lostUm = healthyUm * (0.75 * smoothStep(0.15, -0.25, m_loss.ezMm) + 0.25 * (1 - m_column.rpe));
        const double spreadUm = healthyUm * (0.75 * smoothStep(0.9, -1, m_loss.ezMm) + 0.25 * overRpeLoss);
        bumpUm += m_decay.surfaceStiffness *
                  (spreadUm - lostUm + 0.5 * nuclearUm * (overRpeLoss - smoothStep(0.15, -0.2, m_loss.rpeMm)));
        const double fillingUm = m_eye.atrophyLook.darkTissueUm * smoothStep(0.1, -0.1, m_loss.rpeMm);
        m_column.outerNuclearTopUm =
            stack(nuclearUm * nuclear + fillingUm + 0.4 * swellingUm, bumpUm > 0 ? 0.65 : 0.2, 12);
        m_column.outerPlexiformTopUm =
            stack((22 + 8 * ring + 3 * noise(13, 0.9)) * inner * (0.55 + 0.45 * nuclear), 0.3, 14);
        m_column.innerNuclearTopUm =
            stack(m_anatomy.innerNuclear * (26 + 18 * ring) * inner + 0.6 * swellingUm, 0.3, 15);
        const double smoothTopUm = topUm - 0.8 * std::clamp(bumpUm, -25 * inner, 25 * inner);
        m_column.innerPlexiformTopUm = stack(m_anatomy.ganglionCells * (27 + 20 * ring) * inner, 0.2, 16);
        m_column.ganglionTopUm = stack(m_anatomy.ganglionCells * (20 + 42 * ring) * inner, 0.2, 17);
        addSurface(smoothTopUm + m_anatomy.ganglionCells * (47 + 62 * ring) * inner, pit);
    }

    /// Nerve fibres gather towards the disc, in an upper and a lower bundle.
    void addSurface(double ganglionTopUm, double pit) {
        const Point fromDisc = m_mm - m_eye.discMm;
        const double bundle = std::pow(fromDisc.y / (length(fromDisc) + 0.01), 2);
        const double fibresUm = 9 + (45 + 170 * bundle) * std::exp(-std::max(m_discEdgeMm, 0.0) / 2.0) +
                                70 * std::exp(-std::max(m_discEdgeMm, 0.0) / 0.5) + 4 * std::abs(m_mm.y);
        const double wrinklesUm = m_eye.findings.membraneUm * smoothStep(-0.7, 0.8, noise(18, 1.4)) *
                                  (1.2 - 1.3 * smoothStep(0.3, 2, noise(19, 0.085)));
        const double surfaceUm = std::lerp(m_column.ganglionTopUm, ganglionTopUm, 0.7) + wrinklesUm +
                                 m_anatomy.nerveFibres * fibresUm * pit * pit * (1 + 0.06 * noise(20, 0.3));
        m_column.ilmUm = std::max({surfaceUm, m_column.ganglionTopUm + 5, m_column.depositTopUm + 8, 28.0});
    }

    void addChoroid() {
        const double underLoss = smoothStep(0.5, -0.8, m_loss.rpeMm);
        m_column.choroidUm = m_anatomy.choroidUm * (0.72 + 0.28 * bell(m_foveaMm, 2.5)) *
                             (1 + 0.08 * noise(21, 1.8) + 0.02 * noise(22, 0.35)) *
                             std::lerp(1.0, m_decay.choroidLeft, underLoss) *
                             (0.25 + 0.75 * smoothStep(-0.2, 1.3, m_discEdgeMm));
    }

    void addDisc() {
        m_column.disc = smoothStep(0.04, -0.04, m_discEdgeMm);
        const double inwards = -m_discEdgeMm / m_anatomy.discRadiusMm;
        m_column.ilmUm += 60 * m_anatomy.nerveFibres * bell(m_discEdgeMm + 0.05, 0.22) -
                          m_anatomy.cupDepthUm * smoothStep(0.15, 0.8, inwards + 0.06 * noise(23, 0.3));
    }

    const SimulatedEye& m_eye;
    const Anatomy& m_anatomy;
    const Degeneration& m_decay;
    Point m_mm;
    double m_foveaMm;
    double m_discEdgeMm;
    LossDistances m_loss;
    double m_fleck;
    double m_scarUm = 0;
    RetinaColumn m_column;
};

} // namespace

RetinaColumn columnAt(const SimulatedEye& eye, Point mm, double years) {
    return ColumnBuilder(eye, mm, years).build();
}

} // namespace retinacast

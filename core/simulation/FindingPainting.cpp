#include "simulation/Painting.h"

namespace retinacast {
namespace {

double widthUm(const Canvas& canvas) {
    return canvas.alongUm(canvas.section().ascans() - 1);
}

const RetinaColumn& columnNear(const Canvas& canvas, double alongUm) {
    return canvas.section().columns[static_cast<int>(alongUm / canvas.section().lateralUm)];
}

int countOver(const Canvas& canvas, double perMm, Random& random) {
    return static_cast<int>(perMm * widthUm(canvas) / 1000 + random.uniform());
}

/// The ILM's height averaged over a reach to each side: a membrane bridges hollows.
double tautIlmUm(const Section& section, int ascan, double reachUm) {
    const auto reach = static_cast<int>(reachUm / section.lateralUm);
    double sumUm = 0;
    for (int other = ascan - reach; other <= ascan + reach; ++other) {
        sumUm += section.columns[std::clamp(other, 0, section.ascans() - 1)].ilmUm;
    }
    return sumUm / (2 * reach + 1);
}

/// The back of the vitreous, or an epiretinal membrane: a thin line that lies on the ILM or lifts off it.
void paintMembrane(Canvas& canvas, Random& random) {
    const std::uint64_t shape = random.bits();
    const double liftUm = random.logUniform(12, 260);
    const double spanUm = random.logUniform(700, 4000);
    const double tautUm = random.logUniform(60, 900);
    const double thicknessUm = random.uniform(5, 16);
    const double grey = random.uniform(45, liftUm < 40 ? 150 : 125);
    const double hazeAbove = random.sometimes(0.5, 0.4, 0.75);
    for (int ascan = 0; const RetinaColumn& column : canvas.section().columns) {
        const double alongUm = canvas.alongUm(ascan);
        const double heightUm =
            std::max(column.ilmUm, tautIlmUm(canvas.section(), ascan, tautUm) +
                                       liftUm * smoothStep(-1.2, 2, smoothNoise(shape, alongUm / spanUm)));
        const double lit =
            grey + 9 * smoothNoise(shape + 1, alongUm / 150) + 12 * smoothNoise(shape + 2, alongUm / 900);
        const double apart = smoothStep(4, 14, heightUm - column.ilmUm); // one that touches is part of the surface
        canvas.between(ascan, heightUm, heightUm + 250, [&](double old, double atUm, double coverage) {
            return old + coverage * std::max(hazeAbove * (lit + 60) - 60 - 0.25 * (atUm - heightUm) - old, 0.0);
        });
        canvas.fill(ascan, heightUm, heightUm + thicknessUm, lit, apart);
        ++ascan;
    }
}

void paintCysts(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    const double grey = eye.greys.outerNuclear - random.uniform(25, 90);
    for (const bool innerNuclear : {true, false}) {
        const double typicalUm = random.uniform(20, 35 + 0.7 * eye.findings.oedemaUm);
        const bool affected = innerNuclear || random.chance(0.6);
        double alongUm = 0;
        while (affected && alongUm < widthUm(canvas)) {
            const double oedema = columnNear(canvas, alongUm).oedema;
            const double halfWidthUm = 10 + typicalUm * oedema * random.uniform(0.4, 1.4);
            const double fullness = oedema > 0.1 ? random.sometimes(0.85, 0.55, 1) : 0;
            canvas.acrossEllipse(alongUm + halfWidthUm, halfWidthUm, [&](int ascan, double chord) {
                const RetinaColumn& column = canvas.section().columns[ascan];
                const double bottomUm = innerNuclear ? column.outerPlexiformTopUm : column.elmUm + 12;
                const double topUm = innerNuclear ? column.innerNuclearTopUm : column.outerNuclearTopUm;
                const double halfUm = 0.5 * (topUm - bottomUm) * fullness * std::sqrt(chord);
                canvas.fill(ascan, 0.5 * (bottomUm + topUm) - halfUm, 0.5 * (bottomUm + topUm) + halfUm, grey);
                canvas.brighten(ascan, -Canvas::beyondUm, bottomUm, std::clamp(0.15 * halfUm, 0.0, 14.0));
            });
            alongUm += 2 * halfWidthUm + random.uniform(8, 40);
        }
    }
}

/// Migrated pigment, which casts a shadow.
void paintBrightFoci(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    for (int left = countOver(canvas, eye.findings.brightFociPerMm, random); left > 0; --left) {
        const double alongUm = random.uniform(0, widthUm(canvas));
        const RetinaColumn& column = columnNear(canvas, alongUm);
        const double radiusUm = random.logUniform(6, 26);
        const double roomUm = column.innerPlexiformTopUm - column.rpeTopUm;
        const double heightUm = column.rpeTopUm + radiusUm + roomUm * std::pow(random.uniform(), 2);
        const double grey = eye.greys.rpe + random.uniform(-50, 20);
        const double shadow = radiusUm * random.sometimes(0.6, 0.5, 3);
        canvas.acrossEllipse(alongUm, radiusUm * random.uniform(1, 2.5), [&](int ascan, double chord) {
            const double topUm = std::min(heightUm + radiusUm * chord, canvas.section().columns[ascan].ilmUm - 8);
            canvas.brighten(ascan, -Canvas::beyondUm, heightUm, -shadow * chord);
            canvas.fill(ascan, heightUm - radiusUm * chord, topUm, grey);
        });
    }
}

/// Rings of surviving photoreceptors on bare Bruch's membrane.
void paintTubulations(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    for (int left = countOver(canvas, random.sometimes(0.15, 0.3, 1.2), random); left > 0; --left) {
        const double alongUm = random.uniform(0, widthUm(canvas));
        const RetinaColumn& column = columnNear(canvas, alongUm);
        const double radiusUm = std::min(random.uniform(18, 36), 0.3 * column.ilmUm);
        const double halfWidthUm = radiusUm * random.uniform(1.2, 3.5);
        if (column.rpe > 0 || radiusUm < 15) {
            continue;
        }
        for (const double wallUm : {0.0, 9.0}) {
            const double grey = wallUm == 0 ? eye.greys.elm + random.uniform(10, 50) : eye.greys.outerNuclear;
            canvas.acrossEllipse(alongUm, halfWidthUm - 1.5 * wallUm, [&](int ascan, double chord) {
                const double halfUm = (radiusUm - wallUm) * chord;
                canvas.fill(ascan, 10 + radiusUm - halfUm, 10 + radiusUm + halfUm, grey);
            });
        }
    }
}

} // namespace

void paintVitreous(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    const std::uint64_t texture = random.bits();
    const double glowUm = random.logUniform(5, 90); // the point spread's skirt, over the bright surface
    const double glow = random.sometimes(0.6, 15, 85);
    for (int ascan = 0; const RetinaColumn& column : canvas.section().columns) {
        const double alongUm = canvas.alongUm(ascan);
        const double haze = eye.greys.vitreous + 10 * smoothNoise(texture, alongUm / 900);
        canvas.between(ascan, column.ilmUm - 10, column.ilmUm + 600, [&](double, double heightUm, double) {
            const double aboveUm = std::max(heightUm - column.ilmUm, 0.0);
            return std::max(haze - (haze + 60) * smoothStep(100, 600, aboveUm), glow - 45 * aboveUm / glowUm);
        });
        ++ascan;
    }
    for (int left = random.chance(0.4) ? random.integer(1, 2) : 0; left > 0; --left) {
        paintMembrane(canvas, random);
    }
    for (int left = countOver(canvas, random.sometimes(0.3, 0.2, 6), random); left > 0; --left) {
        const double alongUm = random.uniform(0, widthUm(canvas));
        const double radiusUm = random.logUniform(4, 16);
        const double heightUm = columnNear(canvas, alongUm).ilmUm + radiusUm + random.logUniform(12, 500);
        const double grey = random.uniform(50, 150);
        canvas.acrossEllipse(alongUm, radiusUm * random.logUniform(1.5, 9), [&](int ascan, double chord) {
            canvas.fill(ascan, heightUm - radiusUm * chord, heightUm + radiusUm * chord, grey);
        });
    }
}

void paintCystsAndFoci(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    if (eye.findings.oedemaUm > 0) {
        paintCysts(canvas, eye, random);
    }
    paintTubulations(canvas, eye, random);
    paintBrightFoci(canvas, eye, random);
}

void paintVesselsAndDisc(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    const std::uint64_t texture = random.bits();
    const double nerveFadePerUm = random.uniform(0.15, 0.5);
    const Section& section = canvas.section();
    for (int ascan = 0; const RetinaColumn& column : section.columns) {
        if (column.disc > 0) {
            const double streak = 14 * smoothNoise(texture, canvas.alongUm(ascan) / 45);
            canvas.between(ascan, -Canvas::beyondUm, column.ilmUm, [&](double old, double heightUm, double coverage) {
                const double depthUm = column.ilmUm - heightUm;
                const double grey =
                    eye.greys.nerveFibres - nerveFadePerUm * depthUm + streak * std::min(depthUm / 120, 1.0);
                return old + (std::max(grey, -60.0) - old) * coverage * column.disc;
            });
        }
        if (const VesselCut& vessel = section.vessels[ascan]; vessel.chord > 0) {
            const double centreUm = column.ilmUm - 8 - std::max(vessel.radiusUm, 30.0);
            const double halfUm = vessel.radiusUm * vessel.chord;
            const double shadow = eye.greys.vesselShadow * std::min(std::pow(halfUm / 50, 0.9), 1.1);
            canvas.fill(ascan, centreUm - halfUm, centreUm + halfUm, eye.greys.nerveFibres - 15, 0.7);
            canvas.between(ascan, -Canvas::beyondUm, centreUm, [&](double old, double heightUm, double) {
                return old - shadow * smoothStep(0, 90, centreUm - heightUm);
            });
        }
        ++ascan;
    }
}

} // namespace retinacast

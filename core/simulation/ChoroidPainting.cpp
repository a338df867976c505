#include "simulation/Painting.h"

namespace retinacast {
namespace {

/// Tissue this dim is below any scanner's noise.
constexpr double darkest = -60;

struct Lumen {
    double alongUm, halfWidthUm;
    double depthShare, halfHeightShare; ///< of the choroid's thickness
    double darkness;
    bool small;
};

/// Dark vessels in bright stroma: large ones against the sclera, then ever smaller ones wherever there is room.
std::vector<Lumen> packLumens(double widthUm, double choroidUm, Random& random) {
    std::vector<Lumen> lumens;
    const double crowding = random.uniform(0.45, 1.15); // under 1 they merge, over 1 they leave a lattice
    const double largest = std::min(random.uniform(0.22, 0.45), 120 / choroidUm);
    const double fullness = random.uniform(0.6, 2.4);
    for (const double scale : {1.0, 0.6, 0.35, 0.2}) {
        const double radiusUm = std::max(scale * largest * choroidUm, 7.0);
        for (int left = static_cast<int>(fullness * widthUm / radiusUm * 0.8); left > 0; --left) {
            const double halfHeight = std::min(radiusUm / choroidUm * random.uniform(0.65, 1.1), 0.45);
            const double deepest = 1 - halfHeight;
            const Lumen lumen{random.uniform(-100, widthUm + 100),
                              halfHeight * choroidUm * random.logUniform(1.1, 4.2),
                              scale == 1.0 || random.chance(0.15) ? deepest : random.uniform(halfHeight, deepest),
                              halfHeight,
                              random.uniform(0.6, 1.1) * (0.65 + 0.35 * scale),
                              scale < 0.3};
            const auto touches = [&](const Lumen& other) {
                const double along = (lumen.alongUm - other.alongUm) / (lumen.halfWidthUm + other.halfWidthUm);
                const double down = (lumen.depthShare - other.depthShare) / (halfHeight + other.halfHeightShare);
                return along * along + down * down < crowding * crowding;
            };
            if (std::ranges::none_of(lumens, touches)) {
                lumens.push_back(lumen);
            }
        }
    }
    return lumens;
}

double capillariesUm(const SimulatedEye& eye, const RetinaColumn& column) {
    const double left = std::lerp(eye.atrophyLook.capillariesLeft, 1.0, column.rpe);
    return std::min(eye.anatomy.choriocapillarisUm * left, 0.25 * column.choroidUm);
}

double sattlerFloorUm(const SimulatedEye& eye, const RetinaColumn& column) {
    return capillariesUm(eye, column) + std::min(eye.anatomy.sattlerUm, 0.25 * column.choroidUm);
}

void paintLumens(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    const Section& section = canvas.section();
    const std::uint64_t wobble = random.bits();
    const double choroidUm = std::max(section.columns[section.ascans() / 2].choroidUm, 30.0);
    const double softness = random.uniform(0.2, 0.9);
    for (const Lumen& lumen : packLumens(canvas.alongUm(section.ascans()), choroidUm, random)) {
        const double lean = random.normal(0, 0.12) / choroidUm;
        const double grey = eye.greys.stroma - eye.greys.lumenDrop * lumen.darkness;
        canvas.acrossEllipse(lumen.alongUm, lumen.halfWidthUm, [&](int ascan, double chord) {
            const RetinaColumn& column = section.columns[ascan];
            const double roofUm = lumen.small ? capillariesUm(eye, column) : sattlerFloorUm(eye, column);
            const double roomUm = column.choroidUm - roofUm;
            const double share = lumen.depthShare + lean * (canvas.alongUm(ascan) - lumen.alongUm) +
                                 0.04 * smoothNoise(wobble, {canvas.alongUm(ascan) / 45, lumen.alongUm});
            const double centreUm = -roofUm - share * roomUm;
            const double halfUm = lumen.halfHeightShare * roomUm * chord + 1e-3;
            canvas.between(ascan, std::max(centreUm - halfUm, -column.choroidUm), std::min(centreUm + halfUm, -roofUm),
                           [&](double old, double heightUm, double coverage) {
                               const double inwards = (1 - std::abs(heightUm - centreUm) / halfUm) * chord;
                               const double opacity = coverage * smoothStep(-0.1, softness, inwards);
                               return old + std::min(grey - old, 0.0) * opacity;
                           });
        });
    }
}

} // namespace

void paintChoroid(Canvas& canvas, const SimulatedEye& eye, Random& random) {
    const Section& section = canvas.section();
    const TissueGreys& greys = eye.greys;
    const std::uint64_t texture = random.bits();
    const double cleftDrop = random.sometimes(0.4, 5, 35); // the dark line of the suprachoroid
    for (int ascan = 0; const RetinaColumn& column : section.columns) {
        canvas.fill(ascan, -Canvas::beyondUm, 10, greys.sclera);
        canvas.fill(ascan, -column.choroidUm, 10, greys.stroma);
        canvas.brighten(ascan, -column.choroidUm, 12 - column.choroidUm, -cleftDrop);
        canvas.brighten(ascan, -sattlerFloorUm(eye, column), 10,
                        greys.sattlerGain * smoothStep(-1.5, 1, smoothNoise(texture + 5, canvas.alongUm(ascan) / 250)));
        canvas.fill(ascan, -capillariesUm(eye, column), 10,
                    greys.choriocapillaris + 7 * smoothNoise(texture, canvas.alongUm(ascan) / 40));
        canvas.brighten(ascan, -sattlerFloorUm(eye, column), 10, eye.atrophyLook.innerChoroidGain * (1 - column.rpe));
        ++ascan;
    }
    paintLumens(canvas, eye, random);

    const double mottling = random.uniform(3, 15);
    const Point grainUm{random.uniform(22, 60), random.uniform(12, 40)};
    const double lamellae = random.uniform(2, 11);
    const double blotches = random.uniform(1, 11);
    const double shallowShare = eye.atrophyLook.shallowShare;
    const double streaking = random.uniform(1, 7);
    for (int ascan = 0; const RetinaColumn& column : section.columns) {
        const double alongUm = canvas.alongUm(ascan);
        const double streak =
            streaking * (smoothNoise(texture + 1, alongUm / 35) + smoothNoise(texture + 2, alongUm / 160));
        canvas.between(ascan, -Canvas::beyondUm, 0, [&](double grey, double heightUm, double coverage) {
            const double depthUm = std::max(-heightUm, 0.0);
            const double intoScleraUm = std::max(depthUm - column.choroidUm, 0.0);
            const double shown = column.transmission > 0 ? std::min(shallowShare + depthUm / 300, 1.0) : 1;
            const double lit = grey + coverage * shown * column.transmission -
                               greys.choroidFadePerUm * (depthUm - intoScleraUm) -
                               greys.scleraFadePerUm * intoScleraUm + streak * std::min(depthUm / 120, 1.0);
            if (lit < 0) {
                return std::max(lit, darkest);
            }
            const double grain = intoScleraUm > 0
                                     ? lamellae * smoothNoise(texture + 3, {alongUm / 220, intoScleraUm / 22}) +
                                           blotches * smoothNoise(texture + 6, {alongUm / 330, intoScleraUm / 110})
                                     : mottling * std::min(0.3 + depthUm / 30, 1.0) *
                                           smoothNoise(texture + 4, {alongUm / grainUm.x, depthUm / grainUm.y});
            return std::min(lit + grain, std::lerp(greys.rpe - 10, lit + grain, 0.35)); // little outshines the RPE
        });
        ++ascan;
    }
}

} // namespace retinacast

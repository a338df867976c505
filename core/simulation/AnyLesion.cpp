#include "simulation/AnyLesion.h"

#include "image/Resampling.h"
#include "simulation/Noise.h"
#include "simulation/Texture.h"

namespace retinacast {
namespace {

constexpr double farFromLesionMm = 3;

struct Oval {
    Point centreMm;
    double radiusMm = 0;
    Point axis;            ///< of length 1
    double elongation = 1; ///< it is this much longer along the axis, and as much narrower across

    double outsideMm(Point mm) const {
        const Point off = mm - centreMm;
        return length({dot(off, axis) / elongation, (off.x * axis.y - off.y * axis.x) * elongation}) - radiusMm;
    }
};

class Lesion {
public:
    Lesion(LesionStage stage, Point discMm, Random& random) : m_random(random) {
        if (stage == LesionStage::None) {
            return;
        }
        if (stage == LesionStage::Foci) {
            addFoci(random.integer(1, 6), random.uniform(0, 0.6), random.uniform(1, 2.6));
        } else if (stage == LesionStage::Body) {
            addBody(random.chance(0.6) ? random.uniform(0.8, 2.9) : random.uniform(0.3, 1));
        } else if (stage == LesionStage::Cluster) {
            addPatches(random.integer(5, 24), random.uniform(1.2, 3.2), 0.2, random.uniform(0.5, 1.1));
        } else {
            addPatches(random.integer(12, 50), random.uniform(4, 8), 0.3, random.uniform(0.8, 3));
        }
        if (stage != LesionStage::Foci) {
            addIslands();
        }
        if (random.chance(0.8)) {
            m_islands.push_back({discMm, random.uniform(1.2, 1.9), {1, 0}});
        }
    }

    double outsideMm(Point place) const {
        if (m_parts.empty()) {
            return farFromLesionMm;
        }
        const Point mm = place + Point{m_acrossWarp(place), m_downWarp(place)} * m_warpMm;
        double nearest = farFromLesionMm;
        double second = farFromLesionMm;
        for (const Oval& part : m_parts) {
            const double distance = part.outsideMm(mm);
            second = std::min(second, std::max(nearest, distance));
            nearest = std::min(nearest, distance);
        }
        if (m_bridgeMm > 0) { // retina survives longest where two foci meet
            const double halfWidthMm = m_bridgeMm * (m_bridges(place) + m_bridgeShare);
            nearest =
                halfWidthMm > 0.015 ? std::max(nearest, std::min(halfWidthMm, 0.15) - (second - nearest) / 2) : nearest;
        }
        for (const Oval& island : m_islands) {
            nearest = std::max(nearest, -island.outsideMm(mm));
        }
        return nearest + m_raggedMm * m_ragged(place);
    }

private:
    Oval oval(Point centreMm, double radiusMm, double longest = 1.35) {
        return {centreMm, radiusMm, unitVector(m_random.angle()), m_random.uniform(1, longest)};
    }

    Point between(double nearestMm, double furthestMm) {
        const Point direction = unitVector(m_random.angle());
        return direction * m_random.uniform(nearestMm, furthestMm);
    }

    void addFoci(int count, double nearestMm, double furthestMm) {
        const double largestMm = m_random.uniform(0.22, 0.6);
        for (; count > 0; --count) {
            const Point centreMm = between(nearestMm, furthestMm);
            m_parts.push_back(oval(centreMm, std::lerp(0.09, largestMm, std::pow(m_random.uniform(), 1.3)), 1.5));
        }
    }

    void addBody(double radiusMm) {
        const Point centreMm = m_random.chance(0.25) ? between(0.5, 2.2) : between(0, 0.4);
        m_parts.push_back(oval(centreMm, radiusMm, 1.25));
        for (int lobes = m_random.integer(0, 7); lobes > 0; --lobes) {
            const Point lobeMm = centreMm + between(0.5 * radiusMm, radiusMm);
            m_parts.push_back(oval(lobeMm, radiusMm * m_random.uniform(0.2, 0.6)));
        }
        addFoci(m_random.chance(0.55) ? m_random.integer(1, 14) : 0, radiusMm, radiusMm + 1.4);
        m_bridgeMm = m_random.sometimes(0.2, 0.03, 0.08);
    }

    void addPatches(int count, double furthestMm, double smallestMm, double largestMm) {
        for (; count > 0; --count) {
            const Point centreMm = between(0.15 * furthestMm, furthestMm);
            m_parts.push_back(oval(centreMm, m_random.logUniform(smallestMm, largestMm)));
        }
        addFoci(m_random.integer(0, 8), 0.5 * furthestMm, furthestMm + 0.8);
        m_bridgeMm = m_random.sometimes(0.8, 0.03, 0.09);
    }

    void addIslands() {
        if (m_random.chance(0.35)) {
            const Point foveaMm = between(0, 0.15);
            m_islands.push_back(oval(foveaMm, m_random.logUniform(0.18, 0.75)));
            if (m_random.chance(0.6)) { // a peninsula
                const Point axis = unitVector(m_random.angle());
                const double radiusMm = m_random.uniform(0.25, 0.6);
                m_islands.push_back({axis * (2 * radiusMm), radiusMm, axis, 2});
            }
        }
        for (int holes = m_random.chance(0.3) ? m_random.integer(1, 5) : 0; holes > 0; --holes) {
            const Point centreMm = between(0, 2);
            m_islands.push_back(oval(centreMm, m_random.logUniform(0.08, 0.35), 1.8));
        }
    }

    Random& m_random;
    std::vector<Oval> m_parts;
    std::vector<Oval> m_islands;
    double m_bridgeMm = 0;
    double m_bridgeShare = m_random.uniform(-0.3, 1.3);
    double m_warpMm = m_random.uniform(0.02, 0.13);
    double m_raggedMm = m_random.logUniform(0.006, 0.05);
    Texture m_acrossWarp{m_random, 0.9};
    Texture m_downWarp{m_random, 0.9};
    Texture m_bridges{m_random, 1.1};
    Texture m_ragged{m_random, m_random.uniform(0.15, 0.35)};
};

} // namespace

Map drawAnyLesion(LesionStage stage, const FundusFrame& frame, Point discMm, Random& random) {
    const Lesion lesion(stage, discMm, random);
    // A distance changes slowly, so every other pixel will do.
    const FundusFrame coarse{(frame.rows + 1) / 2, (frame.columns + 1) / 2, 2 * frame.pixelMm,
                             frame.toMm * Affine{2, 0, 0.5, 0, 2, 0.5}};
    return resampled(coarse.mapOf([&](Point mm) { return lesion.outsideMm(mm); }), {frame.rows, 0.5},
                     {frame.columns, 0.5});
}

} // namespace retinacast

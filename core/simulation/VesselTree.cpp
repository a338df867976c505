#include "simulation/VesselTree.h"

#include "image/Grid.h"
#include "simulation/Noise.h"

#include <deque>

namespace retinacast {
namespace {

constexpr double fieldRadiusMm = 10;
constexpr double stepMm = 0.13;
constexpr double thinnestRadiusMm = 0.01;
constexpr double avascularRadiusMm = 0.45;
constexpr double territoryMm = 0.36;

struct Shoot {
    Point tipMm;
    double heading = 0;
    double radiusMm = 0;
    bool vein = false;
    int generation = 0;
    double arcadeMm = 0; ///< for a temporal trunk, how far above (negative) or below the fovea it passes
};

double turnTowards(double heading, Point direction) {
    return std::remainder(std::atan2(direction.y, direction.x) - heading, 2 * std::numbers::pi);
}

class Grower {
public:
    Grower(Point discMm, Random& random) : m_discMm(discMm), m_random(random) {}

    std::vector<VesselSegment> grow() {
        const double towardsFovea = std::atan2(-m_discMm.y, -m_discMm.x);
        for (const bool vein : {true, false}) {
            for (const double side : {-1.0, 1.0}) {
                const double radiusMm = (vein ? 0.066 : 0.05) * m_random.uniform(0.85, 1.15);
                const double heading = towardsFovea + side * m_random.uniform(1.1, 1.6);
                const double arcadeMm = std::copysign(m_random.uniform(2.7, 4.1), std::sin(heading));
                m_shoots.push_back({m_discMm, heading, radiusMm, vein, 0, arcadeMm});
                m_shoots.push_back({m_discMm, towardsFovea + side * m_random.uniform(1.9, 2.7), 0.75 * radiusMm, vein});
            }
            m_shoots.push_back({m_discMm, towardsFovea + m_random.uniform(-0.6, 0.6), 0.02, vein, 1});
        }
        for (int id = 1; !m_shoots.empty(); ++id) {
            extend(m_shoots.front(), id);
            m_shoots.pop_front();
        }
        return std::move(m_segments);
    }

private:
    /// Towards a point a little further along the arch that a temporal trunk makes around the macula.
    Point alongArcade(const Shoot& shoot) const {
        const double aheadMm = shoot.tipMm.x - std::copysign(0.6, m_discMm.x);
        const double reach = std::max(1 - aheadMm / m_discMm.x, 0.0); // 0 at the disc, 1 at the fovea
        const double height = std::sqrt(reach) * std::exp(0.5 * (1 - reach));
        return Point{aheadMm, shoot.arcadeMm * height} - shoot.tipMm;
    }

    /// Vessels of one kind do not cross, so a shoot ends where another has been.
    bool claim(const Shoot& shoot, int id) {
        const auto cell = [](double mm) { return static_cast<int>((mm + fieldRadiusMm) / territoryMm); };
        int& owner = (shoot.vein ? m_veinOwners : m_arteryOwners)(cell(shoot.tipMm.y), cell(shoot.tipMm.x));
        owner = owner == 0 ? id : owner;
        return owner == id;
    }

    void extend(Shoot shoot, int id) {
        double bend = 0;
        double nextBranchMm = m_random.uniform(0.6, 1.5);
        for (int step = 0; shoot.radiusMm > thinnestRadiusMm; ++step) {
            const double eccentricityMm = length(shoot.tipMm);
            if (eccentricityMm < avascularRadiusMm || eccentricityMm >= fieldRadiusMm ||
                (!claim(shoot, id) && shoot.generation > 0 && step > 4)) {
                return;
            }
            bend = 0.6 * bend + m_random.uniform(-0.17, 0.17);
            shoot.heading += bend;
            if (shoot.arcadeMm != 0) {
                shoot.heading += 0.3 * turnTowards(shoot.heading, alongArcade(shoot));
            } else if (shoot.generation == 0) {
                shoot.heading += 0.1 * turnTowards(shoot.heading, shoot.tipMm - m_discMm * 0.8);
            } else if (const double turn = turnTowards(shoot.heading, shoot.tipMm * -1); std::abs(turn) < 1.4) {
                shoot.heading += 0.08 * turn;
            }
            const Point next = shoot.tipMm + unitVector(shoot.heading) * stepMm;
            m_segments.push_back({shoot.tipMm, next, shoot.radiusMm, shoot.vein});
            shoot.tipMm = next;
            shoot.radiusMm -= 0.00014;
            nextBranchMm -= stepMm;
            if (nextBranchMm < 0) {
                branch(shoot);
                nextBranchMm = m_random.uniform(0.5, 1.5);
            }
        }
    }

    void branch(Shoot& parent) {
        const double share = m_random.uniform(0.4, parent.generation == 0 ? 0.62 : 0.8);
        const double side = m_random.sign();
        m_shoots.push_back({parent.tipMm, parent.heading + side * m_random.uniform(0.6, 1.35), share * parent.radiusMm,
                            parent.vein, parent.generation + 1});
        parent.heading -= side * 0.5 * share * share;
        parent.radiusMm *= std::cbrt(1 - share * share * share); // Murray's law
    }

    static constexpr int cells = static_cast<int>(2 * fieldRadiusMm / territoryMm) + 1;
    Point m_discMm;
    Random& m_random;
    std::deque<Shoot> m_shoots;
    Grid<int> m_veinOwners{cells, cells};
    Grid<int> m_arteryOwners{cells, cells};
    std::vector<VesselSegment> m_segments;
};

} // namespace

double VesselSegment::distanceMm(Point mm) const {
    const Point along = toMm - fromMm;
    const Point offset = mm - fromMm;
    const double share = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    return length(offset - along * std::clamp(share, 0.0, 1.0));
}

std::vector<VesselSegment> growVessels(Point discMm, Random& random) {
    return Grower(discMm, random).grow();
}

} // namespace retinacast

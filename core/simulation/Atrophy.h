#pragma once

#include "simulation/Noise.h"
#include "simulation/Random.h"

#include <optional>
#include <vector>

namespace retinacast {

struct Disk {
    Point centreMm;
    double radiusMm = 0; ///< a focus with a negative one has yet to break through the RPE
};

/// How far a place lies outside each kind of loss; negative inside.
struct LossDistances {
    double rpeMm = 0;
    double ezMm = 0;
};

/// Loss from the periphery inwards, as in rod-cone dystrophies.
struct PeripheralLoss {
    double ezIslandMm = 0;  ///< the radius of the EZ that is left; negative for none
    double rpeBeyondMm = 0; ///< how much further the RPE reaches
};

/// Where the RPE and the EZ are lost, and how that spreads. The edge moves faster where the rim of EZ loss is wide,
/// which a baseline scan shows, and otherwise by chance, which it does not.
struct Atrophy {
    std::uint64_t seed = 0;
    std::vector<Disk> foci;
    std::vector<Disk> islands;                ///< spared inside the foci, and slow to shrink
    std::optional<PeripheralLoss> peripheral; ///< in place of the foci
    double raggednessMm = 0.1;
    double rimMm = 0.3; ///< the typical reach of EZ loss beyond RPE loss
    double radialMmPerYear = 0.11;
    Bumps flecks;
    double fleckRingMm = 2; ///< the eccentricity at which flecks are densest

    LossDistances distancesAt(Point mm, double years) const;
    double fleckAt(Point mm, double years) const; ///< 0 to 1
};

/// Stargardt atrophy with the published sizes and rates. Fellow eyes share `patient`'s draws and differ by `eye`'s.
Atrophy drawStargardtAtrophy(Random patient, Random eye);

} // namespace retinacast

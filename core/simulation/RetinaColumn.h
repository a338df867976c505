#pragma once

#include "simulation/SimulatedEye.h"

namespace retinacast {

/// The tissue that one A-scan passes through. Heights are in µm above the lower edge of Bruch's membrane.
struct RetinaColumn {
    double druseUm = 0;  ///< material between Bruch's membrane and the RPE
    double liftUm = 0;   ///< the part of that which is fluid or new vessels
    double rpeTopUm = 0; ///< where the RPE is lost, the top of bare Bruch's membrane
    double scarTopUm = 0;
    double depositTopUm = 0; ///< a fleck or debris
    double cleftTopUm = 0;   ///< fluid, vitelliform material or an optical gap
    double ezUm = 0;         ///< the band's centre, or where it would be
    double elmUm = 0;
    double outerNuclearTopUm = 0;
    double outerPlexiformTopUm = 0;
    double innerNuclearTopUm = 0;
    double innerPlexiformTopUm = 0;
    double ganglionTopUm = 0;
    double ilmUm = 0;
    double choroidUm = 0; ///< its thickness

    /// 1 where healthy and 0 where gone. A band counts as present from one half up.
    double rpe = 1, ez = 1, elm = 1, interdigitation = 1;
    double order = 1;        ///< the contrast between the inner layers
    double transmission = 0; ///< grey levels that the choroid gains
    double shade = 0;        ///< grey levels that fluid and scars take from the RPE and all below it
    double oedema = 0;       ///< 0 to 1
    double fovea = 0;        ///< 1 at the centre of the pit, or where it was
    double disc = 0;         ///< 1 inside the optic disc, where only the ILM exists
};

RetinaColumn columnAt(const SimulatedEye& eye, Point mm, double years);

} // namespace retinacast

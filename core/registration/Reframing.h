#pragma once

#include "registration/Registration.h"

namespace retinacast {

/// The same registration with its sides exchanged.
inline Registration reversed(Registration registration) {
    registration.movingToFixed = registration.movingToFixed.transform(&Affine::inverse);
    for (Landmark& landmark : registration.landmarks) {
        std::swap(landmark.fixed, landmark.moving);
    }
    return registration;
}

/// The same registration in other pixels of each side.
inline Registration withFrames(Registration registration, const Affine& fixedToNew, const Affine& movingToNew) {
    if (registration.movingToFixed) {
        registration.movingToFixed = *registration.movingToFixed * movingToNew.inverse();
    }
    for (Landmark& landmark : registration.landmarks) {
        landmark.moving = movingToNew(landmark.moving);
    }
    return withFixedFrame(std::move(registration), fixedToNew);
}

} // namespace retinacast

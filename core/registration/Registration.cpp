#include "registration/Registration.h"

#include "base/Parallel.h"
#include "registration/Matching.h"
#include "registration/Refinement.h"
#include "registration/Search.h"

namespace retinacast {
namespace {

// Pictures of different eyes reach an evidence of about 1.5 and a lead of 1.1; those of one eye, 4 to 15 and 2 to 8.
constexpr double leastEvidence = 3;
constexpr double leastDetailEvidence = 0.8;
constexpr double leastLead = 1.6; // over the best fit elsewhere
constexpr double elsewhereUm = 200;
constexpr double mostUncertaintyUm = 35;
constexpr double leastAgreeingShare = 0.6;
constexpr std::size_t fewestProposed = 6;
constexpr std::size_t mostProposed = 12;

/// The plausible fits, the best first.
std::vector<Alignment> candidatesFor(const Vessels& fixed, const Vessels& moving, const Progress& progress) {
    const std::vector<Affine> placements = searchPlacements(fixed, moving, progress.part(0, 0.5));
    std::vector<std::optional<Alignment>> refined(placements.size());
    parallelFor(
        static_cast<int>(placements.size()),
        [&](int index) {
            const auto place = static_cast<std::size_t>(index);
            refined[place] = refineAlignment(fixed, moving, placements[place]);
        },
        progress.part(0.5, 1));
    std::vector<Alignment> candidates;
    for (const auto& alignment : refined) {
        if (alignment && !implausibility(alignment->fixedToMoving)) {
            candidates.push_back(*alignment);
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Alignment::evidence);
    return candidates;
}

/// Whether the best fit is far better than chance, and than any fit elsewhere.
bool standsOut(const std::vector<Alignment>& candidates, const Vessels& fixed) {
    if (candidates.empty()) {
        return false;
    }
    const Alignment& best = candidates.front();
    const auto isRival = [&](const Alignment& other) {
        return leastLead * other.evidence() > best.evidence() &&
               separationUm(other.fixedToMoving, best.fixedToMoving, fixed) > elsewhereUm;
    };
    return best.evidence() >= leastEvidence && best.detailEvidence >= leastDetailEvidence &&
           std::ranges::none_of(candidates, isRival);
}

/// Landmarks in vessel pixels, if enough junctions, each on its own, bear the fit out.
std::optional<std::vector<Landmark>> confirmingLandmarks(const Vessels& fixed, const Vessels& moving,
                                                         const Affine& fixedToMoving) {
    std::vector<JunctionMatch> matches = matchJunctions(fixed, moving, fixedToMoving);
    const auto recognised = static_cast<double>(matches.size());
    const double toleranceUm = fixed.isSparse() ? 75 : 55;
    std::erase_if(matches, [=](const JunctionMatch& match) { return match.missUm > toleranceUm; });
    if (matches.size() < fewestProposed || static_cast<double>(matches.size()) < leastAgreeingShare * recognised) {
        return std::nullopt;
    }
    std::vector<Landmark> landmarks = wellSpread(std::move(matches), mostProposed);
    if (fitLandmarks(landmarks, vesselPixelSize, vesselPixelSize).problem) {
        return std::nullopt;
    }
    return landmarks;
}

} // namespace

Registration registerVessels(const Vessels& fixed, const Vessels& moving, const Progress& progress) {
    const std::vector<Alignment> candidates = candidatesFor(fixed, moving, progress.part(0, 0.8));
    if (!standsOut(candidates, fixed)) {
        return failedRegistration(
            Message("The vessels of the two pictures could not be matched. Check that both show the same "
                    "eye and that the pixel size is right, or place landmarks by hand."));
    }
    const Alignment best = fixed.isSparse() ? polished(fixed, moving, candidates.front()) : candidates.front();
    const auto landmarks = confirmingLandmarks(fixed, moving, best.fixedToMoving);
    if (!landmarks || best.uncertaintyUm > mostUncertaintyUm) {
        return failedRegistration(
            Message("The pictures share too few clear vessel branchings to be sure of the fit. Place "
                    "landmarks by hand."));
    }
    Registration registration;
    registration.movingToFixed = fixed.fromPicture.inverse() * best.fixedToMoving.inverse() * moving.fromPicture;
    registration.residualsUm = residualsUm(*landmarks, best.fixedToMoving.inverse(), vesselPixelSize);
    for (const Landmark& landmark : *landmarks) {
        registration.landmarks.push_back(
            {fixed.fromPicture.inverse()(landmark.fixed), moving.fromPicture.inverse()(landmark.moving)});
    }
    progress.report(1);
    return registration;
}

Registration registerPictures(const Picture& fixed, const Picture& moving, const Progress& progress) {
    Vessels fixedVessels;
    Vessels movingVessels;
    parallelFor(
        2, [&](int side) { (side == 0 ? fixedVessels : movingVessels) = findVessels(side == 0 ? fixed : moving); },
        progress.part(0, 0.5));
    return registerVessels(fixedVessels, movingVessels, progress.part(0.5, 1));
}

Registration registerByLandmarks(std::vector<Landmark> landmarks, PixelSize fixedSize, PixelSize movingSize) {
    LandmarkFit fit = fitLandmarks(landmarks, fixedSize, movingSize);
    Registration registration;
    registration.source = Registration::Source::Landmarks;
    registration.landmarks = std::move(landmarks);
    if (fit.problem) {
        registration.failure = explanationOf(*fit.problem);
    } else {
        registration.movingToFixed = fit.movingToFixed;
        registration.residualsUm = std::move(fit.residualsUm);
    }
    return registration;
}

Registration failedRegistration(Message reason) {
    Registration registration;
    registration.failure = std::move(reason);
    return registration;
}

std::optional<Message> caveatOf(const Registration& registration, PixelSize fixedSize, PixelSize movingSize) {
    if (!registration.ok()) {
        return Message("The pictures were not registered. %1", *registration.failure);
    }
    const LandmarkFit fit = fitLandmarks(registration.landmarks, fixedSize, movingSize);
    return fit.outlier.transform([&](std::size_t index) {
        return Message("Landmark %1 lies %2 µm from where the others put it.", index + 1,
                       std::lround(fit.leaveOneOutUm[index]));
    });
}

std::vector<Landmark> withFixedFrame(std::vector<Landmark> landmarks, const Affine& oldToNew) {
    for (Landmark& landmark : landmarks) {
        landmark.fixed = oldToNew(landmark.fixed);
    }
    return landmarks;
}

Registration withFixedFrame(Registration registration, const Affine& oldToNew) {
    if (registration.movingToFixed) {
        registration.movingToFixed = oldToNew * *registration.movingToFixed;
    }
    registration.landmarks = withFixedFrame(std::move(registration.landmarks), oldToNew);
    return registration;
}

} // namespace retinacast

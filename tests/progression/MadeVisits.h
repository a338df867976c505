#pragma once

#include "progression/Progression.h"

namespace retinacast::test {

inline constexpr std::chrono::sys_days firstDay{std::chrono::year(2020) / 3 / 2};

inline void clearRows(PackedMask& packed, int first, int end) {
    Mask mask = packed.unpacked();
    for (int row = first; row < end; ++row) {
        std::ranges::fill(mask.row(row), 0);
    }
    packed = mask;
}

inline void hideRows(Lesion& lesion, int first, int end) {
    clearRows(lesion.mask, first, end);
    clearRows(lesion.known, first, end);
}

/// A view 6 mm wide and 4 mm high, whose lesions are one rectangle, given in its pixels of 100 x 50 µm.
struct MadeView {
    int day = 0;
    int left = 10, top = 20, width = 20, height = 20;
    bool estimated = false;
    bool approved = false;

    View of(ViewKind kind) const {
        View view;
        view.acquisition.acquired = Timestamp{firstDay + std::chrono::days(day), {}, {}};
        view.grey = GreyImage(80, 60, 150);
        view.pixelSize = {100, 50};
        view.estimated = estimated;
        view.approved = approved;
        Mask mask(80, 60);
        for (int row = top; row < top + height; ++row) {
            for (int column = left; column < left + width; ++column) {
                mask(row, column) = 1;
                view.grey(row, column) = 20;
            }
        }
        for (const Measure measure : areaMeasures()) {
            if (kindOf(measure) == kind) {
                view.lesions[measure] = {mask, Mask(80, 60, 1)};
            }
        }
        return view;
    }

    VisitViews faf() const { return {std::make_shared<View>(of(ViewKind::Faf)), nullptr, {}}; }
    VisitViews oct() const { return {nullptr, std::make_shared<View>(of(ViewKind::Oct)), {}}; }
};

/// Each visit lies on the first by its entry of `placed`, or else exactly.
inline Progression madeProgression(const std::vector<VisitViews>& visits, std::vector<Placed> placed = {}) {
    placed.resize(visits.size());
    const auto placements = [&](ViewKind kind) {
        const auto first = std::ranges::find_if(visits, [&](const VisitViews& visit) { return visit.of(kind); });
        return Placements{first == visits.end() ? 0 : static_cast<std::size_t>(first - visits.begin()), placed};
    };
    return progressionOf(visits, placements(ViewKind::Faf), placements(ViewKind::Oct));
}

} // namespace retinacast::test

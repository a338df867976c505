#include "workflow/Belonging.h"

#include "archive/Packing.h"
#include "eye/Days.h"
#include "registration/DiscSide.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr std::size_t mostDiscsSought = 2;

struct FiledView {
    std::size_t visit = 0;
    ViewKind kind{};
    const View* view = nullptr;
};

/// Views that are tied to each other by matches, and so show one eye.
struct MatchedViews {
    std::vector<FiledView> views;
    int side = 0; ///< positive where the disc bears out the eye that they are filed under, negative for the other
    bool isConfirmed = false;

    std::size_t visits() const {
        return (views | std::views::transform(&FiledView::visit) | std::ranges::to<std::set>()).size();
    }

    bool has(ViewKind kind) const { return std::ranges::contains(views, kind, &FiledView::kind); }

    /// Of its own kind if there is one.
    const FiledView& nearestTo(const FiledView& other) const {
        return *std::ranges::min_element(views, {}, [&](const FiledView& each) {
            return std::pair(each.kind != other.kind, std::abs(daysBetween(each.view->acquisition.acquired->date,
                                                                           other.view->acquisition.acquired->date)));
        });
    }
};

/// With so many vessels, a failure to match says something of the eye, and not only of the picture.
bool showsManyVessels(const View& view) {
    constexpr std::size_t fewestPoints = 1000;
    return view.vesselPicture && !view.vesselPicture->vessels()->isSparse() &&
           view.vesselPicture->vessels()->centreLines.size() >= fewestPoints;
}

void joinWhere(std::vector<MatchedViews>& groups, const auto& areTied) {
    for (std::size_t first = 0; first < groups.size(); ++first) {
        for (std::size_t second = first + 1; second < groups.size(); ++second) {
            if (areTied(groups[first], groups[second])) {
                groups[first].views.append_range(groups[second].views);
                groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(second));
                second = first; // it may now be tied to one that was passed
            }
        }
    }
}

/// The largest first.
std::vector<MatchedViews> matchedViewsOf(const Progression& eye, Matches& matches, const Progress& progress) {
    std::vector<MatchedViews> groups;
    for (std::size_t index = 0; index < eye.visits.size(); ++index) {
        for (const ViewKind kind : bothViewKinds) {
            if (const View* view = eye.visits[index].of(kind)) {
                groups.push_back({{{index, kind, view}}});
            }
        }
    }
    const auto isPlaced = [&](const FiledView& each) { return eye.frame(each.kind).visits[each.visit].has_value(); };
    const auto areKnownToMatch = [&](const FiledView& one, const FiledView& other) {
        const std::optional<Registration> byPerson = matches.byPerson(*one.view, *other.view);
        return (byPerson && byPerson->ok()) ||
               (one.kind == other.kind ? isPlaced(one) && isPlaced(other)
                                       : one.visit == other.visit && eye.visits[one.visit].fafToOct.has_value());
    };
    joinWhere(groups, [&](const MatchedViews& first, const MatchedViews& second) {
        return std::ranges::any_of(first.views, [&](const FiledView& one) {
            return std::ranges::any_of(second.views, std::bind_front(areKnownToMatch, one));
        });
    });
    // Placing tries only a few pairs, and none across the two kinds. Each group gets a chance with the largest, and
    // with the one before it.
    std::ranges::stable_sort(groups, std::greater(), &MatchedViews::visits);
    joinWhere(groups, [&](const MatchedViews& first, const MatchedViews& second) {
        const FiledView& moving = second.views.front();
        const FiledView& fixed = first.nearestTo(moving);
        return (&first == groups.data() || &first + 1 == &second) && fixed.visit != moving.visit &&
               matches.between(*fixed.view, *moving.view, progress).ok();
    });
    std::ranges::stable_sort(groups, std::greater(), &MatchedViews::visits);
    return groups;
}

int sideOf(const MatchedViews& group, const EyeHistory& filedUnder, const DiscSides& sides) {
    for (const FiledView& each : group.views | std::views::take(mostDiscsSought)) {
        const Eye seen = each.view->vesselPicture
                             ? sides(filedUnder.visits[each.visit].record.key, each.kind, *each.view->vesselPicture)
                             : Eye::Unknown;
        if (seen != Eye::Unknown) {
            return seen == filedUnder.eye ? 1 : -1;
        }
    }
    return 0;
}

/// All that is filed under one eye.
class FiledEye {
public:
    FiledEye(const EyeHistory& history, const std::set<SeriesKey>& confirmed, Matches& matches, const DiscSides& sides,
             const Progress& progress)
        : m_history(&history), m_groups(matchedViewsOf(history.progression, matches, progress)) {
        for (MatchedViews& group : m_groups) {
            group.isConfirmed = std::ranges::any_of(group.views, [&](const FiledView& each) {
                return each.view->series && confirmed.contains(*each.view->series);
            });
            group.side = group.isConfirmed ? 1 : sideOf(group, history, sides);
        }
    }

    /// The views that can stand for the eye; null when none can.
    const MatchedViews* anchor() const {
        const std::vector<const MatchedViews*> rest = candidates();
        if (const MatchedViews* most = majorityOf(rest)) {
            return most->side >= 0 ? most : nullptr;
        }
        const auto borneOut = std::ranges::find(rest, 1, &MatchedViews::side);
        return borneOut != rest.end() ? *borneOut : rest.size() == 1 && rest[0]->side == 0 ? rest[0] : nullptr;
    }

    std::vector<Finding> strays(const MatchedViews* fellow, Matches& matches, const Progress& progress) const {
        std::vector<Finding> found;
        std::vector<const MatchedViews*> rest;
        for (const MatchedViews& group : m_groups) {
            const FiledView& own = group.views.front();
            const bool isFellows = fellow != nullptr && mayBeOf(*fellow, group) &&
                                   matches.byProgram(*fellow->nearestTo(own).view, *own.view, progress).ok();
            if (!isFellows && !isOfOtherSide(group)) {
                rest.push_back(&group);
                continue;
            }
            for (const FiledView& each : group.views) {
                found.push_back(findingOn(each, isFellows ? Suspicion::FellowEye : Suspicion::OtherEye, true));
            }
        }
        for (const MatchedViews* group : rest) {
            for (const FiledView& each : group->isConfirmed ? std::vector<FiledView>() : group->views) {
                addDoubts(found, each, *group, rest);
            }
        }
        return found;
    }

private:
    /// Of two visits or more, and of more than any other.
    static const MatchedViews* majorityOf(const std::vector<const MatchedViews*>& groups) {
        const std::size_t runnerUp = groups.size() > 1 ? groups[1]->visits() : 1;
        return !groups.empty() && groups.front()->visits() > runnerUp ? groups.front() : nullptr;
    }

    /// The disc alone decides nothing, since a mirrored picture has it on the other side too.
    bool isOfOtherSide(const MatchedViews& group) const {
        return group.side < 0 && std::ranges::any_of(
                                     m_groups,
                                     [&](const MatchedViews& other) {
                                         return other.side > 0 || (other.side == 0 && other.visits() >= group.visits());
                                     });
    }

    std::vector<const MatchedViews*> candidates() const {
        std::vector<const MatchedViews*> rest;
        for (const MatchedViews& group : m_groups) {
            if (!isOfOtherSide(group)) {
                rest.push_back(&group);
            }
        }
        return rest;
    }

    /// Whether there is a reason to try it on the fellow eye.
    bool mayBeOf(const MatchedViews& fellow, const MatchedViews& group) const {
        const MatchedViews* most = majorityOf(candidates());
        if (group.side != 0 || most != nullptr) {
            return group.side < 0 || (group.side == 0 && &group != most);
        }
        return (m_groups.size() > 1 || fellow.visits() > 1) && showsManyVessels(*group.views.front().view);
    }

    void addDoubts(std::vector<Finding>& found, const FiledView& each, const MatchedViews& group,
                   const std::vector<const MatchedViews*>& rest) const {
        const MatchedViews* most = majorityOf(rest);
        const auto isRival = [&](const MatchedViews* other) { return other != &group && other->has(each.kind); };
        const auto isClearRival = [&](const MatchedViews* other) {
            return isRival(other) && showsManyVessels(*other->nearestTo(each).view);
        };
        if (most != nullptr && isRival(most)) {
            found.push_back(findingOn(each, Suspicion::Unmatched, true));
        } else if (most != &group && std::ranges::any_of(rest, isRival)) {
            const bool isContested = showsManyVessels(*each.view) && std::ranges::any_of(rest, isClearRival);
            found.push_back(findingOn(each, isContested ? Suspicion::Contested : Suspicion::Unmatched, false));
        } else if (group.side < 0) {
            found.push_back(findingOn(each, Suspicion::DiscSide, false));
        }
    }

    static Message wordsOn(Suspicion suspicion, bool isLeftOut, const Message& picture) {
        switch (suspicion) {
        case Suspicion::FellowEye:
            return Message("%1 shows the patient's other eye, by its vessels, and is left out.", picture);
        case Suspicion::OtherEye:
            return Message("%1 is left out: it does not match this eye, and has its disc on the wrong side.", picture);
        case Suspicion::Contested:
            return Message("%1 does not match another visit's. One of them may be of another eye.", picture);
        case Suspicion::DiscSide:
            return Message("%1 has its disc on the wrong side. It may be of the other eye, or mirrored.", picture);
        default:
            return isLeftOut ? Message("%1 does not match the eye's other visits, and is left out. It may be poor, "
                                       "wrongly scaled or of another eye.",
                                       picture)
                             : Message("%1 could not be matched to the other visits.", picture);
        }
    }

    Finding findingOn(const FiledView& each, Suspicion suspicion, bool isLeftOut) const {
        const Message picture = each.kind == ViewKind::Faf ? Message("The FAF") : Message("The OCT");
        return {m_history->visits[each.visit].record.key, suspicion, wordsOn(suspicion, isLeftOut, picture),
                each.view->series, isLeftOut};
    }

    const EyeHistory* m_history;
    std::vector<MatchedViews> m_groups;
};

void dropSeries(VisitRecord& visit, ViewKind kind) {
    (kind == ViewKind::Faf ? visit.faf : visit.scan).reset();
    std::erase_if(visit.values, [&](const auto& value) { return kindOf(value.first) == kind; });
    std::erase_if(visit.approvals, [&](const auto& approval) {
        return factsOf(approval.first).series == kind || factsOf(approval.first).onto == kind;
    });
}

} // namespace

Eye tracedDiscSide(VisitKey, ViewKind, const VesselPicture& picture) {
    return eyeFromDiscSide(*picture.vessels());
}

DiscSides keptDiscSides(const Archive& archive) {
    return [archive](VisitKey visit, ViewKind kind, const VesselPicture& picture) {
        const std::string name = kind == ViewKind::Faf ? "disc-side-of-faf" : "disc-side-of-scan";
        Eye side{};
        if (const std::optional<std::string> kept = archive.derived(visit, name, picture.fingerprint())) {
            unpack(*kept, side);
        } else {
            side = tracedDiscSide(visit, kind, picture);
            archive.keepDerived(visit, name, picture.fingerprint(), packed(side));
        }
        return side;
    };
}

std::vector<Finding> straysAmong(std::span<const EyeHistory> eyes, const std::set<SeriesKey>& confirmed,
                                 Matches& matches, const DiscSides& sides, const Progress& progress) {
    std::vector<FiledEye> filed;
    for (const EyeHistory& eye : eyes) {
        filed.emplace_back(eye, confirmed, matches, sides, progress);
    }
    std::vector<Finding> strays;
    for (std::size_t index = 0; index < filed.size(); ++index) {
        const MatchedViews* fellow = filed.size() == 2 ? filed[1 - index].anchor() : nullptr;
        strays.append_range(filed[index].strays(fellow, matches, progress));
    }
    return strays;
}

const Finding* leftOutStrayOf(const PatientHistory& history, VisitKey visit) {
    const auto stray = std::ranges::find_if(history.strays,
                                            [=](const Finding& each) { return each.isLeftOut && each.visit == visit; });
    return stray != history.strays.end() ? &*stray : nullptr;
}

VisitRecord withoutStrays(VisitRecord visit, std::span<const Finding> strays) {
    for (const Finding& stray : strays) {
        if (stray.isLeftOut && stray.visit == visit.key) {
            dropSeries(visit, stray.series == visit.faf ? ViewKind::Faf : ViewKind::Oct);
        }
    }
    return visit;
}

void noteStrays(PatientHistory& history) {
    for (const Finding& stray : history.strays) {
        const VisitRecord& visit = *std::ranges::find(history.asStored, stray.visit, &VisitRecord::key);
        if (stray.isLeftOut) {
            history.leftOut.push_back({visit, stray.words, {}});
        } else if (const auto eye = std::ranges::find(history.eyes, visit.eye, &EyeHistory::eye);
                   eye != history.eyes.end() && stray.suspicion != Suspicion::Unmatched) {
            eye->doubts.push_back(stray);
        }
    }
}

Prognosed unlessContested(Prognosed prognosis, const EyeHistory& eye) {
    const auto contestsStart = [&](const Finding& doubt) {
        return doubt.suspicion == Suspicion::Contested &&
               doubt.series == eye.visits[prognosis->visit].record.analysed(kindOf(prognosis->measure));
    };
    if (prognosis && std::ranges::any_of(eye.doubts, contestsStart)) {
        return std::unexpected(Message("There is no prognosis, since the pictures may not all be of one eye."));
    }
    return prognosis;
}

VisitWork workAs(const Archive& archive, const VisitRecord& visit) {
    VisitWork work = archive.work(visit.key);
    for (const ViewKind kind : bothViewKinds) {
        if (!visit.analysed(kind)) {
            dropSeries(work.record, kind);
            std::erase_if(work.parts, [&](const auto& part) {
                return factsOf(part.first).series == kind || factsOf(part.first).onto == kind;
            });
        }
    }
    return work;
}

} // namespace retinacast

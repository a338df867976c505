#pragma once

#include "base/Message.h"

#include <array>
#include <utility>

namespace retinacast {

/// Only the program's own results are ever computed again.
enum class Author { Program, File, Person };

enum class ViewKind { Faf, Oct };

inline constexpr std::array bothViewKinds{ViewKind::Faf, ViewKind::Oct};

/// What is stored of an analysis, and approved one by one. workflow/Stages.cpp makes, stores and restores each.
enum class Part { Lines, Registration, Lesion };

/// Each needs only those before it.
inline constexpr std::array allParts{Part::Lines, Part::Registration, Part::Lesion};

struct PartFacts {
    std::string_view name; ///< in the archive and in exported files
    ViewKind series;       ///< what it belongs to, and follows wherever that is moved
    ViewKind onto;         ///< the other series of a part that joins two
    Message title;
    Message checkFirst;

    // For the log.
    std::array<Message, 3> made; ///< by Author
    Message givenUp;
    Message approved; ///< its arguments are the part's measures
    Message withdrawn;
    Message restored;
};

inline const PartFacts& factsOf(Part part) {
    static const std::array<PartFacts, allParts.size()> table{{
        {"lines",
         ViewKind::Oct,
         ViewKind::Oct,
         Message("Lines"),
         Message("The visit is not approved yet. Check the lines, then approve it."),
         {Message("Had the lines found."), Message("Took the lines from a file."), Message("Corrected the lines.")},
         Message("Gave up the corrections of the lines."),
         Message("Approved the lines, with %1 mm² of EZ loss and %2 mm² of RPE loss."),
         Message("Withdrew the approval of the lines."),
         Message("Restored an earlier version of the lines.")},
        {"registration",
         ViewKind::Faf,
         ViewKind::Oct,
         Message("Registration"),
         Message("The visit is not approved yet. Check the registration, then approve it."),
         {Message("Had the FAF registered."), Message("Took the landmarks from a file."),
          Message("Placed the landmarks.")},
         Message("Gave up the placed landmarks."),
         Message("Approved the registration."),
         Message("Withdrew the approval of the registration."),
         Message("Restored an earlier version of the registration.")},
        {"lesion",
         ViewKind::Faf,
         ViewKind::Faf,
         Message("Lesion"),
         Message("The visit is not approved yet. Check the lesion, then approve it."),
         {Message("Had the lesion proposed."), Message("Took the lesion from a file."),
          Message("Corrected the lesion.")},
         Message("Gave up the corrections of the lesion."),
         Message("Approved the lesion, with %1 mm² of DDAF and %2 mm² of QDAF."),
         Message("Withdrew the approval of the lesion."),
         Message("Restored an earlier version of the lesion.")},
    }};
    return table.at(std::to_underlying(part));
}

inline std::string_view nameOf(Part part) {
    return factsOf(part).name;
}

} // namespace retinacast

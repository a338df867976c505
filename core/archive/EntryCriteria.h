#pragma once

#include "archive/Archive.h"

// The rules by which trials take in eyes. The functions throw as those of Archive do.
namespace retinacast {

/// In mm², foci, mm, whole years, logMAR and entries of the record. The first three are of DDAF.
enum class Criterion { Area, Lesions, Diameter, Age, Acuity, Variants };

inline constexpr std::array allCriteria{Criterion::Area, Criterion::Lesions, Criterion::Diameter,
                                        Criterion::Age,  Criterion::Acuity,  Criterion::Variants};

std::string_view nameOf(Criterion criterion); ///< area, lesions, diameter, age, acuity or variants
Message titleOf(Criterion criterion);         ///< with its unit

/// Both belong to what is allowed.
struct EntryLimits {
    std::optional<double> least = {};
    std::optional<double> most = {};

    bool operator==(const EntryLimits&) const = default;
};

struct EntryCriteria {
    std::string name;
    std::chrono::year_month_day date;        ///< of the protocol or its amendment
    std::map<Criterion, EntryLimits> limits; ///< only those with a least or a most

    bool operator==(const EntryCriteria&) const = default;
};

/// A limit as a person types it: a number with a point or a comma, or an acuity as the record takes it. Nothing for an
/// empty text. Throws InputError.
std::optional<double> limitIn(Criterion criterion, const std::string& typed);

/// Tidied. Throws an InputError that says what is wrong with them.
EntryCriteria checked(EntryCriteria criteria);

/// The name, the date and each limit, as the log has them.
Message wordsOn(const EntryCriteria& criteria);

/// By name.
std::vector<EntryCriteria> entryCriteriaOf(const Archive& archive);

/// Adds, changes or removes one set, and logs what it was. Throws EditConflict unless the archive still has `before`.
void changeCriteria(const Archive& archive, const std::optional<EntryCriteria>& before,
                    const std::optional<EntryCriteria>& after);

} // namespace retinacast

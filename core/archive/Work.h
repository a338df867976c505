#pragma once

#include "archive/Records.h"

// Analyses as the archive holds them. workflow/StoredVisit.h turns them into an Analysis and back.
namespace retinacast {

/// What made a result. A correction keeps the provenance of what it corrects.
struct Provenance {
    std::string inputs;  ///< the SHA-256 of each series it was made from
    std::string model;   ///< the model file's name and SHA-256; empty where no network ran
    std::string version; ///< of the program

    bool operator==(const Provenance&) const = default;
};

struct Work {
    std::string hash; ///< SHA-256 of the content; a VisitChange may leave it empty
    Author author = Author::Program;
    Provenance provenance;
    double doubt = 0; ///< 0 to 1
    bool failed =
        false; ///< a registration without a result, a FAF that cannot be graded, or lines that must be found again
    Signature saved;
    std::optional<Signature> approval;

    Values values; ///< an approval is of these very figures

    std::shared_ptr<const std::string> content;

    /// Made, loaded or approved by a person, so the program cannot make it again.
    bool isPersons() const { return author != Author::Program || approval; }

    /// Whether an approval of this work holds for `now`, which shows the same areas or none.
    bool coversValuesOf(const Work& now) const;

    /// The same content, maker and figures, and approved or not alike.
    bool isSameAs(const Work& other) const;
};

/// A state that a part has or had. These are kept: each one that was approved, with the program's proposal before it,
/// each that is pinned, and the latest of each kind of author.
struct Version {
    VersionKey key{};
    Part part{};
    bool isCurrent = false;
    bool isPinned = false; ///< it was set aside for other work, not edited into it
    Work work;
};

/// A visit with the work on its two series, as of one moment.
struct VisitWork {
    VisitRecord record;
    std::map<Part, Work> parts;
    std::string scanHash; ///< of the stored series; empty when it is lacking
    std::string fafHash;
};

/// The whole state that a visit should have. The archive finds what differs, and signs and logs that.
struct VisitChange {
    VisitKey visit{};
    std::int64_t revision = 0;          ///< on which the change was made
    std::map<Part, Work> parts;         ///< one that is left out is given up; of `approval`, only its presence counts
    std::optional<ScanSpacing> spacing; ///< of the scan
    ScaleSource scaleSource = ScaleSource::Unknown;
    std::string analysedWith; ///< names the models and the version when nothing is left to run; otherwise empty
    std::optional<DarknessThresholds> protocol = {}; ///< a new one for all visits of the eye
    bool setsAside = false; ///< its parts are no edits of those that they replace, so these are kept
};

} // namespace retinacast

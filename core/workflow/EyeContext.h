#pragma once

#include "archive/Archive.h"
#include "progression/Matches.h"
#include "workflow/FafAnalysis.h"
#include "workflow/Models.h"

namespace retinacast {

/// What an archive knows about one visit's FAF besides its lesion: the network's reading of it, and what the eye's
/// other visits say. Both are kept among the archive's derived results, until anything that they rest on changes.
class EyeContext {
public:
    EyeContext(Archive archive, VisitRecord visit, Models models);

    /// With the eye's protocol, and with the reading and the rest of the context as far as they are kept.
    FafAnalysis recalled(const FafAnalysis& faf) const;

    /// Differs whenever the context may.
    std::string inputsOfContext() const;

    /// Whether the context is kept for the eye's visits as they are now.
    bool isKept() const;

    /// With the reading and the context, made and kept if need be. The lesion stays as it is. It may find and save the
    /// lines of another visit. Throws InputError and Cancelled.
    FafAnalysis found(const FafAnalysis& faf, const Progress& progress) const;

private:
    std::string inputsOfReading(const VisitRecord& visit) const;

    std::optional<FafReading> keptReading(const VisitRecord& visit) const;
    FafReading readingOf(const VisitRecord& visit, const Picture& picture) const;
    std::optional<NeighbouringDdaf> ddafOf(const VisitRecord& other, const VisitViews& own, Matches& matches,
                                           const Progress& progress) const;
    std::optional<Point> foveaFrom(const VisitRecord& scanned, const VisitViews& own, Matches& matches,
                                   const Progress& progress) const;

    Archive m_archive;
    VisitRecord m_visit;
    Models m_models;
    std::vector<VisitRecord> m_neighbours; ///< the nearest with a FAF before and after, if there are both
    std::vector<VisitRecord> m_scanned;    ///< the nearest with a raster, for a visit without one
    std::vector<Match> m_personsMatches;
};

} // namespace retinacast

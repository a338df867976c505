#pragma once

#include "progression/Views.h"
#include "registration/Reframing.h"

namespace retinacast {

/// The registration of two series of different visits, in the pixels of their views.
struct Match {
    SeriesKey fixed{};
    SeriesKey moving{};
    std::string inputs; ///< all that the program's match depends on; empty for a person's
    Registration registration;

    bool isPersons() const { return registration.source == Registration::Source::Landmarks; }
};

/// What is known of how a patient's pictures lie on each other. It remembers what it has to work out.
class Matches {
public:
    Matches() = default;
    explicit Matches(std::vector<Match> stored);

    /// The fit of a person's landmarks between the two, whichever way round they were placed.
    std::optional<Registration> byPerson(const View& fixed, const View& moving) const;

    /// By the vessels. Throws Cancelled.
    Registration byProgram(const View& fixed, const View& moving, const Progress& progress = {});

    /// Matches each of these visits to the first, tracing the vessels of several side by side. Throws Cancelled.
    void matchAhead(std::span<const VisitViews> visits, const Progress& progress);

    /// The match that counts: a person's, or else the program's.
    Registration between(const View& fixed, const View& moving, const Progress& progress = {});

    const std::vector<Match>& persons() const { return m_persons; }
    const std::vector<Match>& unstored() const { return m_unstored; } ///< what byProgram had to work out

    /// Whether a person has laid a picture of this visit on another visit's.
    bool isPlacedByPerson(const VisitViews& visit) const;

    /// Lets registrations of other visits go by way of this one, if a person has matched it.
    void addWaypoint(const VisitViews& visit);
    const std::vector<VisitViews>& waypoints() const { return m_waypoints; }

private:
    using Pair = std::pair<const View*, const View*>; ///< the fixed one first

    bool knows(const View& fixed, const View& moving) const;
    std::vector<Pair> unmatchedToFirst(std::span<const VisitViews> visits) const;

    std::vector<Match> m_persons;
    std::map<std::pair<SeriesKey, SeriesKey>, Match> m_programs;
    std::vector<Match> m_unstored;
    std::vector<VisitViews> m_waypoints;
};

/// Whether two lists of people's matches have the same landmarks between the same series.
bool areSame(std::span<const Match> first, std::span<const Match> second);

} // namespace retinacast

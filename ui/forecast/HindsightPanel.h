#pragma once

#include "cohort/FollowUps.h"
#include "state/HistoryLoader.h"

#include <QWidget>

class QLabel;

namespace retinacast {

/// Scores a forecast against the eye's later visit, beside both simple guesses and the prognosis of that time.
/// Hidden while there is no such visit.
class HindsightPanel : public QWidget {
    Q_OBJECT

public:
    explicit HindsightPanel(Session& session);

    /// Call after each change of the session. `forecast` is the one to score, or null.
    void showForecast(const Forecast* forecast);

    /// Null unless this horizon's follow-up has been found and can be compared.
    const FollowUp* followUpFor(const Forecast* forecast) const;

Q_SIGNALS:
    void followUpsChanged();

private:
    /// What the follow-ups were found from. The pointers keep their values alive, so that equal means unchanged.
    struct Inputs {
        std::shared_ptr<const OctLesions> measurements;
        std::shared_ptr<const FafAnalysis> faf;
        bool linesApproved = false;
        std::vector<int> horizonsMonths = {};

        bool operator==(const Inputs&) const = default;
    };

    const FollowUp* find(const Forecast* forecast) const;
    void searchIfStale();

    void askForPrognosis(const FollowUp& followUp);
    void showScores(const Forecast& forecast, const FollowUp& followUp);

    Session& m_session;
    std::optional<Inputs> m_inputs;
    std::vector<VisitRecord> m_otherVisits; ///< of the eye, as they were at that time
    std::vector<Match> m_personsMatches;    ///< the same

    std::vector<FollowUp> m_followUps;
    std::optional<std::tuple<HistoryLoader::Shared, VisitKey, Measure, int>> m_prognosisInputs;
    Map m_prognosis; ///< empty until it is known, and when there was none
    QLabel* m_heading;
    QWidget* m_table;
    std::vector<QLabel*> m_cells; ///< row by row
    QLabel* m_note;
};

} // namespace retinacast

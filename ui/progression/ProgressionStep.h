#pragma once

#include "state/HistoryLoader.h"
#include "steps/Step.h"

class QActionGroup;
class QStackedWidget;

namespace retinacast {

class EyeTrend;
class MatchRepair;
class TrendLegend;
class VisitComparison;

/// Both eyes of the open visit's patient over time, and any two visits compared.
class ProgressionStep : public Step {
    Q_OBJECT

public:
    explicit ProgressionStep(Session& session);

    Status status() const override;

private:
    QWidget* makeTools();
    void take(const HistoryLoader::Shared& history);
    void showMeasure();
    void step(int visits);
    std::pair<const EyeHistory*, std::size_t> chosenVisit() const; ///< the eye may be null

    HistoryLoader::Shared m_history;
    std::optional<PatientKey> m_patient; ///< for whom the measure and the mode were chosen
    std::optional<Measure> m_chosen;     ///< until the user chooses, each eye shows its leading one
    std::array<EyeTrend*, 2> m_eyes;
    TrendLegend* m_legend;
    VisitComparison* m_comparison;
    QStackedWidget* m_modes;
    QActionGroup* m_measures;
    QAction* m_bothEyes = nullptr;
    MatchRepair* m_repair;
};

} // namespace retinacast

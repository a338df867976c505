#pragma once

#include "state/Session.h"
#include "workflow/ForecastRate.h"

#include <QWidget>

class QActionGroup;
class QLabel;

namespace retinacast {

class HindsightPanel;
struct FollowUp;

/// The forecasts' figures, where they come from, and the choice of what the views show of them.
class ForecastPanel : public QWidget {
    Q_OBJECT

public:
    enum class Overlay { Growth, Outlines, Probability, Winner };

    /// The actions go into `menu`.
    ForecastPanel(Session& session, QMenu* menu);

    Overlay overlay() const { return m_overlay; }

    /// The horizon to explain. Null unless it is fresh and was not withheld.
    const Forecast* chosen() const;

    /// Of that horizon, or null.
    const FollowUp* followUp() const;

    /// Of a fresh forecast that was not withheld. Valid until the analysis changes.
    const PredictedGrowth& growthOf(const Forecast& forecast) const;

Q_SIGNALS:
    void choiceChanged();

private:
    struct Horizon {
        QAction* action = nullptr;
        QLabel* area = nullptr;
        QLabel* note = nullptr;
        QWidget* row = nullptr;
    };

    QWidget* makeOverlayRow(QMenu* menu);
    void addHorizon();
    void refresh();
    void showMeasured(const Analysis& analysis);
    void showHorizons(std::span<const Forecast> forecasts, bool stale);
    QString stateText() const;

    Session& m_session;
    Overlay m_overlay = Overlay::Growth;
    std::optional<std::size_t> m_chosen; ///< the latest horizon until the user chooses
    mutable std::map<const Forecast*, PredictedGrowth> m_growths;
    mutable std::pair<std::shared_ptr<const void>, std::shared_ptr<const void>> m_growthsRestOn;
    QMenu* m_horizonMenu;
    QActionGroup* m_horizonGroup;
    std::vector<Horizon> m_horizons;
    QWidget* m_horizonRows;
    QLabel* m_ddaf;
    QLabel* m_rpeLoss;
    QLabel* m_projection;
    QLabel* m_state;
    QLabel* m_provenance;
    QLabel* m_rate;
    HindsightPanel* m_hindsight;
    QLabel* m_notes;
    QWidget* m_settings = nullptr;
};

/// A colour for each member of an ensemble, in the map of which one wins.
QColor memberColour(std::size_t index);

} // namespace retinacast

#pragma once

#include "state/HistoryLoader.h"
#include "views/ImageView.h"

#include <QTimer>

class QComboBox;
class QTreeWidget;

namespace retinacast {

class BScanSeries;

/// Any two visits of an eye: in the first one's frame above the table of its visits, or as B-scans of one place.
class VisitComparison : public QWidget {
    Q_OBJECT

public:
    enum class Mode { SideBySide, Flicker, BScans };

    explicit VisitComparison(Session& session);

    /// Null empties it. The chosen visits are kept as far as the history still has them.
    void display(HistoryLoader::Shared history, Measure measure);
    void setMode(Mode mode);

    /// Moves the second visit by this many.
    void step(int visits);
    void showOtherEye();
    void openSecondVisit();
    std::pair<const EyeHistory*, std::size_t> secondVisit() const; ///< the eye is null when there is none

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Shown {
        QImage image;
        std::optional<PixelSize> pixelSize;
        bool estimated = false;
        Drawing outline;
        Captions captions;
    };

    const EyeHistory* eye() const;
    const Trend& listedTrend() const;
    void listVisits();
    void fillTable();
    Shown shownOf(const QComboBox& choice) const;
    void prepare();
    void showPictures();

    Session& m_session;
    HistoryLoader::Shared m_history;
    Measure m_measure = Measure::Ddaf;
    QComboBox* m_eye;
    std::array<QComboBox*, 2> m_choices;
    std::array<ImageView*, 2> m_views;
    std::array<Shown, 2> m_shown;
    QTreeWidget* m_table;
    QWidget* m_pictures;
    BScanSeries* m_bscans;
    QTimer m_flicker{this};
    Mode m_mode = Mode::SideBySide;
    bool m_secondsTurn = false;
};

} // namespace retinacast

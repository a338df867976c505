#pragma once

#include "state/HistoryLoader.h"
#include "views/ImageView.h"

class QSlider;

namespace retinacast {

/// The B-scan of a visit that lies nearest to a level line of the common frame.
struct MatchedBScan {
    int bscan = 0;
    Range ascans;        ///< where the line's ends fall; they may lie outside the scan
    double apartUm = 0;  ///< the greatest distance between the B-scan and the line
    bool covers = false; ///< the visit's raster reaches the line's middle
};

/// `row` is one of the frame's. Nothing for a visit whose scan does not lie in the frame.
std::optional<MatchedBScan> bscanAt(const Progression& progression, std::size_t visit, double row);

/// One place of the retina in the B-scans of two visits, beside a map that shows where it is. The scans are loaded in
/// the background.
class BScanSeries : public QWidget {
    Q_OBJECT

public:
    explicit BScanSeries(Session& session);

    /// The visits are given by their places in the eye's history. A null history empties it.
    void display(HistoryLoader::Shared history, Eye shown, std::optional<std::array<std::size_t, 2>> visits);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct LoadedScan {
        std::shared_ptr<const Scan> scan;
        std::shared_ptr<const Segmentation> lines;
    };

    class PlaceTool : public PointerTool {
    public:
        explicit PlaceTool(BScanSeries& series) : m_series(series) {}
        void press(const PointerEvent& event) override { drag(event); }
        void drag(const PointerEvent& event) override { m_series.moveTo(event.at.y); }
        bool onlyPoints() const override { return true; }

    private:
        BScanSeries& m_series;
    };

    const EyeHistory* eye() const { return m_history && m_visits ? m_history->find(m_eye) : nullptr; }
    double rowsPerBScan() const;
    double row() const;
    void moveTo(double row);
    void showMap();
    void showPlace();
    void showBScan(ImageView& view, std::size_t visit);
    void loadWhatIsMissing();

    Session& m_session;
    HistoryLoader::Shared m_history;
    Eye m_eye = Eye::Unknown;
    std::optional<std::array<std::size_t, 2>> m_visits;
    std::map<std::size_t, std::expected<LoadedScan, QString>> m_scans; ///< by the visit's place
    std::optional<std::size_t> m_loading;
    ImageView* m_map;
    QSlider* m_place; ///< counts the B-scans of the frame's reference
    std::array<ImageView*, 2> m_views;
    PlaceTool m_tool{*this};
};

} // namespace retinacast

#pragma once

#include "views/SessionView.h"

namespace retinacast {

/// The B-scan at the cursor with its lines. Doubtful stretches are dotted, and ribbons mark where a band is lost.
class BScanView : public SessionView {
    Q_OBJECT

public:
    struct Options {
        std::optional<Boundary> highlighted = {};
        bool deviceLines = false;
        bool shadedSlab = true; ///< the slab of the session's display, while that asks for it
        bool doubtLane = false;
    };

    explicit BScanView(Session& session, Options options);

    void setOptions(const Options& options);

    /// Shows these lines in place of the session's, while a gesture lasts.
    void preview(std::optional<Segmentation> lines);

    std::optional<Point> toScan(Point inPicture) const override;

private:
    void refresh(bool newScan) override;
    void showCursor() override;
    void showBScan();
    void showLines();

    Options m_options;
    std::optional<Segmentation> m_preview;
    std::weak_ptr<const Scan> m_shownScan;
    int m_shownBScan = -1;
    bool m_framed = false;
};

/// Shows any B-scan with its lines in a small view that follows no cursor.
void showBScanIn(ImageView& view, const Scan& scan, const Segmentation& lines, int bscan);

/// The runs of indices below `count` for which `holds` is true, from pixel edge to pixel edge.
std::vector<std::pair<double, double>> runsWhere(int count, const std::function<bool(int)>& holds);

} // namespace retinacast

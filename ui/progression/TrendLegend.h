#pragma once

#include "progression/Timeline.h"

namespace retinacast {

/// Explains the colours of the pictures in one row, and the marks of the charts below it.
class TrendLegend : public QWidget {
    Q_OBJECT

public:
    /// Null empties it.
    void display(std::shared_ptr<const TrendCharts> charts);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const TrendCharts> m_charts;
};

} // namespace retinacast

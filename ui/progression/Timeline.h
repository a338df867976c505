#pragma once

#include "report/TrendChart.h"
#include "state/HistoryLoader.h"

#include <QWidget>

namespace retinacast {

/// The report's charts in a widget's font and colours.
double pixelsPerPointOf(const QWidget& widget);
ChartStyle chartStyleOf(const QWidget& widget);

/// The measure by which a visit is shown: the wanted one, or else the atrophy in its other kind of picture.
Measure measureShownAt(const EyeHistory& eye, std::size_t visit, Measure wanted);

/// An eye's visits as thumbnails above their places on its chart. One is selected, by a click or the arrow keys.
class Timeline : public QWidget {
    Q_OBJECT

public:
    struct Contents {
        HistoryLoader::Shared history;
        const EyeHistory* eye = nullptr; ///< null empties it
        Measure measure = Measure::Ddaf;
        std::shared_ptr<const TrendCharts> charts;
        std::size_t subject = 0;
        double sideUm = 0; ///< of the pictures
    };

    Timeline();

    /// The selected visit is kept if the eye still has it; otherwise it is the latest that has the measure.
    void display(Contents contents);
    const Contents& contents() const { return m_contents; }

    std::size_t selected() const { return m_selected; }
    void step(int visits);

    /// Of each visit's thumbnail. They are as near to their dates as they can be without overlapping.
    std::vector<QRectF> places() const;

Q_SIGNALS:
    void selectedChanged();
    void chosen(retinacast::VisitKey visit); ///< by a double click or Return

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    double thumbnailSide() const;
    QRectF chartBox() const; ///< in points
    double xOfVisit(std::size_t visit) const;
    bool selectAt(QPointF place);
    void select(std::size_t visit);
    void paintThumbnails();

    Contents m_contents;
    std::vector<QImage> m_thumbnails;
    std::size_t m_selected = 0;
    std::optional<VisitKey> m_chosenByUser;
};

} // namespace retinacast

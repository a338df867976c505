#pragma once

#include "cohort/EyeModel.h"

#include <QWidget>

namespace retinacast {

/// Each eye's area over the years since its first visit. The axis is in the root, where steady growth is straight.
class CoursePlot : public QWidget {
    Q_OBJECT

public:
    CoursePlot();

    void showEyes(ShownEyes eyes);
    void setChosen(const EyeRow* row); ///< one of those shown, or null

    QPolygonF courseOf(const EyeRow& row) const; ///< in this widget's pixels

Q_SIGNALS:
    void picked(const retinacast::EyeRow* row);
    void opened(); ///< the one that was just picked

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRectF frame() const;
    QPointF placeOf(double years, double mm2) const;
    const EyeRow* rowNear(QPointF place) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintCourse(QPainter& painter, const EyeRow& row, QPen pen, double radius) const;

    ShownEyes m_eyes;
    const EyeRow* m_chosen = nullptr;
    std::set<Measure> m_measures;
    double m_years = 1;
    double m_rootMm = 1;
    QPixmap m_all; ///< without the chosen one, so that choosing redraws one line
};

} // namespace retinacast

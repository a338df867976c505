#pragma once

#include <QPolygonF>
#include <QWidget>

namespace retinacast {

/// The loss of a training run, step by step, with its running mean.
class LossCurve : public QWidget {
    Q_OBJECT

public:
    LossCurve();

    /// A step that does not follow the last one begins a new curve.
    void add(int step, int steps, double loss);
    qsizetype pointCount() const { return m_losses.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPolygonF m_losses;
    QPolygonF m_means;
    int m_steps = 1;
    double m_highest = 0;
};

} // namespace retinacast

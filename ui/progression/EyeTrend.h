#pragma once

#include "state/HistoryLoader.h"
#include "views/ImageView.h"

class QLabel;
class QGridLayout;

namespace retinacast {

class TrendView;

/// One eye over time: its outlines by date, its chief figures and its chart.
class EyeTrend : public QWidget {
    Q_OBJECT

public:
    explicit EyeTrend(Eye eye);

    void display(const HistoryLoader::Shared& history, Measure measure); ///< null empties it

private:
    void showOutlines(const EyeHistory* eye, Measure measure);
    void showFigures(const EyeHistory* eye, Measure measure);

    Eye m_eye;
    ImageView* m_outlines;
    QGridLayout* m_figures;
    QLabel* m_remarks;
    TrendView* m_chart;
};

} // namespace retinacast

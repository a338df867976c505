#pragma once

#include "progression/Timeline.h"
#include "views/ImageView.h"

class QLabel;
class QGridLayout;
class QScrollArea;

namespace retinacast {

/// One eye over time: the selected visit with its rings of growth, the conclusion, and the timeline.
class EyeTrend : public QWidget {
    Q_OBJECT

public:
    explicit EyeTrend(Eye eye);

    Eye eye() const { return m_eye; }
    Timeline& timeline() const { return *m_timeline; }

    /// It is hidden when there is no eye in `contents`, and takes the whole screen's layout when there is no other.
    void display(const Timeline::Contents& contents);

private:
    void arrange(bool alone);
    void showVisit();
    void showWords();

    Eye m_eye;
    QGridLayout* m_layout;
    ImageView* m_picture;
    QScrollArea* m_words;
    QLabel* m_acuity;
    QLabel* m_warnings;
    QLabel* m_conclusion;
    QGridLayout* m_figures;
    QLabel* m_treatments;
    QLabel* m_remarks;
    Timeline* m_timeline;
};

} // namespace retinacast

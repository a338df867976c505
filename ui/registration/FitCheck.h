#pragma once

#include "state/LandmarkEditor.h"
#include "views/ImageView.h"

#include <QTimer>

namespace retinacast {

/// Lays the moving picture over the view of the fixed one by the present fit, so that a grader can judge that fit.
class FitCheck : public QObject {
    Q_OBJECT

public:
    enum class Mode { Off, Blend, Checkerboard, Flicker, Vessels };

    FitCheck(LandmarkEditor& editor, ImageView& view);

    void setMode(Mode mode);

private:
    QImage imageFor(const Vessels& vessels) const;
    void show();

    LandmarkEditor& m_editor;
    ImageView& m_view;
    Mode m_mode = Mode::Off;
    QImage m_image;
    std::weak_ptr<const Vessels> m_imageOf;
    QTimer m_flicker;
    bool m_flickeredOff = false;
};

} // namespace retinacast

#include "registration/FitCheck.h"

#include "image/Pixelwise.h"
#include "views/FafOverlays.h"
#include "views/Pictures.h"
#include "wording/Colours.h"

namespace retinacast {
namespace {

constexpr double squareUm = 900;
constexpr int flickerMilliseconds = 450; // well under the three flashes a second that can set off seizures

Map withHoles(Map grey, PixelSize size) {
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            if ((static_cast<int>(row * size.yUm / squareUm) + static_cast<int>(column * size.xUm / squareUm)) % 2 ==
                0) {
                grey(row, column) = missing;
            }
        }
    }
    return grey;
}

} // namespace

FitCheck::FitCheck(LandmarkEditor& editor, ImageView& view) : QObject(&view), m_editor(editor), m_view(view) {
    connect(&editor, &LandmarkEditor::changed, this, &FitCheck::show);
    m_flicker.setInterval(flickerMilliseconds);
    connect(&m_flicker, &QTimer::timeout, this, [this] {
        m_flickeredOff = !m_flickeredOff;
        show();
    });
}

void FitCheck::setMode(Mode mode) {
    m_mode = mode;
    m_imageOf.reset();
    m_flickeredOff = false;
    if (mode == Mode::Flicker) {
        m_flicker.start();
    } else {
        m_flicker.stop();
    }
    show();
}

QImage FitCheck::imageFor(const Vessels& vessels) const {
    const Picture& picture = m_editor.pictureOf(&Landmark::moving);
    if (m_mode == Mode::Vessels) {
        const Map strength = vesselStrength(vessels, picture.grey.rows(), picture.grey.columns());
        return imageOf(where(strength, [](float value) { return value > 0.55F; }), colours::fafVessels);
    }
    return stretchedImageOf(m_mode == Mode::Checkerboard ? withHoles(picture.grey, picture.pixelSize) : picture.grey);
}

void FitCheck::show() {
    const PicturePair& pair = m_editor.pair();
    if (m_mode == Mode::Off || m_flickeredOff || !pair.registration() || m_editor.fit().kind == FitKind::None) {
        m_view.setRaster("check", {});
        return;
    }
    if (const auto vessels = pair.vessels(&Landmark::moving); std::exchange(m_imageOf, vessels).lock() != vessels) {
        m_image = imageFor(*vessels);
    }
    const bool seeThrough = m_mode == Mode::Blend || m_mode == Mode::Vessels;
    m_view.setRaster("check", {m_image, m_editor.fit().movingToFixed, seeThrough ? 0.5 : 1});
}

} // namespace retinacast

#include "views/Contrast.h"

#include <algorithm>
#include <span>

namespace retinacast {
namespace {

void spread(std::span<QRgb> colours, Contrast contrast) {
    for (QRgb& colour : colours) {
        const int grey = qRound(std::clamp((qRed(colour) - contrast.level) / contrast.window + 0.5, 0.0, 1.0) * 255);
        colour = qRgba(grey, grey, grey, qAlpha(colour));
    }
}

} // namespace

Contrast Contrast::changedBy(double windowChange, double levelChange) const {
    return {std::clamp(window + windowChange, 8.0, 512.0), std::clamp(level + levelChange, 0.0, 255.0)};
}

QImage Contrast::appliedTo(QImage image) const {
    if (*this == Contrast() || image.isNull() || !image.allGray()) {
        return image;
    }
    if (image.depth() == 8) {
        image.convertTo(QImage::Format_Indexed8);
        image.setColorTable(appliedTo(image.colorTable()));
    } else {
        image.convertTo(QImage::Format_ARGB32);
        spread({reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(image.width() * image.height())},
               *this);
    }
    return image;
}

QList<QRgb> Contrast::appliedTo(QList<QRgb> colours) const {
    if (std::ranges::all_of(colours, qIsGray)) {
        spread({colours.data(), static_cast<std::size_t>(colours.size())}, *this);
    }
    return colours;
}

} // namespace retinacast

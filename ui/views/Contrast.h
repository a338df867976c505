#pragma once

#include <QImage>

namespace retinacast {

/// Window and level: the greys from `level - window / 2` to `level + window / 2` are spread from black to white.
struct Contrast {
    double window = 255;
    double level = 127.5;

    [[nodiscard]] Contrast changedBy(double windowChange, double levelChange) const;

    /// What is not all grey stays as it is, since its colours have a meaning of their own.
    QImage appliedTo(QImage image) const;
    QList<QRgb> appliedTo(QList<QRgb> colours) const;

    bool operator==(const Contrast&) const = default;
};

} // namespace retinacast

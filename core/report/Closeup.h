#pragma once

#include "workflow/History.h"

#include <QBrush>
#include <QImage>

namespace retinacast {

/// From 0 for the first visit to 1 for the latest. Lightness rises all the way, so the order reads in greyscale.
QColor colourOfTime(double share);
QGradientStops stopsOfTime();

/// What is expected to turn atrophic within each of these months, and its colour.
inline constexpr std::array<std::pair<int, QColor>, 2> expectedRings{
    {{projectedMonths, {0xF0, 0x58, 0xD8, 215}}, {2 * projectedMonths, {0xF0, 0x58, 0xD8, 85}}}};

/// The same piece of an eye's fundus at each visit, around the lesions of one measure. A visit that is not registered
/// to the others is shown at the same zoom around its own lesion. Visits are given by their places in the history,
/// which must outlive this, and must have the measure's kind of view.
class Closeup {
public:
    /// The side of a square that holds every lesion, the expected growth and the fovea, with a margin.
    static double sideUmOf(const EyeHistory& eye, Measure measure);

    /// `sideUm` spans the shorter side of `size`.
    Closeup(const EyeHistory& eye, Measure measure, QSize size, double sideUm);

    PixelSize pixelSize() const { return {m_pixelUm, m_pixelUm}; }
    bool isRegistered(std::size_t visit) const { return frame().visits.at(visit).has_value(); }
    bool isEstimated(std::size_t visit) const {
        return isRegistered(visit) ? frame().estimated : view(visit).estimated;
    }

    /// Black outside the visit's picture. `withoutRim` also blackens that of a FAF, where devices write their captions.
    QImage picture(std::size_t visit, bool withoutRim = false) const;

    /// A mask on the visit's own view, in these pixels.
    Mask carried(std::size_t visit, const Mask& mask) const;
    Mask lesion(std::size_t visit, Measure measure) const;
    std::optional<Point> fovea(std::size_t visit) const;

    /// The visit's lesion, each part in the colour of the date at which it was first seen.
    QImage rings(std::size_t visit) const;

    /// The expectedRings. Null unless the prognosis is of this measure and starts at this visit.
    QImage expectedGrowth(std::size_t visit) const;

private:
    const CommonFrame& frame() const { return m_eye.progression.frame(kindOf(m_measure)); }
    const View& view(std::size_t visit) const { return *m_eye.progression.visits.at(visit).of(kindOf(m_measure)); }
    Affine fromView(std::size_t visit) const;

    const EyeHistory& m_eye;
    Measure m_measure;
    QSize m_size;
    double m_pixelUm;
    Point m_centreUm; ///< of the registered visits
};

} // namespace retinacast

#pragma once

#include "views/Drawing.h"
#include "views/PointerTool.h"

namespace retinacast {

/// The distances that a user has drawn on one picture. Only their ends are kept, in the picture's pixels, so neither
/// zoom nor stretch nor a later scale can make a length wrong. Ctrl keeps a line level or upright.
class Calipers : public PointerTool {
public:
    /// Drops all lines. New ones end within a picture of this size.
    void reset(QSize picture);
    bool isEmpty() const { return m_lines.empty(); }

    /// Each line with its length. Without a scale there is no number. On a stretched view a slanted line is not as
    /// long or as steep as it looks, so its two parts are given too.
    Drawing drawing(std::optional<Scale> scale, bool stretched) const;

    void press(const PointerEvent& event) override;
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void cancel() override { m_lines.pop_back(); }
    bool takesArrows() const override { return true; }

private:
    Point withinPicture(Point point) const;

    QSize m_picture;
    std::vector<std::pair<Point, Point>> m_lines;
};

} // namespace retinacast

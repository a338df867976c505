#pragma once

#include "lesion/GradingTools.h"

namespace retinacast {

/// Acts with one click on the whole region under the pointer, which it outlines beforehand.
class RegionTool : public GradingTool {
public:
    enum class Deed {
        Remove, ///< also a blocking line
        Regrade ///< DDAF becomes QDAF; QDAF, or a doubtful region that was left out, becomes DDAF
    };

    RegionTool(FafEditor& editor, ImageView& view, const GradingSettings& settings, Deed deed)
        : GradingTool(editor, view, settings), m_deed(deed) {}

    void hover(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override { cancel(); }
    void cancel() override;
    bool onlyClicks() const override { return true; }

private:
    std::optional<std::size_t> lineUnder(const PointerEvent& event) const;
    void pick(const PointerEvent& event);

    Deed m_deed;
    Mask m_region; ///< empty where there is none
    Grade m_grade = Grade::None;
    Drawing m_outline;
    std::weak_ptr<const Grades> m_pickedFrom;
};

/// Draws a line that Grow does not cross, and at which a region ends for RegionTool.
class BlockTool : public GradingTool {
public:
    using GradingTool::GradingTool;

    void press(const PointerEvent& event) override { drag(event); }
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
};

class FafFoveaTool : public GradingTool {
public:
    using GradingTool::GradingTool;

    void release(const PointerEvent& event) override;
    bool onlyClicks() const override { return true; }
};

/// A click puts a disc of the usual size there, and a drag from its centre sets the size.
class DiscTool : public GradingTool {
public:
    using GradingTool::GradingTool;

    void press(const PointerEvent& event) override { points() = {event.at}; }
    void drag(const PointerEvent& event) override { hover(event); }
    void hover(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override { cancel(); }

private:
    PlacedDisc discAt(const PointerEvent& event);
};

} // namespace retinacast

#pragma once

#include "state/LineEditor.h"
#include "views/BScanView.h"

// The pointer's ways of correcting lines. Each gesture is one step of the history.
namespace retinacast {

/// A gesture in a B-scan whose result is previewed while it lasts. A click without movement only moves the cursor.
class LineGesture : public PointerTool {
public:
    LineGesture(LineEditor& editor, BScanView& view) : m_editor(editor), m_view(view) {}

    void press(const PointerEvent& event) final;
    void drag(const PointerEvent& event) final;
    void release(const PointerEvent& event) final;
    void cancel() final;

protected:
    LineEditor& editor() const { return m_editor; }
    BScanView& view() const { return m_view; }
    const Scan& scan() const { return *m_editor.session().scan(); }
    int bscan() const { return m_editor.session().bscan(); }

    /// The lines of the session, or null when this B-scan has none to correct.
    const Segmentation* lines() const;

    /// Whether a gesture can begin here.
    virtual bool begin(const PointerEvent&) { return true; }
    virtual LineEditor::Correction correction(std::span<const Point> stroke) const = 0;

    /// For a new segmentation in which the editor's line has moved.
    LineEditor::Correction ofLine(const QString& titlePattern, Segmentation result) const;

private:
    LineEditor& m_editor;
    BScanView& m_view;
    std::vector<Point> m_stroke;
    bool m_moved = false;
};

/// Takes hold of the line under the pointer, and moves it with a soft falloff.
class DragTool : public LineGesture {
public:
    using LineGesture::LineGesture;
    void hover(const PointerEvent& event) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::SizeVerCursor; }

private:
    std::optional<Boundary> lineAt(const PointerEvent& event) const;
    bool begin(const PointerEvent& event) override;
    LineEditor::Correction correction(std::span<const Point> stroke) const override;
};

class RedrawTool : public LineGesture {
public:
    using LineGesture::LineGesture;

private:
    LineEditor::Correction correction(std::span<const Point> stroke) const override;
};

/// Marks the A-scans that the pointer sweeps as having lost a band, or as having it.
class BandTool : public LineGesture {
public:
    /// `band` is Ez, or Irpe for the RPE.
    BandTool(LineEditor& editor, BScanView& view, Boundary band, bool lost)
        : LineGesture(editor, view), m_band(band), m_lost(lost) {}
    Qt::CursorShape cursor() const override { return Qt::SizeHorCursor; }

private:
    LineEditor::Correction correction(std::span<const Point> stroke) const override;

    Boundary m_band;
    bool m_lost;
};

/// Has the editor's line found again through the point that is clicked.
class PinTool : public PointerTool {
public:
    explicit PinTool(LineEditor& editor) : m_editor(editor) {}
    void release(const PointerEvent& event) override;
    bool onlyClicks() const override { return true; }

private:
    LineEditor& m_editor;
};

/// Puts the fovea where the button is released, in any view of the scan.
class FoveaTool : public PointerTool {
public:
    FoveaTool(LineEditor& editor, SessionView& view) : m_editor(editor), m_view(view) {}
    void press(const PointerEvent& event) override { drag(event); }
    void drag(const PointerEvent& event) override { m_view.cursorTool()->drag(event); }
    void release(const PointerEvent& event) override;
    bool onlyClicks() const override { return true; }

private:
    LineEditor& m_editor;
    SessionView& m_view;
};

} // namespace retinacast

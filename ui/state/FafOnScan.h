#pragma once

#include "state/FafEditor.h"
#include "state/PicturePair.h"

namespace retinacast {

/// The open visit's FAF as the moving picture, on its scan's.
class FafOnScan : public PicturePair {
public:
    explicit FafOnScan(FafEditor& editor) : m_editor(editor) {
        connect(&editor.session(), &Session::changed, this, &PicturePair::changed);
    }

    std::shared_ptr<const Registration> registration() const override {
        return m_editor.canRegister() ? faf().registration().shared() : nullptr;
    }

    const Picture& picture(Side side) const override {
        return side == &Landmark::fixed ? faf().target()->picture : faf().picture();
    }

    std::shared_ptr<const Vessels> vessels(Side side) const override {
        return (side == &Landmark::fixed ? faf().targetVessels() : faf().vessels()).shared();
    }

    std::shared_ptr<const void> identity(Side side) const override {
        return side == &Landmark::fixed ? std::shared_ptr<const void>(faf().target().shared())
                                        : m_editor.session().analysis()->faf().shared();
    }

    void commit(const QString& title, std::vector<Landmark> landmarks, bool isNudge) override {
        m_editor.commitRegistration(title, faf().withLandmarks(std::move(landmarks)),
                                    isNudge ? FafEditor::Merging::Nudges : FafEditor::Merging::Alone);
    }

private:
    const FafAnalysis& faf() const { return *m_editor.faf(); }

    FafEditor& m_editor;
};

} // namespace retinacast

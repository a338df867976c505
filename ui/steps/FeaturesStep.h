#pragma once

#include "steps/Step.h"

class QLabel;

namespace retinacast {

class EnFaceView;

/// All nine maps of a slab at once, or one feature across the slabs.
class FeaturesStep : public Step {
    Q_OBJECT

public:
    explicit FeaturesStep(Session& session);

    Status status() const override;

private:
    QWidget* makeTiles(EnFaceView* large);
    void refresh();
    void choose(int tile);
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::vector<EnFaceView*> m_tiles;
    QAction* m_acrossSlabs = nullptr;
    QLabel* m_meaning;
};

} // namespace retinacast

#pragma once

#include "steps/Step.h"

class QLabel;

namespace retinacast {

class EnFaceView;
struct MapChoice;

/// All nine maps of a slab at once, one feature across the slabs, or the retina in 3D.
class FeaturesStep : public Step {
    Q_OBJECT

public:
    explicit FeaturesStep(Session& session);

    Status status() const override;

private:
    QWidget* makeModeRow();
    void addMapEntries();
    QWidget* makeTiles(EnFaceView* large);
    void refresh();
    MapChoice mapOfTile(std::size_t tile) const;
    void choose(MapChoice map);
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::vector<EnFaceView*> m_tiles;
    QAction* m_acrossSlabs = nullptr;
    QAction* m_inThreeD = nullptr;
    QMenu* m_volumeMenu = nullptr;
    QWidget* m_tileGrid = nullptr;
    QWidget* m_volume = nullptr;
    QLabel* m_meaning;
};

} // namespace retinacast

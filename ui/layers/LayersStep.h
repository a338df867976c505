#pragma once

#include "state/LineEditor.h"
#include "steps/Step.h"

class QComboBox;
class QLabel;

namespace retinacast {

class BScanView;
class EnFaceView;

/// Checking and correcting the lines, and the losses of EZ and RPE that follow from them.
class LayersStep : public Step {
    Q_OBJECT

public:
    explicit LayersStep(Session& session);

    Status status() const override;

private:
    struct Loss {
        BandLoss OctLesions::* band = nullptr;
        QColor colour;
        QAction* shown = nullptr;
        QLabel* area = nullptr;
    };

    QWidget* makeMapBar();
    QWidget* makeBScanSlider();
    QWidget* makeLossPanel();
    QWidget* makeDevicePanel();
    bool showsFeatureMap() const;
    void showLines();
    void showLosses();
    void showAreas();

    LineEditor m_editor;
    BScanView* m_bscan;
    EnFaceView* m_enFace;
    std::vector<Loss> m_losses;
    std::weak_ptr<const OctLesions> m_shownLesions;
    QComboBox* m_map = nullptr;
    int m_lastMapEntry = 0; ///< to come back to from the FAF
    QLabel* m_thickness = nullptr;
    QLabel* m_areaNote = nullptr;
    QAction* m_deviceLines = nullptr;
};

} // namespace retinacast

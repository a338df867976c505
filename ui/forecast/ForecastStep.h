#pragma once

#include "steps/Step.h"

namespace retinacast {

class BScanView;
class EnFaceView;
class ForecastPanel;
class MemberStrip;

/// Where the atrophy is heading, and which features say so.
class ForecastStep : public Step {
    Q_OBJECT

public:
    explicit ForecastStep(Session& session);

    Status status() const override;

private:
    std::span<const Forecast> forecasts() const;
    void showOutlines();
    void showOverlay();
    void showMembers();
    void showRibbons();

    EnFaceView* m_enFace;
    BScanView* m_bscan;
    ForecastPanel* m_panel;
    MemberStrip* m_members;
};

} // namespace retinacast

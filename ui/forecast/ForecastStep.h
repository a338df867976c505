#pragma once

#include "steps/Step.h"

namespace retinacast {

class BScanView;
class ForecastPanel;

/// Where the atrophy is heading, and which features say so.
class ForecastStep : public Step {
    Q_OBJECT

public:
    explicit ForecastStep(Session& session);

    Status status() const override;

private:
    void showRibbons();

    BScanView* m_bscan;
    ForecastPanel* m_panel;
};

} // namespace retinacast

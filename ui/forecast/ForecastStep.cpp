#include "forecast/ForecastStep.h"

#include "forecast/ForecastPanel.h"
#include "forecast/GrowthPicture.h"
#include "forecast/MemberGrid.h"
#include "kit/Controls.h"
#include "views/BScanView.h"
#include "views/Pictures.h"
#include "wording/Colours.h"
#include "workflow/Headline.h"

#include <QMenu>
#include <QSplitter>

namespace retinacast {

ForecastStep::ForecastStep(Session& session)
    : Step(session, "forecast", tr("Forecast")), m_bscan(named(new BScanView(session, {}), "bscan")),
      m_panel(new ForecastPanel(session, menu())) {
    auto* picture = new GrowthPicture(session, *m_panel);
    auto* members = new MemberGrid(session, *m_panel, menu()->addMenu(tr("&Features in Use")));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(split(Qt::Horizontal, {{picture, 47}, {split(Qt::Vertical, {{members, 63}, {m_bscan, 37}}), 53}}),
                      1);
    layout->addWidget(sidePanel(m_panel));
    setFocusProxy(picture);
    follow(session, m_bscan, [] {}, [this] { showRibbons(); });
}

Step::Status ForecastStep::status() const {
    const auto& stage = session().analysis()->forecasts();
    if (!stage) {
        return stage.isStale() ? Status{State::Stale, tr("out of date")} : Status{};
    }
    const bool withheld = std::ranges::any_of(*stage, [](const Forecast& each) { return each.withheld.has_value(); });
    return withheld ? Status{State::NeedsReview, tr("withheld")} : Status{State::Done};
}

void ForecastStep::showRibbons() {
    Drawing drawing;
    const Analysis* analysis = session().analysis();
    for (const Forecast& forecast : analysis != nullptr ? freshForecasts(*analysis) : std::span<const Forecast>()) {
        if (forecast.withheld) {
            continue;
        }
        const Scan& scan = *session().scan();
        const Affine toMask =
            sameArea({scan.ascans(), scan.bscanCount()}, {forecast.mask.columns(), forecast.mask.rows()});
        const auto inside = [&](int ascan) {
            const Point at = toMask({static_cast<double>(ascan), session().cursor().y});
            return forecast.mask(qRound(at.y), qRound(at.x)) != 0;
        };
        drawing.ribbons.push_back({tr("%1 months").arg(forecast.card.months), colours::ofHorizon(forecast.card.months),
                                   runsWhere(scan.ascans(), inside)});
    }
    m_bscan->setDrawing("outlook", std::move(drawing));
}

} // namespace retinacast

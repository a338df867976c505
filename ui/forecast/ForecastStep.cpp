#include "forecast/ForecastStep.h"

#include "forecast/ForecastPanel.h"
#include "forecast/MemberStrip.h"
#include "kit/Controls.h"
#include "steps/MapChooser.h"
#include "views/BScanView.h"
#include "views/EnFaceView.h"
#include "views/FafOverlays.h"
#include "views/Pictures.h"
#include "wording/Colours.h"

#include "cohort/FollowUps.h"

#include <QSplitter>

namespace retinacast {
namespace {

/// Within the outline, each pixel in the colour of the member that decided it.
QImage winnerImage(const Forecast& forecast) {
    QImage image(forecast.mask.columns(), forecast.mask.rows(), QImage::Format_ARGB32);
    for (int row = 0; row < image.height(); ++row) {
        for (int column = 0; column < image.width(); ++column) {
            const int winner = forecast.mask(row, column) != 0 ? forecast.winner(row, column) : -1;
            image.setPixel(column, row, winner < 0 ? 0 : memberColour(static_cast<std::size_t>(winner)).rgba());
        }
    }
    return image;
}

} // namespace

ForecastStep::ForecastStep(Session& session)
    : Step(session, "forecast", tr("Forecast")), m_enFace(named(new EnFaceView(session), "enFace")),
      m_bscan(named(new BScanView(session, {}), "bscan")), m_panel(new ForecastPanel(session, menu())),
      m_members(new MemberStrip(session, menu()->addMenu(tr("&Features in Use")))) {
    QWidget* fundus = makeFafWithForecasts(session);
    QWidget* map = box(QBoxLayout::TopToBottom, {makeMapChooser(session), m_enFace}, 0, 4);
    QWidget* views = split(Qt::Horizontal, {{map, 33}, {fundus, 32}, {m_bscan, 35}});
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(split(Qt::Vertical, {{views, 58}, {m_members, 42}}), 1);
    layout->addWidget(sidePanel(m_panel));
    setFocusProxy(m_enFace);

    connect(m_enFace, &EnFaceView::refreshed, this, &ForecastStep::showOutlines);
    connect(m_enFace, &EnFaceView::refreshed, this, &ForecastStep::showOverlay);
    connect(m_panel, &ForecastPanel::choiceChanged, this, &ForecastStep::showOverlay);
    connect(m_panel, &ForecastPanel::choiceChanged, this, &ForecastStep::showMembers);
    follow(session, views, [&session, fundus] {
        fundus->setVisible(session.scan() != nullptr && (session.scan()->localizer || session.analysis()->faf()));
    });
    follow(session, m_members, [this] { showMembers(); });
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

std::span<const Forecast> ForecastStep::forecasts() const {
    const Analysis* analysis = session().analysis();
    return analysis != nullptr && analysis->forecasts().lastShown() ? *analysis->forecasts().lastShown()
                                                                    : std::span<const Forecast>();
}

void ForecastStep::showOutlines() {
    const Analysis* analysis = session().analysis();
    const bool stale = analysis != nullptr && analysis->forecasts().isStale();
    Drawing drawing;
    if (analysis != nullptr && analysis->measurements()) {
        drawing.lines = m_enFace->outline(analysis->measurements()->rpeLoss.mask, {{}, colours::rpeLoss, 1.2});
    }
    for (const Forecast& forecast : forecasts()) {
        const Polyline style = stale ? Polyline{{}, Qt::lightGray, 1.2, Qt::DotLine}
                                     : Polyline{{}, colours::ofHorizon(forecast.card.months), 1.8};
        drawing.lines.append_range(m_enFace->outline(forecast.mask, style));
    }
    m_enFace->setDrawing("forecast", std::move(drawing));
    m_enFace->setNotice(stale ? tr("The dotted forecast is out of date.") : QString());
}

void ForecastStep::showOverlay() {
    const Forecast* forecast = m_panel->chosen();
    const ForecastPanel::Overlay overlay = forecast != nullptr ? m_panel->overlay() : ForecastPanel::Overlay::Outlines;
    std::optional<ColourBar> bar;
    if (overlay == ForecastPanel::Overlay::Probability) {
        m_enFace->setAreaRaster("forecast", imageOf(forecast->probability, 0, 1, fadingHeatColours()), 0.4);
        bar = {heatColours(), tr("0"), tr("100 %")};
    } else {
        m_enFace->setAreaRaster(
            "forecast", overlay == ForecastPanel::Overlay::Winner ? winnerImage(*forecast) : QImage(), 0.9, false);
    }
    m_enFace->setOverlayBar(bar);

    Drawing outcome;
    if (const FollowUp* followUp = m_panel->followUp()) {
        const Mask lesion = transformed(followUp->outcome, [](float share) -> std::uint8_t { return share >= 0.5F; });
        outcome.lines = m_enFace->outline(lesion, {{}, Qt::white, 1.4, Qt::DashLine});
    }
    m_enFace->setDrawing("followUp", std::move(outcome));
}

void ForecastStep::showMembers() {
    m_members->showForecast(m_panel->chosen(), m_panel->overlay() == ForecastPanel::Overlay::Winner);
}

void ForecastStep::showRibbons() {
    Drawing drawing;
    for (const Forecast& forecast : forecasts()) {
        if (forecast.withheld || session().analysis()->forecasts().isStale()) {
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

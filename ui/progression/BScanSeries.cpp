#include "progression/BScanSeries.h"

#include "image/Quantile.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "progression/PaintedView.h"
#include "state/Lanes.h"
#include "views/ArrowKeys.h"
#include "views/BScanView.h"
#include "views/Pictures.h"
#include "wording/Colours.h"

#include <QKeyEvent>
#include <QSlider>

namespace retinacast {
namespace {

constexpr std::size_t mostScansKept = 6; // a dense one takes over 100 MB

// What is shown above and below the RPE, so that it stays level from visit to visit.
constexpr double aboveRpeUm = 480;
constexpr double belowRpeUm = 420;

/// It names the eye, which need not be the one in the window's heading.
QString titleOfVisit(Eye eye, const View& view) {
    return QStringLiteral("%1 · %2").arg(titleOf(eye), dateText(view.acquisition.acquired));
}

Drawing lossesAlong(const View& view, int bscan) {
    Drawing drawing;
    for (const auto& [measure, lesion] : view.lesions) {
        const Mask mask = lesion.mask.unpacked();
        const auto isLost = [&](int ascan) { return mask(bscan, ascan) != 0; };
        drawing.ribbons.push_back(
            {translated(factsOf(measure).title()), colours::of(measure), runsWhere(mask.columns(), isLost)});
    }
    return drawing;
}

} // namespace

std::optional<MatchedBScan> bscanAt(const Progression& progression, std::size_t visit, double row) {
    const CommonFrame& frame = progression.frame(ViewKind::Oct);
    const View* view = progression.visits.at(visit).oct.get();
    if (view == nullptr || !frame.visits.at(visit)) {
        return std::nullopt;
    }
    const Affine toScan = frame.visits[visit]->movingToFixed.inverse();
    const Point left = toScan({-0.5, row});
    const Point right = toScan({frame.columns - 0.5, row});
    const auto nearest = static_cast<int>(std::lround((left.y + right.y) / 2));
    const int bscan = std::clamp(nearest, 0, view->grey.rows() - 1);
    return MatchedBScan{bscan,
                        {left.x, right.x},
                        std::max(std::abs(left.y - bscan), std::abs(right.y - bscan)) * view->pixelSize.yUm,
                        nearest == bscan};
}

BScanSeries::BScanSeries(Session& session)
    : m_session(session), m_map(paintedView("bscanPlace", tr("Where the B-scans lie"))),
      m_place(named(new QSlider(Qt::Vertical), "bscanSlider", tr("B-scan"))),
      m_views{paintedView("firstBScan", tr("The first visit's B-scan")),
              paintedView("secondBScan", tr("The second visit's B-scan"))} {
    m_map->setTool(&m_tool);
    m_place->setInvertedAppearance(true);
    m_place->setInvertedControls(true);
    connect(m_place, &QSlider::valueChanged, this, &BScanSeries::showPlace);
    for (ImageView* view : m_views) {
        view->setWheelSteps(true);
        view->setGreatestStretch(3);
        connect(view, &ImageView::stepped, this, [this](int steps) { m_place->setValue(m_place->value() + steps); });
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_map, 1);
    layout->addWidget(m_place);
    layout->addWidget(box(QBoxLayout::TopToBottom, {m_views[0], m_views[1]}), 2);
    setFocusProxy(m_views[1]);
}

void BScanSeries::display(HistoryLoader::Shared history, Eye shown, std::optional<std::array<std::size_t, 2>> visits) {
    const bool isNew = history != m_history || shown != m_eye || !m_visits;
    m_history = std::move(history);
    m_eye = shown;
    m_visits = visits;
    const QSignalBlocker quiet(m_place);
    if (isNew || !visits) {
        m_session.jobs().cancel(lanes::earlierScans);
        m_scans.clear();
    }
    if (isNew && eye() != nullptr) {
        const View& reference = *eye()->progression.visits.at(eye()->progression.frame(ViewKind::Oct).reference).oct;
        m_place->setRange(0, reference.grey.rows() - 1);
        m_place->setValue(reference.fovea ? qRound(reference.fovea->y) : m_place->maximum() / 2);
    }
    m_place->setEnabled(eye() != nullptr);
    showMap();
    showPlace();
    loadWhatIsMissing();
}

void BScanSeries::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Point> way = directionOf(event->key()); way && way->y != 0) {
        m_place->setValue(m_place->value() + static_cast<int>(way->y));
    } else {
        QWidget::keyPressEvent(event);
    }
}

double BScanSeries::rowsPerBScan() const {
    return eye()->progression.frame(ViewKind::Oct).rows / (m_place->maximum() + 1.0);
}

double BScanSeries::row() const {
    return (m_place->value() + 0.5) * rowsPerBScan() - 0.5;
}

void BScanSeries::moveTo(double row) {
    if (eye() != nullptr) {
        m_place->setValue(static_cast<int>(std::floor((row + 0.5) / rowsPerBScan())));
    }
}

void BScanSeries::showMap() {
    Captions captions;
    if (eye() == nullptr) {
        m_map->setPicture({}, {});
        captions.placeholder = tr("This eye has no measured scan. Import one.");
    } else {
        const CommonFrame& frame = eye()->progression.frame(ViewKind::Oct);
        const std::size_t visit = frame.visits.at(m_visits->back()) ? m_visits->back() : frame.reference;
        m_map->setPicture(imageOf(pictureInFrame(eye()->progression, ViewKind::Oct, visit)), frame.pixelSize);
        m_map->setScaleSource(frame.estimated ? ScaleSource::Nominal : ScaleSource::Device);
        captions.title = titleOfVisit(m_eye, *eye()->progression.visits[visit].oct);
        captions.edges = fundusMarks(m_eye);
    }
    m_map->setCaptions(captions);
}

void BScanSeries::showPlace() {
    if (eye() == nullptr) {
        for (ImageView* view : m_views) {
            view->setPicture({}, {});
            view->setCaptions({});
        }
        return;
    }
    const double right = eye()->progression.frame(ViewKind::Oct).columns - 0.5;
    m_map->setDrawing("place",
                      {{{.points = {{-0.5, row()}, {right, row()}}, .colour = colours::scannedArea, .edged = true}}});
    showBScan(*m_views[0], m_visits->front());
    showBScan(*m_views[1], m_visits->back());
}

void BScanSeries::showBScan(ImageView& view, std::size_t visit) {
    const View& enFace = *eye()->progression.visits.at(visit).oct;
    const std::optional<MatchedBScan> match = bscanAt(eye()->progression, visit, row());
    const auto loaded = m_scans.find(visit);
    Captions captions;
    captions.title = titleOfVisit(m_eye, enFace);
    if (!match) {
        captions.placeholder = tr("Not registered to the other visits");
    } else if (!match->covers) {
        captions.placeholder = tr("This visit's scan does not cover the place.");
    } else if (loaded == m_scans.end()) {
        captions.placeholder = tr("Loading the scan…");
    } else if (!loaded->second) {
        captions.placeholder = loaded->second.error();
    }
    if (!captions.placeholder.isEmpty()) {
        view.setPicture({}, {});
        view.setCaptions(captions);
        return;
    }
    const Scan& scan = *loaded->second->scan;
    const Segmentation& lines = *loaded->second->lines;
    const double axialUm = scan.spacing->axialUm;
    const Framing framing = view.framing();
    view.setPicture(imageOf(scan.bscan(match->bscan)), PixelSize{scan.spacing->lateralUm, axialUm});
    view.setScaleSource(scan.scaleSource);
    const double rpe = rankedValue(lines.layers[Boundary::Orpe].row(match->bscan), 0.5);
    const double level = std::isnan(rpe) ? scan.rows() / 2.0 : rpe;
    view.setHome({QPointF(match->ascans.low, level - aboveRpeUm / axialUm),
                  QPointF(match->ascans.high, level + belowRpeUm / axialUm)});
    if (framing.zoom > 1) {
        view.setFraming(framing);
    }
    view.setDrawing("losses", lossesAlong(enFace, match->bscan));
    captions.title += QStringLiteral(" · ") + tr("B-scan %L1 of %L2").arg(match->bscan + 1).arg(scan.bscanCount());
    if (const int apartUm = qRound(match->apartUm); apartUm > 0) {
        captions.title += QStringLiteral(" · ") + tr("up to %L1 µm from the line").arg(apartUm);
    }
    if (!isGradable(scan, lines, match->bscan)) {
        captions.notice = tr("Ungradable: left out of all maps and figures.");
    }
    const EdgeMarks marks = fundusMarks(m_eye);
    captions.edges = {marks.left, marks.right};
    view.setCaptions(captions);
}

void BScanSeries::loadWhatIsMissing() {
    if (eye() == nullptr) {
        return;
    }
    const auto missingOne = std::ranges::find_if(*m_visits, [&](std::size_t each) { return !m_scans.contains(each); });
    if (missingOne == m_visits->end() ||
        (m_loading == *missingOne && m_session.jobs().isRunning(lanes::earlierScans))) {
        return;
    }
    m_loading = *missingOne;
    using Result = std::expected<LoadedScan, QString>;
    const auto work = [archive = m_session.store()->readOnly(), key = eye()->visits[*m_loading].record.key,
                       models = m_session.models()](const Progress& progress) -> Result {
        try {
            const Analysis analysis = StoredVisit(archive, key, models, StoredVisit::Purpose::Measuring).analysis();
            if (!analysis.hasScaledScan()) {
                return std::unexpected(tr("This visit's scan does not cover the place."));
            }
            const Analysis lined = analysis.segmented(models, progress);
            return LoadedScan{lined.sharedScan(), lined.segmentation().shared()};
        } catch (const ExplainedError& error) {
            return std::unexpected(sentenceOf(error));
        }
    };
    m_session.jobs().start(lanes::earlierScans, tr("Loading the scan…"), work, [this, visit = *m_loading](Result scan) {
        if (m_scans.size() >= mostScansKept) {
            std::erase_if(m_scans, [&](const auto& kept) { return !std::ranges::contains(*m_visits, kept.first); });
        }
        m_scans.emplace(visit, std::move(scan));
        showPlace();
        loadWhatIsMissing();
    });
}

} // namespace retinacast

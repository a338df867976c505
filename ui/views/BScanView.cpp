#include "views/BScanView.h"

#include "views/Pictures.h"
#include "wording/Colours.h"

namespace retinacast {
namespace {

constexpr double usualStretch = 3;

void addLine(Drawing& drawing, std::span<const float> depths, const std::function<bool(std::size_t)>& isDoubtful,
             const Polyline& style) {
    Polyline* open = nullptr;
    for (std::size_t ascan = 0; ascan < depths.size(); ++ascan) {
        if (std::isnan(depths[ascan])) {
            open = nullptr;
            continue;
        }
        const Point point{static_cast<double>(ascan), depths[ascan]};
        const Qt::PenStyle pen = isDoubtful(ascan) ? Qt::DotLine : style.style;
        if (open != nullptr) {
            open->points.push_back(point);
        }
        if (open == nullptr || open->style != pen) {
            open = &drawing.lines.emplace_back(style);
            open->style = pen;
            open->points = {point};
        }
    }
}

void addBoundary(Drawing& drawing, const Segmentation& lines, Boundary boundary, int bscan, double width) {
    const std::span confidence = lines.confidence[boundary].row(bscan);
    addLine(drawing, lines.layers[boundary].row(bscan),
            [&](std::size_t ascan) { return confidence[ascan] < doubtfulBelow; }, {{}, colours::of(boundary), width});
}

void addSlab(Drawing& drawing, const Layers& layers, Slab slab, int bscan, double axialUm, QColor colour) {
    const auto [upper, lower] = boundariesOf(slab);
    const double margin = slab == Slab::Ez5 ? 19 / axialUm : 0;
    const auto known = [&](int ascan) {
        return !std::isnan(layers[upper](bscan, ascan) + layers[lower](bscan, ascan));
    };
    for (const auto& [from, to] : runsWhere(layers[upper].columns(), known)) {
        Polyline shade{{}, Qt::transparent, 0, Qt::NoPen, true, colour};
        for (int ascan = qCeil(from); ascan < to; ++ascan) {
            shade.points.push_back({static_cast<double>(ascan), layers[upper](bscan, ascan) - margin});
        }
        for (int ascan = qFloor(to); ascan > from; --ascan) {
            shade.points.push_back({static_cast<double>(ascan), layers[lower](bscan, ascan) + margin});
        }
        drawing.lines.push_back(std::move(shade));
    }
}

void addLane(Drawing& drawing, const QString& label, QColor colour, int ascans, const std::function<bool(int)>& holds) {
    if (auto ranges = runsWhere(ascans, holds); !ranges.empty()) {
        drawing.ribbons.push_back({label, colour, std::move(ranges)});
    }
}

Drawing drawingOfLines(const Segmentation& lines, int bscan, const BScanView::Options& options) {
    const int ascans = lines.ezPresence.columns();
    Drawing drawing;
    for (const Boundary boundary : allBoundaries) {
        addBoundary(drawing, lines, boundary, bscan, options.highlighted == boundary ? 2.2 : 1.2);
    }
    addLane(drawing, BScanView::tr("RPE loss"), colours::rpeLoss, ascans,
            [&](int ascan) { return lines.rpePresence(bscan, ascan) < 0.5F; });
    addLane(drawing, BScanView::tr("EZ loss"), colours::ezLoss, ascans,
            [&](int ascan) { return lines.ezPresence(bscan, ascan) < 0.5F; });
    addLane(drawing, BScanView::tr("Doubtful"), colours::doubt, options.doubtLane ? ascans : 0, [&](int ascan) {
        return std::ranges::any_of(allBoundaries, [&](Boundary boundary) {
            return boundary != Boundary::Cs && lines.confidence[boundary](bscan, ascan) < doubtfulBelow;
        });
    });
    return drawing;
}

/// The rows in which the retina lies anywhere in the scan, with room for the vitreous, the choroid and the ribbons.
QRectF retinaRegion(const Scan& scan, const Layers& layers) {
    float top = missing;
    float bottom = missing;
    for (const float depth : layers[Boundary::Ilm].values()) {
        top = std::fmin(top, depth);
    }
    for (const float depth : layers[Boundary::Orpe].values()) {
        bottom = std::fmax(bottom, depth);
    }
    const double axialUm = scan.spacing.value().axialUm;
    return {QPointF(-0.5, std::fmax(top - 200 / axialUm, -0.5)),
            QPointF(scan.ascans() - 0.5, std::fmin(bottom + 550 / axialUm, scan.rows() - 0.5))};
}

} // namespace

std::vector<std::pair<double, double>> runsWhere(int count, const std::function<bool(int)>& holds) {
    std::vector<std::pair<double, double>> runs;
    for (int index = 0; index < count; ++index) {
        if (!holds(index)) {
            continue;
        }
        if (runs.empty() || runs.back().second < index - 1) {
            runs.emplace_back(index - 0.5, 0);
        }
        runs.back().second = index + 0.5;
    }
    return runs;
}

void showBScanIn(ImageView& view, const Scan& scan, const Segmentation& lines, int bscan) {
    view.setPicture(imageOf(scan.bscan(bscan)), PixelSize{scan.spacing.value().lateralUm, scan.spacing->axialUm});
    view.setScaleSource(scan.scaleSource);
    view.setCompact(true);
    view.setGreatestStretch(usualStretch);
    view.setHome(retinaRegion(scan, lines.layers));
    view.setDrawing("lines", drawingOfLines(lines, bscan, {.doubtLane = true}));
    Captions captions;
    captions.title = BScanView::tr("B-scan %L1 of %L2").arg(bscan + 1).arg(scan.bscanCount());
    view.setCaptions(captions);
}

BScanView::BScanView(Session& session, Options options) : SessionView(session), m_options(options) {
    setAccessibleName(tr("B-scan"));
    setWheelSteps(true);
    connect(this, &ImageView::stepped, this,
            [&session](int steps) { session.setCursor(session.cursor() + Point{0, static_cast<double>(steps)}); });
}

void BScanView::setOptions(const Options& options) {
    m_options = options;
    showLines();
}

void BScanView::preview(std::optional<Segmentation> lines) {
    m_preview = std::move(lines);
    showLines();
}

std::optional<Point> BScanView::toScan(Point inPicture) const {
    return Point{inPicture.x, session().cursor().y};
}

void BScanView::refresh(bool newScan) {
    setGreatestStretch(session().display().trueProportions ? 1 : usualStretch);
    m_framed = m_framed && !newScan;
    const auto scan = session().analysis() != nullptr ? session().analysis()->sharedScan() : nullptr;
    if (std::exchange(m_shownScan, scan).lock() != scan || newScan) { // the same scan may have got another scale
        m_shownBScan = -1;
    }
    showBScan();
    if (session().segmentation() != nullptr && !std::exchange(m_framed, true) && framing().zoom == 1) {
        setHome(retinaRegion(*session().scan(), session().segmentation()->layers));
    }
}

void BScanView::showCursor() {
    if (session().scan() == nullptr) {
        return;
    }
    if (m_shownBScan != session().bscan()) {
        showBScan();
    }
    const double x = session().cursor().x;
    setDrawing("cursor", {{{{{x, -0.5}, {x, session().scan()->rows() - 0.5}}, QColor(255, 255, 255, 90), 1}}});
    keepInSight({x, 0}, Qt::Horizontal);
}

void BScanView::showBScan() {
    const Scan* scan = session().scan();
    if (scan == nullptr) {
        setCaptions({});
        return;
    }
    const int bscan = session().bscan();
    if (std::exchange(m_shownBScan, bscan) != bscan) {
        cancelGesture();
        const auto pixel = scan->spacing.transform([](ScanSpacing s) { return PixelSize{s.lateralUm, s.axialUm}; });
        setPicture(imageOf(scan->bscan(bscan)), pixel);
        setScaleSource(scan->scaleSource);
    }
    Captions captions;
    captions.title = tr("B-scan %L1 of %L2").arg(bscan + 1).arg(scan->bscanCount());
    const Segmentation* lines = session().segmentation();
    if (scan->bscan(bscan).isAbsent()) {
        captions.notice = tr("The file lacks this B-scan.");
    } else if (lines != nullptr && lines->ungradable[static_cast<std::size_t>(bscan)]) {
        captions.notice = tr("Ungradable: left out of all maps and figures.");
    } else if (!scan->spacing) {
        captions.notice = tr("No scale, so no lines. Give one with Visit > Give the Scale.");
    }
    if (scan->pattern == ScanPattern::Raster) {
        const EdgeMarks marks = fundusMarks(scan->acquisition.eye);
        captions.edges = {marks.left, marks.right};
    }
    setCaptions(captions);
    showLines();
}

void BScanView::showLines() {
    const Scan* scan = session().scan();
    const Segmentation* lines = m_preview ? &*m_preview : session().segmentation();
    const int bscan = session().bscan();
    Drawing drawing;
    Drawing slab;
    if (scan != nullptr && lines != nullptr && !lines->ungradable[static_cast<std::size_t>(bscan)]) {
        if (m_options.shadedSlab && session().display().shadedSlab) {
            QColor shade = colours::slab;
            shade.setAlpha(m_options.highlighted ? 50 : 95); // lighter while the bands under it are being judged
            addSlab(slab, lines->layers, session().display().slab, bscan, scan->spacing.value().axialUm, shade);
        }
        drawing = drawingOfLines(*lines, bscan, m_options);
    }
    setDrawing("chosen slab", std::move(slab));
    setDrawing("lines", std::move(drawing));

    Drawing device;
    if (scan != nullptr && scan->deviceLayers && m_options.deviceLines) {
        for (const Map& depths : *scan->deviceLayers) {
            addLine(device, depths.row(bscan), [](std::size_t) { return false; }, {{}, Qt::white, 1.2, Qt::DashLine});
        }
    }
    setDrawing("lines of the device", std::move(device));
}

} // namespace retinacast

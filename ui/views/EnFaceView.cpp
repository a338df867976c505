#include "views/EnFaceView.h"

#include "kit/Sentences.h"
#include "views/EtdrsGrid.h"
#include "views/Pictures.h"

#include <QPainter>

namespace retinacast {

QString valueWithUnit(Feature feature, double value) {
    const bool inGreys = feature == Feature::Mean || feature == Feature::Std || feature == Feature::Max ||
                         feature == Feature::Min || feature == Feature::Median;
    return inGreys ? EnFaceView::tr("%1 grey", "a grey level from 0 to 255").arg(numberText(value))
                   : valueText(feature, value);
}

ColourBar colourBarOf(Feature feature, Range range) {
    return {greyColours(), numberText(range.low), valueWithUnit(feature, range.high)};
}

MapPicture greyPictureOf(const Map& map, Feature feature) {
    const Range range = displayRange(map);
    return {imageOf(map, range.low, range.high, greyColours()), map,
            [feature](float value) { return valueWithUnit(feature, value); }, colourBarOf(feature, range)};
}

QString whyNoMaps(const Session& session) {
    const Scan* scan = session.scan();
    if (scan == nullptr) {
        return {};
    }
    if (scan->pattern != ScanPattern::Raster) {
        return EnFaceView::tr("Only a volume of parallel B-scans has en face maps.");
    }
    if (!scan->spacing) {
        return EnFaceView::tr("There are no maps without the scan's scale.");
    }
    return session.isAnalysing() ? EnFaceView::tr("Finding the layers…")
                                 : EnFaceView::tr("The maps need the layers. Choose Analysis > Find Layers.");
}

ScannedAreaView::ScannedAreaView(Session& session, Size size)
    : SessionView(session, size == Size::Tile ? Renderer::Painter : Renderer::Vtk), m_size(size) {
    setCompact(isTile());
}

void ScannedAreaView::setAreaPicture(const QImage& image) {
    const Scan* scan = session().scan();
    if (image.isNull() || scan == nullptr) {
        setPicture({}, std::nullopt);
        return;
    }
    const bool scaled = scan->spacing && scan->spacing->betweenUm > 0;
    const double width = scaled ? scan->spacing->lateralUm * scan->ascans() : 1;
    const double height = scaled ? scan->spacing->betweenUm * scan->bscanCount() : 1;
    const PixelSize pixel{width / image.width(), height / image.height()};
    setPicture(image, scaled ? std::optional(pixel) : std::nullopt, pixel);
    setScaleSource(scan->scaleSource);
    m_values = {};
    showCursor();
}

void ScannedAreaView::setAreaValues(Map values, std::function<QString(float)> text) {
    m_values = std::move(values);
    m_valueText = std::move(text);
    showValue();
}

void ScannedAreaView::showValue() {
    if (m_values.empty() || session().scan() == nullptr) {
        setReadout({});
        return;
    }
    const Point at = sameArea({session().scan()->ascans(), session().scan()->bscanCount()},
                              {m_values.columns(), m_values.rows()})(session().cursor());
    const float value = m_values(qRound(at.y), qRound(at.x));
    setReadout(std::isnan(value) ? tr("missing") : m_valueText(value));
}

void ScannedAreaView::setAreaRaster(const QString& layer, const QImage& image, double opacity, bool smooth) {
    setRaster(layer, {image, image.isNull() ? Affine() : sameArea(image.size(), pictureSize()), opacity, smooth});
}

std::vector<Polyline> ScannedAreaView::outline(const Mask& mask, const Polyline& style) const {
    Polyline edged = style;
    edged.edged = true;
    return linesAround(mask, edged, sameArea({mask.columns(), mask.rows()}, pictureSize()));
}

Affine ScannedAreaView::scanToPicture() const {
    return sameArea({session().scan()->ascans(), session().scan()->bscanCount()}, pictureSize());
}

std::optional<Point> ScannedAreaView::toScan(Point inPicture) const {
    return session().scan() != nullptr ? std::optional(scanToPicture().inverse()(inPicture)) : std::nullopt;
}

void ScannedAreaView::showCursor() {
    if (session().scan() == nullptr || pictureSize().isEmpty()) {
        return;
    }
    const Point at = scanToPicture()(session().cursor());
    Drawing drawing;
    if (!isTile()) {
        drawing.lines.push_back({{{-0.5, at.y}, {pictureSize().width() - 0.5, at.y}}, cursorColour, 1});
        if (const Segmentation* lines = session().segmentation(); lines != nullptr && lines->fovea) {
            drawing.markers.push_back({scanToPicture()(*lines->fovea), Qt::white, Marker::Shape::Diamond, {}, 5});
        }
    }
    drawing.markers.push_back({at, Qt::white, Marker::Shape::Cross, {}, isTile() ? 6.0 : 11.0});
    setDrawing("pointer", std::move(drawing));
    showValue();
    keepInSight(at);
}

EnFaceView::EnFaceView(Session& session, Size size) : ScannedAreaView(session, size) {
    setAccessibleName(tr("En face map"));
}

MapChoice EnFaceView::choice() const {
    return m_fixed.value_or(MapChoice{session().display().slab, session().display().feature});
}

void EnFaceView::setMap(MapChoice map, const QString& title) {
    m_fixed = map;
    m_title = title;
    setAccessibleName(title);
    showMap();
}

void EnFaceView::setCheckingMap(std::optional<CheckingMap> map) {
    m_checking = map;
    m_shownSource.reset();
    refresh(false);
}

void EnFaceView::setChosen(bool chosen) {
    if (std::exchange(m_chosen, chosen) != chosen) {
        updateOverlay();
    }
}

void EnFaceView::paintOverlay(QPainter& painter) {
    ScannedAreaView::paintOverlay(painter);
    if (m_chosen) {
        painter.setPen(QPen(palette().accent(), 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void EnFaceView::setNotice(const QString& notice) {
    m_notice = notice;
    showCaptions();
}

void EnFaceView::refresh(bool) {
    showMap();
    Q_EMIT refreshed();
}

std::shared_ptr<const void> EnFaceView::source() const {
    const Analysis* analysis = session().analysis();
    if (session().scan() == nullptr || analysis->scan().pattern != ScanPattern::Raster) {
        return nullptr;
    }
    if (m_checking) {
        return sourceOf(*m_checking, *analysis);
    }
    const auto& maps = analysis->featureMaps().shared();
    return maps && !(*maps)[choice().slab][choice().feature].empty() ? maps : nullptr;
}

void EnFaceView::showMap() {
    const std::shared_ptr<const void> from = source();
    if (!from) {
        setAreaPicture({});
    } else if (from != m_shownSource.lock() || choice() != m_shownChoice || pictureSize().isEmpty()) {
        const Analysis& analysis = *session().analysis();
        const auto [slab, feature] = choice();
        MapPicture picture = m_checking ? pictureOf(*m_checking, analysis)
                                        : greyPictureOf((*analysis.featureMaps())[slab][feature], feature);
        setAreaPicture(picture.image);
        setAreaValues(std::move(picture.values), picture.valueText);
        m_mapBar = picture.bar;
    }
    m_shownSource = from;
    m_shownChoice = choice();
    showGrid();
    showCaptions();
}

void EnFaceView::showGrid() {
    EtdrsGrid grid;
    if (!isTile() && !pictureSize().isEmpty()) {
        const Analysis& analysis = *session().analysis();
        const auto labels = m_checking ? fieldLabelsOf(*m_checking, analysis, scanToPicture()) : std::vector<Marker>();
        if (session().display().etdrsGrid || !labels.empty()) {
            grid = etdrsGridOfScan(analysis, scanToPicture());
            grid.drawing.markers = labels;
        }
    }
    setDrawing("grid", grid.drawing);
    m_gridNotice = grid.notice;
}

void EnFaceView::showCaptions() {
    const auto [slab, feature] = choice();
    Captions captions;
    captions.title = m_fixed ? m_title : tr("%1, %2").arg(titleOf(slab), titleOf(feature));
    if (m_checking) {
        captions.title = titleOf(*m_checking);
    }
    captions.colourBar = m_mapBar;
    if (!std::ranges::contains(featuresOf(slab), feature)) {
        captions.placeholder = tr("This slab has no thickness map.");
    } else if (!isTile() && session().scan() != nullptr) {
        const bool lacksFaf = m_checking == CheckingMap::Faf && session().scan()->pattern == ScanPattern::Raster;
        captions.placeholder = lacksFaf ? tr("No FAF is registered to this scan.") : whyNoMaps(session());
        captions.edges = fundusMarks(session().scan()->acquisition.eye);
        captions.notice = (m_notice + '\n' + m_gridNotice).trimmed();
    }
    setCaptions(captions);
}

} // namespace retinacast

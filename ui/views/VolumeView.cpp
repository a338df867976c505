#include "views/VolumeView.h"

#include "views/ArrowKeys.h"
#include "views/Canvas.h"
#include "views/CaptionPainter.h"
#include "views/EnFaceView.h"
#include "views/Painting.h"
#include "wording/Colours.h"

#include <QApplication>
#include <QMouseEvent>

namespace retinacast {
namespace {

constexpr int sectionSlot = boundaryCount; // the slots before it are the boundaries'
constexpr double degreesPerPixel = 0.4;
constexpr double degreesPerKey = 6;

float stretchOf(const Display& display) {
    return display.trueProportions ? 1 : 3;
}

} // namespace

VolumeView::VolumeView(Session& session) : AbstractView(nullptr), m_session(session) {
    setAccessibleName(tr("3D view"));
    if (hasUsableOpenGl()) {
        m_canvas = makeSceneCanvas(this);
    }
    setCanvas(m_canvas != nullptr ? m_canvas->widget() : makePainterCanvas(this)->widget());
    // Even a hidden view lets go of the last patient's scan at once.
    connect(&session, &Session::opened, this, &VolumeView::clear);
    follow(session, this, [this] { refresh(); }, [this] { showCursor(); });
}

void VolumeView::setOptions(const Options& options) {
    m_options = options;
    refresh();
    showCursor();
}

void VolumeView::clear() {
    if (std::exchange(m_scene, std::nullopt)) {
        for (int slot = 0; slot <= sectionSlot; ++slot) {
            m_canvas->setSheet(slot, {});
        }
        m_canvas->setBlock({});
    }
    m_shown = {};
    m_captions = {};
    updateOverlay();
}

void VolumeView::refresh() {
    const Analysis* analysis = m_session.analysis();
    if (m_canvas == nullptr || analysis == nullptr || !analysis->featureMaps() ||
        analysis->scan().pattern != ScanPattern::Raster || analysis->scan().spacing->betweenUm <= 0) {
        clear();
        m_captions.placeholder = m_canvas != nullptr
                                     ? whyNoMaps(m_session)
                                     : tr("The 3D view needs OpenGL 3.2, which this display does not offer. A newer "
                                          "graphics driver may. All other views work without it.");
        setAccessibleDescription(m_captions.placeholder);
        return;
    }
    // The session also changes with each job, and a frame without a graphics card is slow.
    const Shown wanted{analysis->sharedScan(), analysis->segmentation().shared(), analysis->forecasts().shared(),
                       m_session.display(), m_options};
    if (std::exchange(m_shown, wanted) == wanted) {
        return;
    }
    const RetinaScene scene(analysis->sharedScan(), analysis->segmentation().shared(), stretchOf(m_session.display()));
    const bool isAnother = std::exchange(m_scene, scene) != scene;
    if (std::exchange(m_showsTissue, m_options.tissue) != m_options.tissue || isAnother) {
        m_canvas->setBlock(m_options.tissue ? scene.block() : Block());
    }
    m_shownBScan = -1;
    m_orbit.centre = scene.centre();
    m_orbit.radius = 0.85F * scene.radius(); // a flat retina leaves most of its ball empty
    showSurfaces();
    showOrbit();
}

void VolumeView::showSurfaces() {
    const Draping draping = drapingOf(*m_session.analysis(), m_session.display(), m_options.drape);
    m_captions = draping.captions;
    setAccessibleDescription(m_captions.title + ' ' + m_captions.notice);
    for (const Boundary boundary : allBoundaries) {
        const bool isDraped = boundary == m_options.draped;
        Sheet sheet = isDraped || m_options.surfaces[boundary] ? m_scene->surface(boundary) : Sheet();
        sheet.picture = isDraped ? draping.picture : QImage();
        sheet.colour = sheet.picture.isNull() ? colours::of(boundary) : Qt::white;
        sheet.cut = !isDraped;
        if (!isDraped) {
            // Where a band is lost two surfaces coincide, and would flicker. The draped one wins.
            for (QVector3D& corner : sheet.corners.values()) {
                corner.setZ(corner.z() - 0.002F * static_cast<float>(1 + std::to_underlying(boundary)));
            }
        }
        m_canvas->setSheet(std::to_underlying(boundary), sheet);
    }
}

void VolumeView::showCursor() {
    if (m_scene && std::exchange(m_shownBScan, m_session.bscan()) != m_session.bscan()) {
        m_canvas->setSheet(sectionSlot, m_options.cut ? m_scene->section(m_shownBScan) : Sheet());
        m_canvas->setCut(
            m_scene->placeOf({0, m_options.cut ? m_shownBScan : m_session.scan()->bscanCount() + 0.0}, 0).y());
    }
    updateOverlay();
}

void VolumeView::showOrbit() {
    if (m_canvas != nullptr) {
        m_canvas->setOrbit(m_orbit, m_dragging);
    }
    updateOverlay();
}

std::optional<QPointF> VolumeView::toWidget(Point enFace) const {
    const float row = m_scene ? m_scene->rowOf(m_options.draped, enFace) : missing;
    return std::isnan(row) ? std::nullopt : std::optional(m_orbit.toWidget(m_scene->placeOf(enFace, row)));
}

Drawing VolumeView::marks() const {
    const Scan& scan = *m_session.scan();
    const Point last{scan.ascans() - 1.0, scan.bscanCount() - 1.0};
    const EdgeMarks edges = fundusMarks(scan.acquisition.eye);
    Drawing drawing;
    for (const auto& [label, x, y] : {std::tuple(edges.left, -0.1, 0.5),
                                      {edges.right, 1.1, 0.5},
                                      {edges.top, 0.5, -0.1},
                                      {edges.bottom, 0.5, 1.1}}) {
        QVector3D place = m_scene->placeOf({x * last.x, y * last.y}, 0);
        place.setZ(m_orbit.centre.z());
        drawing.markers.push_back({fromQt(m_orbit.toWidget(place)), canvasInk, Marker::Shape::None, label});
    }
    if (const auto cursor = toWidget(m_session.cursor()); cursor && m_session.display().overlays) {
        drawing.markers.push_back({fromQt(*cursor), Qt::white, Marker::Shape::Cross, {}, 11});
    }
    return drawing;
}

void VolumeView::paintOverlay(QPainter& painter) {
    if (!m_scene) {
        CaptionPainter(painter, rect()).paintPlaceholder(m_captions);
        return;
    }
    paintDrawing(painter, marks(), {});
    const float stretch = stretchOf(m_session.display());
    CaptionPainter(painter, rect())
        .paintCaptions(m_captions, {stretch > 1 ? tr("Depth × %L1").arg(stretch) : QString(), maximisedHint()});
}

void VolumeView::fit() {
    m_orbit = {.centre = m_orbit.centre, .radius = m_orbit.radius, .widget = m_orbit.widget, .pan = {}};
    showOrbit();
}

void VolumeView::zoomBy(double factor, std::optional<QPointF> about) {
    const QPointF fixed = about.value_or(QRectF(rect()).center());
    const QVector3D under = m_orbit.toScene(fixed);
    m_orbit.zoom = std::clamp(m_orbit.zoom * factor, 0.4, 20.0);
    m_orbit.pan += fixed - m_orbit.toWidget(under);
    showOrbit();
}

void VolumeView::pointAt(QPointF inWidget) {
    const auto shown = std::ranges::find_if(allBoundaries, [this](Boundary boundary) {
        return m_options.tissue || m_options.surfaces[boundary] || boundary == m_options.draped;
    });
    const auto topAt = [&](Point place) {
        if (m_options.cut && qRound(place.y) == m_session.bscan()) {
            return Boundary::Ilm; // the B-scan stands there
        }
        return m_options.cut && place.y > m_session.bscan() ? m_options.draped : *shown;
    };
    if (const auto place = m_scene->hit(m_orbit.toScene(inWidget), m_orbit.towardsCamera(), topAt)) {
        m_session.setCursor(*place);
    }
}

void VolumeView::resizeEvent(QResizeEvent* event) {
    AbstractView::resizeEvent(event);
    if (!size().isEmpty()) {
        m_orbit.widget = size();
        showOrbit();
    }
}

void VolumeView::mousePressEvent(QMouseEvent* event) {
    m_lastPointer = event->position();
    m_doubleClicked = false;
}

void VolumeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_lastPointer;
    if (m_doubleClicked || (!m_dragging && moved.manhattanLength() < QApplication::startDragDistance())) {
        return;
    }
    m_dragging = true;
    m_lastPointer = event->position();
    if (event->buttons() == Qt::LeftButton && event->modifiers() != Qt::ShiftModifier) {
        m_orbit.turn(moved * degreesPerPixel);
    } else {
        m_orbit.pan += moved;
    }
    showOrbit();
}

void VolumeView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_dragging, false)) {
        showOrbit();
    } else if (event->button() == Qt::RightButton) {
        tellWindow(menuWanted);
    } else if (event->button() == Qt::LeftButton && m_scene && !m_doubleClicked) {
        pointAt(event->position());
    }
}

void VolumeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_doubleClicked = true; // its release falls on another place of the resized view
        setMaximised(!isMaximised());
    }
}

void VolumeView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, static_cast<double>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep}),
           event->position());
}

void VolumeView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Point> way = directionOf(event->key());
    if (!way) {
        AbstractView::keyPressEvent(event);
        return;
    }
    m_orbit.turn(toQt(*way) * degreesPerKey);
    showOrbit();
}

} // namespace retinacast

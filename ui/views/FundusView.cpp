#include "views/FundusView.h"

#include "kit/Sentences.h"
#include "views/EnFaceView.h"
#include "views/EtdrsGrid.h"
#include "views/Pictures.h"
#include "wording/Colours.h"

#include <numbers>

namespace retinacast {
namespace {

/// `along` runs from 0 at the first A-scan to 1 at the last. Files do not say which way round a circle runs, so a
/// circle's points serve only to draw it.
Point pointOn(const BScanTrack& track, double along) {
    if (!track.circle) {
        return track.start + (track.end - track.start) * along;
    }
    const Point arm = track.start - track.end;
    const double angle = 2 * std::numbers::pi * along;
    return track.end + arm * std::cos(angle) + Point{-arm.y, arm.x} * std::sin(angle);
}

Polyline lineOf(const BScanTrack& track, QColor colour, double width) {
    Polyline line{{}, colour, width};
    const int pieces = track.circle ? 96 : 1;
    for (int piece = 0; piece <= pieces; ++piece) {
        line.points.push_back(pointOn(track, static_cast<double>(piece) / pieces));
    }
    return line;
}

Drawing outlineOf(const Scan& scan) {
    Drawing drawing;
    if (scan.pattern == ScanPattern::Raster && !scan.tracks.empty()) {
        const BScanTrack& first = scan.tracks.front();
        const BScanTrack& last = scan.tracks.back();
        drawing.lines.push_back(
            {{first.start, first.end, last.end, last.start}, colours::scannedArea, 1.2, Qt::SolidLine, true});
    } else {
        for (const BScanTrack& track : scan.tracks) {
            drawing.lines.push_back(lineOf(track, colours::scannedArea, 1));
        }
    }
    return drawing;
}

Captions captionsOfLocalizer(const Scan& scan) {
    Captions captions;
    captions.title = FundusView::tr("Localizer");
    captions.notice = scan.tracks.empty() ? FundusView::tr("The file does not say where the scan lies.") : QString();
    captions.edges = fundusMarks(scan.acquisition.eye);
    return captions;
}

} // namespace

Captions captionsOfFaf(const Analysis& analysis) {
    const Acquisition& faf = analysis.faf()->acquisition;
    Captions captions;
    captions.title = FundusView::tr("FAF · %1").arg(titleOf(faf.eye));
    if (faf.acquired || analysis.acquisition().acquired) { // a masked visit has no date at all
        captions.title += QStringLiteral(" · ") + dateText(faf.acquired);
    }
    if (analysis.fafAnalysis() && analysis.fafAnalysis()->daysFromScan().value_or(0) != 0) {
        captions.notice = FundusView::tr("Not from the day of the scan.");
    }
    captions.edges = fundusMarks(faf.eye);
    return captions;
}

FundusView::FundusView(Session& session, Picture preferred) : SessionView(session), m_preferred(preferred) {
    setAccessibleName(tr("Fundus picture"));
}

bool FundusView::showsLocalizer() const {
    const Analysis* analysis = session().analysis();
    return session().scan() != nullptr && session().scan()->localizer &&
           (m_preferred == Picture::Localizer || !analysis->faf());
}

std::optional<Affine> FundusView::fafToScan() const {
    const Analysis* analysis = session().analysis();
    return analysis != nullptr && analysis->fafAnalysis() && !showsLocalizer() ? analysis->fafAnalysis()->toEnFace()
                                                                               : std::nullopt;
}

std::optional<Point> FundusView::toScan(Point inPicture) const {
    if (!showsLocalizer()) {
        return fafToScan().transform([&](const Affine& transform) { return transform(inPicture); });
    }
    const Scan& scan = *session().scan();
    std::optional<Point> nearest;
    double leastDistance = std::numeric_limits<double>::infinity();
    for (double bscan = 0; const BScanTrack& track : scan.tracks) {
        const Point way = track.end - track.start;
        const Point offset = inPicture - track.start;
        const double along =
            std::clamp((offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y), 0.0, 1.0);
        const double distance = track.circle ? std::abs(length(inPicture - track.end) - length(way))
                                             : length(inPicture - pointOn(track, along));
        if (distance < leastDistance) {
            leastDistance = distance;
            nearest = {track.circle ? session().cursor().x : along * (scan.ascans() - 1), bscan};
        }
        ++bscan;
    }
    return nearest;
}

const Fundus* FundusView::fundus() const {
    const Analysis* analysis = session().analysis();
    return showsLocalizer() ? &*analysis->scan().localizer : (analysis != nullptr ? analysis->faf().get() : nullptr);
}

void FundusView::refresh(bool newScan) {
    const Analysis* analysis = session().analysis();
    if (fundus() == nullptr) {
        setPicture({}, std::nullopt);
        m_shown.reset();
        Captions captions;
        captions.placeholder = tr("No fundus picture. Add one with File > Add FAF Picture, or drop it here.");
        setCaptions(captions);
        return;
    }
    const auto wanted =
        showsLocalizer() ? std::shared_ptr<const void>(analysis->sharedScan()) : analysis->faf().shared();
    if (std::exchange(m_shown, wanted).lock() != wanted || newScan) {
        setPicture(imageOf(fundus()->grey), fundus()->pixelSize);
        setScaleSource(fundus()->scaleSource);
        setDrawing("outline", showsLocalizer() ? outlineOf(analysis->scan()) : Drawing());
    }
    EtdrsGrid grid;
    if (session().display().etdrsGrid) {
        grid = showsLocalizer() ? etdrsGridOfScan(*analysis, enFaceToLocalizer(analysis->scan()))
                                : etdrsGridOfFaf(*analysis);
    }
    setDrawing("grid", std::move(grid.drawing));
    Captions captions = showsLocalizer() ? captionsOfLocalizer(analysis->scan()) : captionsOfFaf(*analysis);
    captions.notice = (captions.notice + '\n' + grid.notice).trimmed();
    setCaptions(captions);
}

void FundusView::showValueAt(std::optional<Point> place) {
    const bool inside = place && fundus()->grey.contains(qRound(place->y), qRound(place->x));
    setReadout(inside ? valueWithUnit(Feature::Mean, fundus()->grey(qRound(place->y), qRound(place->x))) : QString());
    if (inside) {
        keepInSight(*place);
    }
}

void FundusView::showCursor() {
    Drawing drawing;
    if (showsLocalizer() && !session().scan()->tracks.empty()) {
        const Scan& scan = *session().scan();
        const BScanTrack& track = scan.tracks.at(static_cast<std::size_t>(session().bscan()));
        drawing.lines.push_back(lineOf(track, Qt::white, 1.2));
        if (!track.circle) {
            const double along = session().cursor().x / std::max(1, scan.ascans() - 1);
            drawing.markers.push_back({pointOn(track, along), Qt::white, Marker::Shape::Cross, {}, 9});
        }
    } else if (const std::optional<Affine> transform = fafToScan()) {
        const Affine toFaf = transform->inverse();
        const Point at = session().cursor();
        drawing.lines.push_back({{toFaf({0, at.y}), toFaf({session().scan()->ascans() - 1.0, at.y})}, cursorColour, 1});
        drawing.markers.push_back({toFaf(at), Qt::white, Marker::Shape::Cross, {}, 9});
    }
    showValueAt(drawing.markers.empty() ? std::nullopt : std::optional(drawing.markers.front().at));
    setDrawing("pointer", std::move(drawing));
}

} // namespace retinacast

#include "report/Figures.h"

#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "registration/Margins.h"
#include "report/Drawing.h"
#include "report/Overlays.h"
#include "wording/Colours.h"
#include "wording/FafWording.h"
#include "wording/ForecastWording.h"
#include "wording/Wording.h"
#include "workflow/FafResults.h"
#include "workflow/Headline.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace retinacast {
namespace {

using namespace overlays;

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

/// Returns where the picture lies.
QRectF drawEnFace(Page& page, const QRectF& box, const Analysis& analysis) {
    const Scan& scan = analysis.scan();
    const QSizeF sizeMm(scan.ascans() * scan.spacing->lateralUm / 1000,
                        scan.bscanCount() * scan.spacing->betweenUm / 1000);
    const QRectF place = fitted(aboveCaption(box), sizeMm);
    const Map& mean = (*analysis.featureMaps())[Slab::ElmIrpe][Feature::Mean];
    page.picture(place, imageOf(resized(mean, 512, 512), displayRange(mean)));
    drawScaleBar(page, place, sizeMm.width(), scan.scaleSource == ScaleSource::Nominal);
    drawSides(page, place, scan.acquisition.eye);
    if (const std::optional<Point>& fovea = analysis.segmentation()->fovea) {
        drawCross(page, place, mean.rows(), mean.columns(), *fovea);
    }
    return place;
}

/// The rows that hold the retina and the choroid.
std::pair<int, int> rowsToShow(const Scan& scan, const Layers& layers, int bscan) {
    double top = std::numeric_limits<double>::infinity();
    double bottom = -top;
    for (const Map& line : layers) {
        for (const double depth : line.row(bscan)) {
            top = std::fmin(top, depth);
            bottom = std::fmax(bottom, depth);
        }
    }
    const double margin = 80 / scan.spacing->axialUm;
    const auto row = [&](double depth) { return static_cast<int>(std::clamp(depth, 0.0, 1.0 * scan.rows())); };
    return row(top - margin) < row(bottom + margin) ? std::pair(row(top - margin), row(bottom + margin))
                                                    : std::pair(0, scan.rows());
}

int centralBScanOf(const Analysis& analysis) {
    const int count = analysis.scan().bscanCount();
    const std::optional<Point>& fovea = analysis.segmentation()->fovea;
    return std::clamp(static_cast<int>(std::lround(fovea ? fovea->y : (count - 1) / 2.0)), 0, count - 1);
}

/// Returns the transform from its pixels to the page.
QTransform drawRetina(Page& page, const QRectF& place, const Analysis& analysis, int bscan, bool retinaOnly) {
    const Scan& scan = analysis.scan();
    const Layers& layers = analysis.segmentation()->layers;
    const auto [top, end] = rowsToShow(scan, layers, bscan);
    GreyImage grey = scan.bscan(bscan).grey;
    const double margin = 30 / scan.spacing->axialUm;
    for (int ascan = 0; retinaOnly && ascan < grey.columns(); ++ascan) {
        const double first = layers[Boundary::Ilm](bscan, ascan) - margin;
        const double last =
            std::fmax(layers[Boundary::Cs](bscan, ascan), layers[Boundary::Orpe](bscan, ascan)) + margin;
        for (int row = top; row < end; ++row) {
            grey(row, ascan) = row >= first && row <= last ? grey(row, ascan) : std::uint8_t{0};
        }
    }
    page.picture(place, imageOf(grey).copy(0, top, scan.ascans(), end - top));
    return ontoPage(end - top, scan.ascans(), place).translate(0, -top);
}

void drawBScanScale(Page& page, const QRectF& place, const Scan& scan) {
    drawScaleBar(page, place, scan.ascans() * scan.spacing->lateralUm / 1000, scan.scaleSource == ScaleSource::Nominal);
    drawLabel(page, place.translated(0, place.height() - 15), Figures::tr("depth not to scale"), true);
}

} // namespace

void drawMeasuredLesions(Page& page, const QRectF& box, const Analysis& analysis) {
    const QRectF place = drawEnFace(page, box, analysis);
    const Line rpe{Figures::tr("RPE loss"), colours::rpeLoss};
    const Line ez{Figures::tr("EZ loss"), colours::ezLoss, Qt::DashLine};
    drawOutline(page, place, analysis.measurements()->ezLoss.mask, ez);
    drawOutline(page, place, analysis.measurements()->rpeLoss.mask, rpe);
    drawLegend(page, place.bottomLeft(), {rpe, ez});
}

void drawForecastOutlines(Page& page, const QRectF& box, const Analysis& analysis) {
    const QRectF place = drawEnFace(page, box, analysis);
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    std::vector<Line> lines;
    std::vector<const Mask*> masks;
    for (const Forecast& forecast : freshForecasts(analysis)) {
        if (!forecast.withheld) {
            const int months = forecast.card.months;
            lines.push_back(
                {Figures::tr("%1 months").arg(months), colours::ofHorizon(months), dashes[lines.size() % 4]});
            masks.push_back(&forecast.mask);
        }
    }
    for (std::size_t index = lines.size(); index-- > 0;) {
        drawOutline(page, place, *masks[index], lines[index]);
    }
    lines.resize(std::min(lines.size(), dashes.size()));
    drawLegend(page, place.bottomLeft(), lines, box.width());
}

void drawBScan(Page& page, const QRectF& box, const Analysis& analysis, bool retinaOnly) {
    const Scan& scan = analysis.scan();
    const Segmentation& segmentation = *analysis.segmentation();
    const int bscan = centralBScanOf(analysis);
    const QRectF place = aboveCaption(box);
    const QTransform toPage = drawRetina(page, place, analysis, bscan, retinaOnly);
    std::vector<Line> lines;
    page.painter().setClipRect(place);
    for (const Boundary boundary : allBoundaries) {
        QPainterPath path;
        bool broken = true;
        for (int ascan = 0; const float depth : segmentation.layers[boundary].row(bscan)) {
            const QPointF point(ascan++, depth);
            if (!std::isnan(depth)) {
                broken ? path.moveTo(point) : path.lineTo(point);
            }
            broken = std::isnan(depth);
        }
        const bool isDark = qGray(colours::of(boundary).rgb()) < 140; // its edge then shows it in greyscale
        page.painter().strokePath(toPage.map(path), QPen(isDark ? lightHalo : darkHalo, 1));
        page.painter().strokePath(toPage.map(path), QPen(colours::of(boundary), 0.55));
        lines.push_back({QString::fromUtf8(nameOf(boundary)), colours::of(boundary)});
    }
    page.painter().setClipping(false);
    drawBScanScale(page, place, scan);
    drawLegend(page, place.bottomLeft(), lines);
    page.text({place.right() - 160, place.bottom() + 3, 160, 9},
              Figures::tr("B-scan %1 of %2").arg(bscan + 1).arg(scan.bscanCount()),
              captionStyle.aligned(Qt::AlignRight));
}

QString bscanHeading(const Analysis& analysis, const QString& day) {
    return (analysis.segmentation()->fovea ? Figures::tr("B-scan through the fovea, %1")
                                           : Figures::tr("Middle B-scan, %1"))
        .arg(day);
}

void drawLossesOnBScan(Page& page, const QRectF& box, const Analysis& analysis,
                       const std::map<Measure, QString>& labels, bool retinaOnly) {
    constexpr double barPitch = 3.5;
    const int bscan = centralBScanOf(analysis);
    const QRectF place = aboveCaption(box).adjusted(0, 0, 0, -2 * barPitch - 1);
    page.painter().fillRect(aboveCaption(box), Qt::black);
    const QTransform toPage = drawRetina(page, place, analysis, bscan, retinaOnly);
    drawBScanScale(page, place, analysis.scan());
    if (const std::optional<Point>& fovea = analysis.segmentation()->fovea) {
        drawCross(page, {toPage.map(QPointF(fovea->x, 0)).x(), place.top() + 5});
    }
    std::vector<Line> lines;
    for (double y = place.bottom() + 1; const auto& [measure, label] : labels) {
        const OctLesions& lesions = *analysis.measurements();
        const auto lost = (measure == Measure::EzLoss ? lesions.ezLoss : lesions.rpeLoss).mask.row(bscan);
        const auto xOf = [&](auto ascan) {
            return place.left() + toPage.m11() * static_cast<double>(ascan - lost.begin());
        };
        for (auto from = lost.begin(); (from = std::find(from, lost.end(), 1)) != lost.end();) {
            const auto to = std::find(from, lost.end(), 0);
            page.painter().fillRect(QRectF(xOf(from), y, xOf(to) - xOf(from), barPitch - 1), colours::of(measure));
            from = to;
        }
        lines.push_back({label, colours::of(measure), Qt::SolidLine, 2.5});
        y += barPitch;
    }
    drawLegend(page, aboveCaption(box).bottomLeft(), lines, box.width() + 6);
}

void drawFundus(Page& page, const QRectF& box, const Fundus& fundus, const QString& caption) {
    const PixelSize pixel = fundus.pixelSize.value_or(PixelSize{1, 1});
    const QSizeF sizeUm(fundus.grey.columns() * pixel.xUm, fundus.grey.rows() * pixel.yUm);
    const QRectF place = fitted(aboveCaption(box), sizeUm);
    page.picture(
        place,
        imageOf(withoutLettering(fundus.grey)).scaled(512, 512, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    page.text({box.left(), place.bottom() + 3, box.width(), 9}, caption, captionStyle);
}

void drawGradedFaf(Page& page, const QRectF& box, const FafAnalysis& faf, const Forecast* forecast) {
    const GreyImage& grey = faf.fundus().grey;
    const QRectF place = fitted(
        aboveCaption(box), {grey.columns() * faf.picture().pixelSize.xUm, grey.rows() * faf.picture().pixelSize.yUm});
    page.picture(place, imageOf(withoutLettering(grey)));
    drawScaleBar(page, place, grey.columns() * faf.picture().pixelSize.xUm / 1000,
                 faf.fundus().scaleSource == ScaleSource::Nominal);
    std::vector<Line> lines{{Figures::tr("DDAF"), colours::ddaf}, {Figures::tr("QDAF"), colours::qdaf, Qt::DashLine}};
    if (const auto outline = forecast != nullptr ? outlineOnFaf(faf, *forecast) : std::nullopt) {
        const int months = forecast->card.months;
        lines.push_back({Figures::tr("Ensemble, %1 months").arg(months), colours::ofHorizon(months), Qt::DotLine});
        drawOutline(page, place, *outline, lines.back());
    }
    drawOutline(page, place, atLeast(*faf.grades(), Grade::Qdaf), lines[1]);
    drawOutline(page, place, atLeast(*faf.grades(), Grade::Ddaf), lines[0]);
    if (const Mask doubtful = faf.doubtfulPixels(); !doubtful.empty()) {
        lines.push_back({Figures::tr("Doubtful"), colours::doubt, Qt::DotLine});
        drawOutline(page, place, doubtful, lines.back());
    }
    drawLegend(page, place.bottomLeft(), lines, box.width());

    QRectF row(place.right() + 5, box.top(), box.right() - place.right() - 5, 9.5);
    page.text(row, Figures::tr("FAF, %1").arg(dateText(faf.fundus().acquisition.acquired)),
              {.points = 7.5, .bold = true});
    for (const auto& [label, value] : figuresOf(faf)) {
        row.translate(0, row.height());
        page.text(row.adjusted(0, 0, -Page::textWidth(value, {.points = 7.5}) - 3, 0), label, {.points = 7.5});
        page.text(row, value, {.points = 7.5, .alignment = Qt::AlignRight});
    }
    page.text({row.bottomLeft() + QPointF(0, 1), aboveCaption(box).bottomRight()},
              gradingText(faf) + u'\n' + registrationText(faf), captionStyle);
}

void drawMemberPanels(Page& page, const QRectF& whole, const Analysis& analysis, const Forecast& forecast) {
    const PredictedGrowth growth = predictedGrowthOf(analysis, forecast);
    page.text(
        {0, whole.top(), Page::width, 13},
        Figures::tr("What the %1-month model sees in %2").arg(forecast.card.months).arg(titleOf(forecast.card.slab)),
        {.points = 10, .bold = true});
    page.text({0, whole.top() + 13, Page::width, 9},
              Figures::tr("Each feature's map, the probability of atrophy from it alone (white is certain), and its "
                          "Shapley share of the growth."),
              smallPrint);
    page.text({0, whole.top() + 22, Page::width, 9}, driversText(analysis, forecast, growth), smallPrint);
    const QRectF box = whole.adjusted(0, 33, 0, 0);
    const double pitch = (box.width() + 3) / static_cast<double>(std::max(allFeatures.size(), forecast.members.size()));
    const QSizeF size = QSizeF(forecast.frame.scanWidthMm, forecast.frame.scanHeightMm)
                            .scaled(pitch - 3, (box.height() - 22) / 2, Qt::KeepAspectRatio);
    const TextStyle label{.points = 6.5, .alignment = Qt::AlignHCenter};
    for (double left = box.left(); const std::size_t index : membersByShare(forecast, growth)) {
        const MemberOutput& member = forecast.members[index];
        page.text({left, box.top(), pitch - 3, 9}, titleOfMember(member.name), label);
        const Map map = combined(forecast.frame.toScannedArea(member.input), forecast.known,
                                 [](float value, bool known) { return known ? value : missing; });
        QRectF place(QPointF(left + (pitch - 3 - size.width()) / 2, box.top() + 9), size);
        page.picture(place, imageOf(map, displayRange(map)));
        place.translate(0, size.height() + 2);
        page.picture(place, imageOf(memberProbability(forecast, member), {0, 1}));
        page.text({left, place.bottom() + 2, pitch - 3, 9}, shareText(analysis, growth, member.name), label);
        left += pitch;
    }
}

} // namespace retinacast

#include "progression/EyeTrend.h"

#include "kit/Controls.h"
#include "progression/PaintedView.h"
#include "report/Closeup.h"
#include "report/SheetWords.h"
#include "views/Pictures.h"
#include "views/SessionView.h"
#include "wording/Colours.h"
#include "wording/PrognosisWording.h"
#include "wording/Wording.h"

#include <QScrollArea>

namespace retinacast {
namespace {

// The picture reaches past what is first shown of it, for views that are not square and for zooming out.
constexpr int picturePixels = 720;
constexpr int homePixels = 480;

} // namespace

EyeTrend::EyeTrend(Eye eye)
    : m_eye(eye), m_layout(new QGridLayout(this)),
      m_picture(paintedView("ringsOfGrowth", tr("Rings of growth: %1").arg(titleOf(eye)))),
      m_words(named(new QScrollArea, "words", tr("Conclusion: %1").arg(titleOf(eye)))),
      m_acuity(plainLabel({}, "note", "acuity")), m_warnings(plainLabel({}, "caution", "warnings")),
      m_conclusion(plainLabel({}, "", "conclusion")), m_figures(new QGridLayout),
      m_treatments(plainLabel({}, "", "treatments")), m_remarks(plainLabel({}, "note", "remarks")),
      m_timeline(named(new Timeline, "timeline", tr("Visits and area over time: %1").arg(titleOf(eye)))) {
    setObjectName(QString::fromUtf8(nameOf(eye)));
    auto* figures = named(new QWidget, "figures");
    figures->setLayout(m_figures);
    figures->setMaximumWidth(34 * fontMetrics().height());
    m_figures->setContentsMargins(0, 0, 0, 0);
    m_figures->setVerticalSpacing(1);
    m_figures->setColumnStretch(0, 1);
    QLabel* title = plainLabel(titleOf(eye), "figure");
    title->setWordWrap(false);
    m_acuity->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_acuity->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QWidget* words = box(QBoxLayout::TopToBottom,
                         {box(QBoxLayout::LeftToRight, {title, m_acuity}), m_warnings, m_conclusion, figures,
                          m_treatments, m_remarks, nullptr},
                         0, 5);
    words->layout()->setContentsMargins(4, 0, 6, 0);
    m_words->setWidget(words);
    m_words->setWidgetResizable(true);
    m_words->setFrameShape(QFrame::NoFrame);
    m_layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_words, m_timeline}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    arrange(false);
    connect(m_timeline, &Timeline::selectedChanged, this, &EyeTrend::showVisit);
    setFocusProxy(m_timeline);
}

void EyeTrend::arrange(bool alone) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_words, m_timeline}) {
        m_layout->removeWidget(part);
    }
    m_layout->addWidget(m_picture, 0, 0, 2, 1);
    m_layout->addWidget(m_words, 0, 1, alone ? 1 : 2, alone ? 2 : 1);
    m_layout->addWidget(m_timeline, alone ? 1 : 0, alone ? 1 : 2, alone ? 1 : 2, alone ? 2 : 1);
    for (int column = 0; const int weight : {alone ? 50 : 22, 35, 43}) {
        m_layout->setColumnStretch(column++, weight);
    }
    m_layout->setRowStretch(0, 2);
    m_layout->setRowStretch(1, 3);
}

void EyeTrend::display(const Timeline::Contents& contents) {
    m_timeline->display(contents);
    setVisible(contents.eye != nullptr);
    qDeleteAll(m_figures->parentWidget()->findChildren<QLabel*>());
    if (contents.eye == nullptr) {
        m_picture->setPicture({}, {});
        return;
    }
    arrange(contents.history->eyes.size() == 1);
    showVisit();
    showWords();
    m_picture->setHome({QPointF(1, 1) * (picturePixels - homePixels - 1) / 2.0, QSizeF(homePixels, homePixels)});
}

void EyeTrend::showVisit() {
    const EyeHistory& eye = *m_timeline->contents().eye;
    const std::size_t visit = m_timeline->selected();
    const Measure measure = measureShownAt(eye, visit, m_timeline->contents().measure);
    const Closeup closeup(eye, measure, {picturePixels, picturePixels},
                          m_timeline->contents().sideUm * picturePixels / homePixels);
    m_picture->setPicture(closeup.picture(visit), closeup.pixelSize());
    m_picture->setScaleSource(closeup.isEstimated(visit) ? ScaleSource::Nominal : ScaleSource::Device);
    m_picture->setRaster("rings", {closeup.rings(visit)});
    m_picture->setRaster("expected", {closeup.expectedGrowth(visit)});
    Drawing drawing;
    for (const Measure each : areaMeasures()) {
        if (areShownTogether(each, measure)) {
            drawing.lines.append_range(
                linesAround(closeup.lesion(visit, each), {.points = {}, .colour = colours::of(each), .width = 1}));
        }
    }
    if (const std::optional<Point> fovea = closeup.fovea(visit)) {
        drawing.markers.push_back({*fovea, Qt::white, Marker::Shape::Cross});
    }
    m_picture->setDrawing("outlines", std::move(drawing));

    Captions captions;
    const std::vector<TrendPoint>& points = eye.progression.trend(measure).points;
    if (const auto point = std::ranges::find(points, visit, &TrendPoint::visit); point != points.end()) {
        const bool isStart = eye.prognosis && eye.prognosis->measure == measure && eye.prognosis->visit == visit;
        const double mm2 = isStart ? eye.prognosis->start.area.number : point->own.number; // its scale may be corrected
        captions.title = QStringLiteral("%1 · %2 %3")
                             .arg(dateText(point->date), titleOf(measure), marked(areaText(mm2), marksOf(*point)));
    }
    if (!closeup.isRegistered(visit)) {
        captions.notice = tr("Not registered to the other visits");
    }
    const EdgeMarks marks = fundusMarks(m_eye);
    captions.edges = {marks.left, marks.right};
    m_picture->setCaptions(std::move(captions));
}

void EyeTrend::showWords() {
    const PatientHistory& history = *m_timeline->contents().history;
    const EyeHistory& eye = *m_timeline->contents().eye;
    const Measure measure = m_timeline->contents().measure;
    m_acuity->setText(acuityLine(history, m_eye, {}));
    setTextOrHide(m_warnings, eyeWarningsOn(eye, {}).join(u' '));
    m_conclusion->setText(conclusionOf(eye, {}).join(u' '));
    for (int row = 0; const KeyFigure& figure : keyFiguresOf(eye, measure, {})) {
        QLabel* value = plainLabel(figure.value, figure.leads ? "heading" : "");
        value->setWordWrap(false);
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_figures->addWidget(plainLabel(figure.label, figure.leads ? "heading" : ""), row, 0);
        m_figures->addWidget(value, row++, 1);
    }
    setTextOrHide(m_treatments, treatmentLines(history, eye, measure, {}).join(u'\n'));
    m_remarks->setText(smallPrintOn(eye, measure, {}));
}

} // namespace retinacast

#include "progression/EyeTrend.h"

#include "kit/Controls.h"
#include "report/TrendChart.h"
#include "views/Pictures.h"
#include "views/SessionView.h"
#include "wording/Wording.h"

#include <QScrollArea>

#include <ranges>

namespace retinacast {

/// The report's chart in the window's colours.
class TrendView : public QWidget {
public:
    TrendView() { setMinimumSize(260, 170); }

    void display(HistoryLoader::Shared history, Eye eye, Measure measure) {
        m_history = std::move(history);
        m_eye = eye;
        m_measure = measure;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (const EyeHistory* eye = m_history ? m_history->find(m_eye) : nullptr) {
            const double pixelsPerPoint = fontInfo().pixelSize() / 7.0;
            const QColor ink = palette().color(QPalette::WindowText);
            const auto faded = [&](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
            Page page(*this, pixelsPerPoint);
            drawTrendChart(page, QRectF(QPointF(), QSizeF(size()) / pixelsPerPoint).adjusted(2, 2, -2, -2), *eye,
                           m_measure, {}, {ink, faded(200), faded(45), palette().color(QPalette::Window)});
        }
    }

private:
    HistoryLoader::Shared m_history;
    Eye m_eye = Eye::Unknown;
    Measure m_measure = Measure::Ddaf;
};

EyeTrend::EyeTrend(Eye eye)
    : m_eye(eye), m_outlines(named(new ImageView(nullptr, ImageView::Renderer::Painter), "outlinesByDate",
                                   tr("Outlines by date: %1").arg(titleOf(eye)))),
      m_figures(new QGridLayout), m_remarks(plainLabel({}, "note", "remarks")),
      m_chart(named(new TrendView, "trendChart", tr("Area over time: %1").arg(titleOf(eye)))) {
    setObjectName(QString::fromUtf8(nameOf(eye)));
    auto* figures = named(new QWidget, "figures");
    figures->setLayout(m_figures);
    m_figures->setContentsMargins(0, 0, 0, 0);
    m_figures->setColumnStretch(0, 1);
    auto* side = new QScrollArea;
    side->setWidget(
        box(QBoxLayout::TopToBottom, {plainLabel(titleOf(eye), "identity"), figures, m_remarks, nullptr}, 6));
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_outlines, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(m_chart, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 3);
    layout->setRowStretch(1, 2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_outlines, side}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
}

void EyeTrend::display(const HistoryLoader::Shared& history, Measure measure) {
    const EyeHistory* eye = history ? history->find(m_eye) : nullptr;
    showOutlines(eye, measure);
    showFigures(eye, measure);
    m_chart->display(history, m_eye, measure);
}

void EyeTrend::showOutlines(const EyeHistory* eye, Measure measure) {
    const TrendPoint* latest = eye != nullptr ? eye->progression.trend(measure).latestCompared() : nullptr;
    Captions captions;
    Drawing drawing;
    if (latest == nullptr) {
        captions.placeholder = kindOf(measure) == ViewKind::Faf ? tr("This eye has no graded FAF. Import one.")
                                                                : tr("This eye has no measured scan. Import one.");
        m_outlines->setPicture({}, {});
    } else {
        const Trend& trend = eye->progression.trend(measure);
        const CommonFrame& frame = eye->progression.frame(kindOf(measure));
        m_outlines->setPicture(imageOf(pictureInFrame(eye->progression, kindOf(measure), latest->visit)),
                               frame.pixelSize);
        m_outlines->setHome(QRectF(regionOfOutlines(trend, frame)).translated(-0.5, -0.5));
        m_outlines->setScaleSource(frame.estimated ? ScaleSource::Nominal : ScaleSource::Device);
        for (const auto& [point, colour] : std::views::zip(trend.points, coloursByDate(trend))) {
            drawing.lines.append_range(linesAround(point.outline, {.points = {}, .colour = colour, .edged = true}));
        }
        captions.title = tr("%1 by date").arg(titleOf(measure));
        captions.edges = fundusMarks(m_eye);
        if (trend.points.front().date != trend.points.back().date) {
            captions.colourBar = ColourBar{{}, dateText(trend.points.front().date), dateText(trend.points.back().date)};
            for (int step = 0; step < 256; ++step) {
                captions.colourBar->colours << colourOfTime(step / 255.0).rgb();
            }
        }
    }
    m_outlines->setDrawing("outlines", std::move(drawing));
    m_outlines->setCaptions(std::move(captions));
}

void EyeTrend::showFigures(const EyeHistory* eye, Measure measure) {
    qDeleteAll(m_figures->parentWidget()->findChildren<QLabel*>());
    if (eye == nullptr) {
        m_remarks->setText(tr("This eye has no measured visit."));
        return;
    }
    for (int row = 0; const KeyFigure& figure : keyFiguresOf(*eye, measure, {})) {
        QLabel* value = plainLabel(figure.value);
        QLabel* label = plainLabel(figure.label);
        QFont font = value->font();
        font.setBold(figure.leads);
        value->setFont(font);
        label->setFont(font);
        value->setWordWrap(false);
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_figures->addWidget(label, row, 0);
        m_figures->addWidget(value, row++, 1);
    }
    m_remarks->setText(remarksOn(*eye, measure, {}).join(u' '));
}

} // namespace retinacast

#include "kit/Controls.h"
#include "trial/TrialDialogs.h"
#include "trial/TrialWords.h"
#include "wording/Wording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QPainter>

namespace retinacast {
namespace {

struct AgreementText {
    Q_DECLARE_TR_FUNCTIONS(AgreementText)
};

} // namespace

/// From a round number to a round number.
struct RoundAxis {
    explicit RoundAxis(const std::vector<double>& values) {
        const auto [least, most] = std::ranges::minmax(values);
        const double rough = std::max(most - least, 0.01) / 5;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
        first = static_cast<int>(std::floor(least / step - 0.1));
        last = static_cast<int>(std::ceil(most / step + 0.1));
    }

    double shareOf(double value) const { return (value / step - first) / (last - first); }
    QString label(int tick) const {
        return decimalText(tick * step, std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9))));
    }

    double step;
    int first;
    int last;
};

class AgreementPage::Plot : public QWidget {
public:
    Plot(const QString& name, const QString& title) {
        named(this, name, title);
        setMinimumSize(240, 200);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void setPairs(const std::vector<GradedPair>& pairs, const std::optional<Agreement>& agreement) {
        m_pairs = pairs;
        m_levels =
            agreement ? std::vector{agreement->bias, agreement->lowLimit, agreement->highLimit} : std::vector<double>();
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double line = fontMetrics().height();
        const QRectF area = QRectF(rect()).adjusted(4.5 * line, 2 * line, -line, -2.8 * line);
        painter.drawText(QRectF(0, 0, width(), 1.5 * line), Qt::AlignCenter, accessibleName());
        painter.drawText(QRectF(area.left(), height() - 1.3 * line, area.width(), line), Qt::AlignCenter,
                         AgreementText::tr("Mean of both graders, mm"));
        painter.rotate(-90);
        painter.drawText(QRectF(-area.bottom(), 0, area.height(), line), Qt::AlignCenter,
                         AgreementText::tr("Difference, mm"));
        painter.rotate(90);
        painter.drawRect(area);
        if (!m_pairs.empty()) {
            drawPairs(painter, area, line);
        }
    }

private:
    void drawPairs(QPainter& painter, const QRectF& area, double line) const {
        std::vector<double> means;
        std::vector<double> heights = m_levels;
        heights.push_back(0);
        for (const GradedPair& pair : m_pairs) {
            means.push_back(pair.mean());
            heights.push_back(pair.difference());
        }
        const RoundAxis across(means);
        const RoundAxis up(heights);
        const auto xOf = [&](double mean) { return area.left() + across.shareOf(mean) * area.width(); };
        const auto yOf = [&](double difference) { return area.bottom() - up.shareOf(difference) * area.height(); };
        for (int tick = across.first; tick <= across.last; ++tick) {
            painter.drawText(QRectF(xOf(tick * across.step) - 2 * line, area.bottom() + 2, 4 * line, line),
                             Qt::AlignCenter, across.label(tick));
        }
        for (int tick = up.first; tick <= up.last; ++tick) {
            painter.drawText(QRectF(0, yOf(tick * up.step) - line / 2, area.left() - 5, line),
                             Qt::AlignRight | Qt::AlignVCenter, up.label(tick));
        }
        const auto drawLevel = [&](double level, QPalette::ColorRole colour, Qt::PenStyle style) {
            painter.setPen(QPen(palette().color(colour), 1, style));
            painter.drawLine(QLineF(area.left(), yOf(level), area.right(), yOf(level)));
        };
        drawLevel(0, QPalette::PlaceholderText, Qt::DotLine);
        for (const double& level : m_levels) {
            drawLevel(level, QPalette::WindowText, &level == m_levels.data() ? Qt::SolidLine : Qt::DashLine);
        }
        painter.setBrush(palette().color(QPalette::Highlight));
        painter.setPen(QPen(palette().color(QPalette::WindowText), 0.5));
        for (const GradedPair& pair : m_pairs) {
            painter.drawEllipse(QPointF(xOf(pair.mean()), yOf(pair.difference())), 3.5, 3.5);
        }
    }

    std::vector<GradedPair> m_pairs;
    std::vector<double> m_levels; ///< the bias, and then its limits
};

AgreementPage::AgreementPage()
    : m_choice(named(new QComboBox, "agreementChoice", AgreementText::tr("Measure and graders"))),
      m_figures(plainLabel({}, "", "agreementFigures")),
      m_roots(new Plot("rootPlot", AgreementText::tr("Root of the area"))),
      m_changes(new Plot("changePlot", AgreementText::tr("Change of the root, first to last visit"))) {
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_choice, 0, Qt::AlignLeft);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_roots, m_changes}, 0, 16), 1);
    layout->addWidget(
        plainLabel(AgreementText::tr("The solid line is the bias, and the dashed ones are the 95 % limits "
                                     "of agreement. Adjudications do not enter."),
                   "note"));
    layout->addWidget(m_figures);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &AgreementPage::showChosen);
}

void AgreementPage::setAgreements(std::vector<MeasureAgreement> agreements) {
    const QSignalBlocker quiet(m_choice);
    const QString chosen = m_choice->currentText();
    m_agreements = std::move(agreements);
    m_choice->clear();
    for (const MeasureAgreement& agreement : m_agreements) {
        m_choice->addItem(translated(headingOf(agreement)));
    }
    m_choice->setCurrentText(chosen);
    showChosen();
}

void AgreementPage::showChosen() {
    const bool isEmpty = m_agreements.empty();
    const MeasureAgreement shown =
        isEmpty ? MeasureAgreement() : m_agreements.at(static_cast<std::size_t>(m_choice->currentIndex()));
    m_roots->setPairs(shown.rootsMm, shown.onRoots);
    m_changes->setPairs(shown.changesMm, shown.onChanges);
    QStringList sentences;
    std::ranges::transform(sentencesOn(shown), std::back_inserter(sentences), translated);
    m_figures->setText(isEmpty ? QString() : sentences.join('\n'));
}

} // namespace retinacast

#include "forecast/ThresholdControl.h"

#include "kit/Controls.h"

#include <QCoreApplication>
#include <QMenu>
#include <QSlider>

namespace retinacast {
namespace {

class ThresholdControl : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ThresholdControl)

public:
    ThresholdControl(Session& session, QMenu* menu, const std::function<bool()>& hasForecast) : m_session(session) {
        m_slider->setRange(5, 95);
        m_slider->setPageStep(5);
        connect(m_slider, &QSlider::valueChanged, this, [&session](int percent) {
            session.edit([percent](const Analysis& analysis) {
                return analysis.withOutlineSettings({percent / 100.0, analysis.outlineSettings().switchedOff});
            });
        });
        const auto step = [=, this](QSlider::SliderAction action) {
            return [=, this] {
                if (hasForecast()) {
                    m_slider->triggerAction(action);
                }
            };
        };
        menu->addSeparator();
        addCommand(menu, "raiseThreshold", tr("Raise the Threshold"), tr("]"), step(QSlider::SliderPageStepAdd));
        addCommand(menu, "lowerThreshold", tr("Lower the Threshold"), tr("["), step(QSlider::SliderPageStepSub));
        m_reset = addCommand(menu, "resetOutline", tr("&Reset the Threshold and Use All Features"), {}, [&session] {
            session.edit([](const Analysis& analysis) { return analysis.withOutlineSettings({}); });
        });
        m_reset->setIconText(tr("Reset"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_text);
        layout->addWidget(box(QBoxLayout::LeftToRight, {m_slider, buttonFor(m_reset)}));
        // Also while it is hidden, since its commands stay in the menu.
        connect(&session, &Session::changed, this, [this] { refresh(); });
    }

private:
    void refresh() {
        const Analysis* analysis = m_session.analysis();
        const OutlineSettings settings = analysis != nullptr ? analysis->outlineSettings() : OutlineSettings();
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(qRound(100 * settings.threshold));
        m_text->setText(tr("Outline at a probability of %1 %").arg(m_slider->value()));
        m_reset->setEnabled(settings != OutlineSettings());
    }

    Session& m_session;
    QLabel* m_text = plainLabel({}, "note", "thresholdText");
    QSlider* m_slider = named(new QSlider(Qt::Horizontal), "threshold", tr("Threshold of the outline"));
    QAction* m_reset = nullptr;
};

} // namespace

QWidget* makeThresholdControl(Session& session, QMenu* menu, const std::function<bool()>& hasForecast) {
    return new ThresholdControl(session, menu, hasForecast);
}

} // namespace retinacast

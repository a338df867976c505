#include "forecast/MemberGrid.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "views/EnFaceView.h"
#include "views/Pictures.h"
#include "wording/ForecastWording.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>

namespace retinacast {
namespace {

constexpr int panelsPerRow = 4;

QImage inputImage(const Forecast& forecast, const MemberOutput& member) {
    Map known = forecast.frame.toScannedArea(member.input);
    std::ranges::transform(known.values(), forecast.known.values(), known.values().begin(),
                           [](float value, std::uint8_t isKnown) { return isKnown != 0 ? value : missing; });
    const Range range = displayRange(known);
    return imageOf(known, range.low, range.high, greyColours());
}

} // namespace

/// A share in words, over a bar of its size.
class ShareBar : public QLabel {
public:
    void setShare(const QString& words, double ofLargest) {
        setText(words);
        m_ofLargest = ofLargest;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QColor tint = palette().color(QPalette::Accent);
        tint.setAlphaF(0.4F);
        QPainter(this).fillRect(QRectF(0, 0, std::max(0.0, m_ofLargest) * width(), height()), tint);
        QLabel::paintEvent(event);
    }

private:
    double m_ofLargest = 0;
};

MemberGrid::MemberGrid(Session& session, const ForecastPanel& choice, QMenu* menu)
    : m_session(session), m_choice(choice), m_menu(menu), m_drivers(plainLabel({}, "heading", "drivers")),
      m_caption(plainLabel({}, "note", "membersCaption")), m_grid(new QGridLayout) {
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(7);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_drivers);
    layout->addLayout(m_grid, 1);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_caption->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_grid->addWidget(m_caption, 0, 0, 1, panelsPerRow);
    for (int column = 0; column < panelsPerRow; ++column) {
        m_grid->setColumnStretch(column, 1);
    }
    connect(&choice, &ForecastPanel::choiceChanged, this, &MemberGrid::refresh);
    follow(session, this, [this] { refresh(); });
}

void MemberGrid::addPanel() {
    const std::size_t index = m_panels.size();
    const QString number = QString::number(index + 1);
    const auto use = [this, index](bool used) { setUsed(m_panels[index].member, used); };
    Panel& panel = m_panels.emplace_back();
    panel.action = addSwitch(m_menu, "useMember" + number, {}, {}, true, use);
    panel.used = named(new QCheckBox, "member" + number);
    panel.used->setIconSize({10, 10});
    panel.used->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // so that all panels are equally wide
    connect(panel.used, &QCheckBox::clicked, this, use);
    panel.input = named(new ScannedAreaView(m_session, ScannedAreaView::Size::Tile), "input" + number);
    panel.activation = named(new ScannedAreaView(m_session, ScannedAreaView::Size::Tile), "activation" + number);
    panel.share = named(new ShareBar, "share" + number);
    panel.share->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    panel.share->setIndent(3);
    panel.whole =
        box(QBoxLayout::TopToBottom,
            {panel.used, box(QBoxLayout::LeftToRight, {panel.input, panel.activation}, 0, 1), panel.share}, 0, 1);
    panel.whole->setParent(this);
    panel.input->setMinimumSize(30, 30);
    panel.activation->setMinimumSize(30, 30);
    linkFraming({panel.input, panel.activation});
    linkFraming({m_panels.front().input, panel.input});
}

void MemberGrid::refresh() {
    const Forecast* forecast = m_choice.chosen();
    const std::size_t count = forecast != nullptr ? forecast->members.size() : 0;
    while (m_panels.size() < count) {
        addPanel();
    }
    arrange(forecast != nullptr ? membersByShare(*forecast, m_choice.growthOf(*forecast)) : std::vector<std::size_t>());
    for (std::size_t index = 0; index < m_panels.size(); ++index) {
        Panel& panel = m_panels[index];
        panel.whole->setVisible(index < count);
        panel.action->setVisible(index < count);
        if (index < count) {
            panel.used->setIcon(m_choice.overlay() == ForecastPanel::Overlay::Winner ? swatch(memberColour(index))
                                                                                     : QIcon());
            showMember(panel, *forecast, forecast->members[index]);
        }
    }
    m_menu->setEnabled(count > 0);
    setMaximumHeight(count > 0 ? QWIDGETSIZE_MAX : 3 * fontMetrics().height()); // leaves the room to the B-scan
    setTextOrHide(m_drivers, forecast != nullptr
                                 ? driversText(*m_session.analysis(), *forecast, m_choice.growthOf(*forecast))
                                 : QString());
    m_caption->setText(forecast == nullptr
                           ? tr("With a forecast, each feature's part in it is shown here.")
                           : tr("Each feature's map of the %1 slab, the atrophy that it alone predicts, and its share "
                                "of the growth.")
                                 .arg(titleOf(forecast->card.slab)));
}

void MemberGrid::arrange(const std::vector<std::size_t>& order) {
    if (std::exchange(m_order, order) == order) {
        return;
    }
    for (const Panel& panel : m_panels) {
        m_grid->removeWidget(panel.whole);
    }
    m_grid->removeWidget(m_caption);
    int place = 0;
    for (QWidget* previous = nullptr; const std::size_t index : order) {
        const Panel& panel = m_panels[index];
        m_grid->addWidget(panel.whole, place / panelsPerRow, place % panelsPerRow);
        for (QWidget* next : std::array<QWidget*, 3>{panel.used, panel.input, panel.activation}) {
            if (previous != nullptr) {
                setTabOrder(previous, next);
            }
            previous = next;
        }
        ++place;
    }
    place += place % panelsPerRow == panelsPerRow - 1 ? 1 : 0; // the caption needs two cells
    m_grid->addWidget(m_caption, place / panelsPerRow, place % panelsPerRow, 1, panelsPerRow - place % panelsPerRow);
    for (int row = 0; row < m_grid->rowCount(); ++row) {
        m_grid->setRowStretch(row, row <= place / panelsPerRow ? 1 : 0);
    }
}

void MemberGrid::showMember(Panel& panel, const Forecast& forecast, const MemberOutput& member) {
    const std::set<std::string>& switchedOff = m_session.analysis()->outlineSettings().switchedOff;
    const bool used = !switchedOff.contains(member.name);
    const auto usedCount = std::ranges::count_if(
        forecast.members, [&](const MemberOutput& each) { return !switchedOff.contains(each.name); });
    const QString title = titleOfMember(member.name);
    panel.member = member.name;
    panel.action->setText(title);
    panel.action->setChecked(used);
    panel.action->setEnabled(!used || usedCount > 1); // with none, there would be no forecast
    panel.used->setText(title);
    panel.used->setToolTip(tr("Use %1 in the forecast").arg(title));
    panel.used->setChecked(used);
    panel.used->setEnabled(panel.action->isEnabled());
    panel.input->setAccessibleName(tr("%1: map").arg(title));
    panel.activation->setAccessibleName(tr("%1: activation").arg(title));
    if (panel.pictured.get() != &member || panel.input->pictureSize().isEmpty()) {
        panel.pictured = {m_session.analysis()->forecasts().shared(), &member};
        showPictures(panel, forecast);
    }
    const PredictedGrowth& growth = m_choice.growthOf(forecast);
    panel.share->setShare(
        shareText(*m_session.analysis(), growth, member.name),
        growth.areaMm2 > 0 ? growth.shareMm2Of(member.name).value_or(0) / growth.shares.front().areaMm2 : 0);
}

void MemberGrid::showPictures(const Panel& panel, const Forecast& forecast) {
    panel.input->setAreaPicture(inputImage(forecast, *panel.pictured));
    const Map probability = memberProbability(forecast, *panel.pictured);
    panel.activation->setAreaPicture(imageOf(probability, 0, 1, heatColours()));
    panel.activation->setAreaValues(probability, [](float value) { return tr("%L1 %").arg(qRound(100 * value)); });
}

void MemberGrid::setUsed(const std::string& member, bool used) {
    m_session.edit([member, used](const Analysis& analysis) {
        OutlineSettings settings = analysis.outlineSettings();
        if (used) {
            settings.switchedOff.erase(member);
        } else {
            settings.switchedOff.insert(member);
        }
        return analysis.withOutlineSettings(std::move(settings));
    });
}

} // namespace retinacast

#include "forecast/MemberStrip.h"

#include "forecast/ForecastPanel.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "views/EnFaceView.h"
#include "views/Pictures.h"

#include <QCheckBox>
#include <QMenu>

namespace retinacast {
namespace {

QImage inputImage(const Forecast& forecast, const MemberOutput& member) {
    Map known = forecast.frame.toScannedArea(member.input);
    std::ranges::transform(known.values(), forecast.known.values(), known.values().begin(),
                           [](float value, std::uint8_t isKnown) { return isKnown != 0 ? value : missing; });
    const Range range = displayRange(known);
    return imageOf(known, range.low, range.high, greyColours());
}

} // namespace

MemberStrip::MemberStrip(Session& session, QMenu* menu)
    : m_session(session), m_menu(menu), m_caption(plainLabel({}, "note", "membersCaption")),
      m_row(box(QBoxLayout::LeftToRight, {}, 0, 4)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_caption);
    layout->addWidget(m_row, 1);
}

void MemberStrip::addPanel() {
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
    panel.share = plainLabel({}, "", "share" + number);
    panel.share->setWordWrap(false);
    panel.share->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    panel.share->setAlignment(Qt::AlignCenter);
    panel.whole = box(QBoxLayout::TopToBottom, {panel.used, panel.input, panel.activation, panel.share}, 0, 2);
    static_cast<QBoxLayout*>(m_row->layout())->addWidget(panel.whole, 1);
    linkFraming({panel.input, panel.activation});
    linkFraming({m_panels.front().input, panel.input});
}

void MemberStrip::showForecast(const Forecast* forecast, bool coloured) {
    const std::size_t count = forecast != nullptr ? forecast->members.size() : 0;
    while (m_panels.size() < count) {
        addPanel();
    }
    for (std::size_t index = 0; index < m_panels.size(); ++index) {
        Panel& panel = m_panels[index];
        panel.whole->setVisible(index < count);
        panel.action->setVisible(index < count);
        if (index < count) {
            panel.used->setIcon(coloured ? swatch(memberColour(index)) : QIcon());
            showMember(panel, *forecast, forecast->members[index]);
        }
    }
    m_menu->setEnabled(count > 0);
    setMaximumHeight(count > 0 ? QWIDGETSIZE_MAX : 2 * fontMetrics().height()); // leaves the room to the views
    m_caption->setText(
        forecast == nullptr
            ? tr("With a forecast, each feature's part in it is shown here.")
            : tr("For %1 months: each feature's map of the %2 slab, the atrophy that it alone predicts, and "
                 "its share of the area.")
                  .arg(forecast->card.months)
                  .arg(titleOf(forecast->card.slab)));
}

void MemberStrip::showMember(Panel& panel, const Forecast& forecast, const MemberOutput& member) {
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
    panel.input->setAreaPicture(inputImage(forecast, member));
    panel.activation->setAccessibleName(tr("%1: activation").arg(title));
    const Map probability = memberProbability(forecast, member);
    panel.activation->setAreaPicture(imageOf(probability, 0, 1, heatColours()));
    panel.activation->setAreaValues(probability, [](float value) { return tr("%L1 %").arg(qRound(100 * value)); });
    const auto share = std::ranges::find(forecast.contributions, member.name, &Contribution::member);
    panel.share->setText(used && share != forecast.contributions.end()
                             ? areaText(share->areaMm2, false, m_session.analysis()->measurements()->estimated)
                             : tr("off"));
}

void MemberStrip::setUsed(const std::string& member, bool used) {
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

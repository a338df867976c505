#include "import/ScaleForm.h"

#include "formats/Values.h"
#include "kit/Controls.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QMap>

#include <ranges>

namespace retinacast {
namespace {

constexpr double spectralisAxialUm = 3.87167;
constexpr int spectralisRows = 496;

// The first entries of the list of scales; the usual fields follow.
constexpr int asInTheFile = 0;
constexpr int typedIn = 1;
constexpr int firstField = 2;

/// A usual field of view, in degrees. A line has no height.
using Field = std::pair<int, int>;

std::vector<Field> usualFieldsOf(const Pick& pick) {
    if (pick.series.scaleSource == ScaleSource::Device) {
        return {}; // only a measurement may replace it
    }
    if (!pick.isScan()) {
        // The fields are square. A wider picture has two side by side, or a margin.
        const bool isOneField = pick.series.columns <= 1.05 * pick.series.rows;
        return isOneField ? std::vector<Field>{{20, 0}, {30, 0}, {55, 0}} : std::vector<Field>();
    }
    // Another height is another device, or a picture that was cropped or resized.
    if (pick.series.rows != spectralisRows || pick.series.pattern == ScanPattern::Circle) {
        return {};
    }
    if (pick.isRaster()) {
        return {{20, 20}, {30, 25}, {30, 20}, {30, 15}, {20, 15}, {15, 15}, {15, 10}};
    }
    return {{15, 0}, {20, 0}, {30, 0}};
}

// A scale is one number for a picture, two for a single B-scan and three for a raster.
std::vector<double> scaleOf(const Pick& pick, Field field) {
    const double lateralUm = field.first * formats::nominalUmPerDegree / pick.series.columns;
    std::vector<double> um = pick.isScan() ? std::vector{spectralisAxialUm, lateralUm} : std::vector{lateralUm};
    if (pick.isRaster()) {
        um.push_back(field.second * formats::nominalUmPerDegree / std::max(1, pick.series.bscans - 1));
    }
    return um;
}

std::vector<double> scaleOf(const Pick& pick) {
    if (!pick.isScan()) {
        return {pick.options.pixelUm.value_or(pick.series.pixelSize.value_or(PixelSize()).xUm)};
    }
    const auto [axial, lateral, between] = pick.options.spacing.value_or(pick.series.spacing.value_or(ScanSpacing()));
    return pick.isRaster() ? std::vector{axial, lateral, between} : std::vector{axial, lateral};
}

bool hasGivenScale(const Pick& pick) {
    return pick.isScan() ? pick.options.spacing.has_value() : pick.options.pixelUm.has_value();
}

} // namespace

ScaleForm::ScaleForm(Picks picks)
    : m_picks(std::move(picks)), m_form(new QFormLayout(this)), m_preset(named(new QComboBox, "scale", tr("Scale"))) {
    const Pick first = *m_picks.front();
    const std::vector<Field> fields = usualFieldsOf(first);
    std::erase_if(m_picks, [&](const auto& pick) {
        return pick->role != first.role || pick->isRaster() != first.isRaster() || usualFieldsOf(*pick) != fields;
    });
    const QMap<ScaleSource, QString> kept{{ScaleSource::Device, tr("As the device states it")},
                                          {ScaleSource::Nominal, tr("The nominal scale")},
                                          {ScaleSource::User, tr("As given before")}};
    m_preset->addItems({kept.value(first.series.scaleSource, tr("Not known")), tr("Measured: typed in below")});
    m_preset->setCurrentIndex(hasGivenScale(first) ? typedIn : asInTheFile);
    for (const Field& field : fields) {
        m_preset->addItem(field.second > 0 ? tr("Spectralis %1° × %2°").arg(field.first).arg(field.second)
                                           : tr("Spectralis %1°").arg(field.first));
        if (first.nominal && scaleOf(first, field) == scaleOf(first)) {
            m_preset->setCurrentIndex(m_preset->count() - 1);
        }
    }
    m_form->setContentsMargins({});
    m_form->addRow(tr("Scale"), m_preset);
    if (first.isScan()) {
        addNumber("axial", tr("Depth of a pixel"), 50);
        addNumber("lateral", tr("Width of a pixel"), 500);
    } else {
        addNumber("pixel", tr("Size of a pixel"), 500);
    }
    if (first.isRaster()) {
        addNumber("between", tr("Between B-scans"), 999);
    }
    showAnswer();
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this] {
        if (m_preset->currentIndex() == typedIn && m_picks.front()->scaleSource() == ScaleSource::Nominal) {
            clearEstimates();
        }
        answer();
        showAnswer();
    });
}

void ScaleForm::addNumber(const QString& name, const QString& label, double greatestUm) {
    auto* number = named(new QDoubleSpinBox, name, label);
    number->setDecimals(3);
    number->setRange(0, greatestUm);
    number->setSuffix(tr(" µm"));
    connect(number, &QDoubleSpinBox::valueChanged, this, &ScaleForm::answer);
    m_form->addRow(label, number);
    m_numbers.push_back(number);
}

// Left standing, they would pass for measurements. A scan's depth does not depend on the eye's length, so it stays.
void ScaleForm::clearEstimates() {
    for (QDoubleSpinBox* number : m_numbers | std::views::drop(m_picks.front()->isScan() ? 1 : 0)) {
        const QSignalBlocker quiet(number);
        number->setValue(0);
    }
}

void ScaleForm::answer() {
    const int preset = m_preset->currentIndex();
    for (const std::shared_ptr<Pick>& pick : m_picks) {
        std::vector<double> um(m_numbers.size());
        std::ranges::transform(m_numbers, um.begin(), &QDoubleSpinBox::value);
        pick->nominal = preset >= firstField;
        um =
            pick->nominal ? scaleOf(*pick, usualFieldsOf(*pick).at(static_cast<std::size_t>(preset - firstField))) : um;
        pick->options.spacing.reset();
        pick->options.pixelUm.reset();
        if (preset != asInTheFile && pick->isScan()) {
            pick->options.spacing = {um[0], um[1], pick->isRaster() ? um[2] : 0};
        } else if (preset != asInTheFile) {
            pick->options.pixelUm = um[0];
        }
    }
    Q_EMIT changed();
}

void ScaleForm::showAnswer() {
    const Pick& first = *m_picks.front();
    for (std::size_t index = 0; QDoubleSpinBox* number : m_numbers) {
        const QSignalBlocker quiet(number);
        number->setValue(scaleOf(first).at(index++));
        number->setEnabled(m_preset->currentIndex() == typedIn);
        m_form->setRowVisible(number, first.scaleSource() != ScaleSource::Unknown);
    }
}

QString scaleProblemOf(const Pick& pick) {
    const bool isUnusable = hasGivenScale(pick) && std::ranges::min(scaleOf(pick)) < 0.5;
    return isUnusable ? ScaleForm::tr("Fill in the scale, in micrometres.") : QString();
}

} // namespace retinacast

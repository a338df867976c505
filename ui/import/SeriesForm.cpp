#include "import/SeriesForm.h"

#include "formats/Values.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMap>
#include <QPushButton>

namespace retinacast {
namespace {

constexpr double spectralisAxialUm = 3.87167;
constexpr int spectralisRows = 496;

// The first entries of the list of scales; the usual fields follow.
constexpr int asInTheFile = 0;
constexpr int typedIn = 1;
constexpr int firstField = 2;

} // namespace

Acquisition Pick::acquisition() const {
    Acquisition known = series.acquisition;
    known.eye = known.eye == Eye::Unknown ? options.eye : known.eye;
    return known;
}

bool Pick::isComplete() const {
    const bool hasScale =
        role == SeriesKind::Oct ? series.spacing || options.spacing : series.pixelSize || options.pixelUm;
    return acquisition().eye != Eye::Unknown && (series.acquisition.acquired || options.date) && hasScale;
}

ImportRequest Pick::request() const {
    return {series, role, options, nominal};
}

QComboBox* eyeList(Eye chosen) {
    auto* list = named(new QComboBox, "eye", SeriesForm::tr("Eye"));
    list->addItems({SeriesForm::tr("Not known"), SeriesForm::tr("Right (OD)"), SeriesForm::tr("Left (OS)")});
    list->setCurrentIndex(std::to_underlying(chosen));
    return list;
}

SeriesForm::SeriesForm(Series series, SeriesKind role, const ReadOptions& given, Asking asking)
    : m_series(std::move(series)), m_role(role), m_given(given), m_form(new QFormLayout(this)) {
    setObjectName(isScan() ? "scanForm" : "pictureForm");
    m_form->setContentsMargins({});
    m_form->addRow(plainLabel(isScan() ? tr("The scan") : tr("The FAF picture"), "heading"));
    if (asking == Asking::ScaleOnly) {
        askScale();
        return;
    }
    if (!isScan() && m_series.modality != Modality::Faf) {
        askWhetherFaf();
    }
    if (m_series.acquisition.eye == Eye::Unknown) {
        askEye();
    }
    if (!m_series.acquisition.acquired) {
        askDate();
    }
    if (m_series.scaleSource != ScaleSource::Device) {
        askScale();
    }
    if (isRaster() && m_series.orderUnknown) {
        askOrder();
    }
    if (m_form->rowCount() == 1) {
        m_form->addRow(plainLabel(tr("The file gives its eye, date and scale."), "note"));
    }
}

void SeriesForm::askWhetherFaf() {
    if (m_series.modality != Modality::Unknown) {
        m_form->addRow(plainLabel(tr("The file says that this picture is no blue autofluorescence."), "caution"));
    }
    m_isFaf = named(new QCheckBox(tr("It is blue autofluorescence (FAF)")), "isFaf");
    connect(m_isFaf, &QCheckBox::toggled, this, &SeriesForm::changed);
    m_form->addRow(m_isFaf);
    if (m_series.decodeScan) {
        auto* asBScan = named(new QPushButton(tr("No, it is an OCT B-scan")), "isBScan");
        asBScan->setAutoDefault(false);
        connect(asBScan, &QPushButton::clicked, this, &SeriesForm::isBScan);
        m_form->addRow(asBScan);
    }
}

void SeriesForm::askEye() {
    m_eye = eyeList(m_given.eye);
    connect(m_eye, &QComboBox::currentIndexChanged, this, &SeriesForm::changed);
    m_form->addRow(tr("Eye"), m_eye);
}

void SeriesForm::askDate() {
    m_date = named(new QLineEdit, "date", tr("Date"));
    m_date->setPlaceholderText(tr("Year-month-day, if known"));
    connect(m_date, &QLineEdit::textChanged, this, &SeriesForm::changed);
    m_form->addRow(tr("Date"), m_date);
}

void SeriesForm::askOrder() {
    m_order = named(new QComboBox, "order", tr("First B-scan"));
    m_order->addItems({tr("Not known: taken as inferior"), tr("Inferior"), tr("Superior")});
    m_order->setCurrentIndex(m_given.firstScan ? 1 + std::to_underlying(*m_given.firstScan) : 0);
    m_form->addRow(tr("First B-scan"), m_order);
}

void SeriesForm::askScale() {
    const QMap<ScaleSource, QString> kept{{ScaleSource::Nominal, tr("The nominal scale")},
                                          {ScaleSource::User, tr("As given before")}};
    m_preset = named(new QComboBox, "scale", tr("Scale"));
    m_preset->addItems({kept.value(m_series.scaleSource, tr("Not known")), tr("Measured: typed in below")});
    for (const auto [width, height] : usualFields()) {
        m_preset->addItem(height > 0 ? tr("Spectralis %1° × %2°").arg(width).arg(height)
                                     : tr("Spectralis %1°").arg(width));
    }
    m_form->addRow(tr("Scale"), m_preset);
    if (isScan()) {
        addScaleNumber("axial", tr("Depth of a pixel"), 50);
        addScaleNumber("lateral", tr("Width of a pixel"), 500);
        if (isRaster()) {
            addScaleNumber("between", tr("Between B-scans"), 999);
        }
    } else {
        addScaleNumber("pixel", tr("Size of a pixel"), 500);
    }
    takePreset();
    connect(m_preset, &QComboBox::currentIndexChanged, this, &SeriesForm::takePreset);
    if (isScan() && m_given.spacing) {
        showScale({m_given.spacing->axialUm, m_given.spacing->lateralUm, m_given.spacing->betweenUm});
        m_preset->setCurrentIndex(typedIn);
    } else if (!isScan() && m_given.pixelUm) {
        showScale({*m_given.pixelUm});
        m_preset->setCurrentIndex(typedIn);
    }
}

void SeriesForm::addScaleNumber(const QString& name, const QString& label, double greatestUm) {
    auto* number = named(new QDoubleSpinBox, name, label);
    number->setDecimals(3);
    number->setRange(0, greatestUm);
    number->setSuffix(tr(" µm"));
    connect(number, &QDoubleSpinBox::valueChanged, this, &SeriesForm::changed);
    m_form->addRow(label, number);
    m_scale.push_back(number);
}

std::vector<SeriesForm::Field> SeriesForm::usualFields() const {
    if (!isScan()) {
        return {{20}, {30}, {55}};
    }
    // Another height is another device, or a picture that was cropped or resized.
    if (m_series.rows != spectralisRows || m_series.pattern == ScanPattern::Circle) {
        return {};
    }
    if (isRaster()) {
        return {{20, 20}, {30, 25}, {30, 20}, {30, 15}, {20, 15}, {15, 15}, {15, 10}};
    }
    return {{15}, {20}, {30}};
}

std::vector<double> SeriesForm::scaleOf(Field field) const {
    const double lateralUm = field.width * formats::nominalUmPerDegree / m_series.columns;
    if (!isScan()) {
        return {lateralUm};
    }
    return {spectralisAxialUm, lateralUm,
            field.height * formats::nominalUmPerDegree / std::max(1, m_series.bscans - 1)};
}

void SeriesForm::showScale(const std::vector<double>& valuesUm) {
    for (std::size_t index = 0; index < m_scale.size(); ++index) {
        m_scale[index]->setValue(valuesUm.at(index));
    }
}

void SeriesForm::takePreset() {
    const int preset = m_preset->currentIndex();
    if (preset >= firstField) {
        showScale(scaleOf(usualFields().at(static_cast<std::size_t>(preset - firstField))));
    } else if (preset == asInTheFile) {
        const ScanSpacing spacing = m_series.spacing.value_or(ScanSpacing());
        showScale(isScan() ? std::vector{spacing.axialUm, spacing.lateralUm, spacing.betweenUm}
                           : std::vector{m_series.pixelSize.value_or(PixelSize()).xUm});
    }
    for (QDoubleSpinBox* number : m_scale) {
        number->setEnabled(preset == typedIn);
        m_form->setRowVisible(number, preset != asInTheFile || m_series.scaleSource != ScaleSource::Unknown);
    }
    Q_EMIT changed();
}

bool SeriesForm::givesScale() const {
    return m_preset != nullptr && m_preset->currentIndex() != asInTheFile;
}

Pick SeriesForm::pick() const {
    Pick pick{m_series, {}, givesScale() && m_preset->currentIndex() >= firstField, m_role};
    if (m_eye != nullptr) {
        pick.options.eye = static_cast<Eye>(m_eye->currentIndex());
    }
    if (m_date != nullptr) {
        pick.options.date = visitDateIn(m_date->text());
    }
    if (m_isFaf != nullptr) {
        pick.options.isFaf = m_isFaf->isChecked();
    }
    if (m_order != nullptr && m_order->currentIndex() > 0) {
        pick.options.firstScan = static_cast<FirstScan>(m_order->currentIndex() - 1);
    }
    if (givesScale() && isScan()) {
        pick.options.spacing = {m_scale[0]->value(), m_scale[1]->value(), isRaster() ? m_scale[2]->value() : 0};
    } else if (givesScale()) {
        pick.options.pixelUm = m_scale[0]->value();
    }
    return pick;
}

QString SeriesForm::problem() const {
    if (m_isFaf != nullptr && !m_isFaf->isChecked()) {
        return tr("Only a FAF picture is shown beside a scan. Say that it is one, or untick it in the list.");
    }
    if (m_date != nullptr && !visitDateProblem(m_date->text()).isEmpty()) {
        return visitDateProblem(m_date->text());
    }
    if (givesScale() && std::ranges::any_of(m_scale, [](QDoubleSpinBox* number) { return number->value() < 0.5; })) {
        return tr("Fill in the scale, in micrometres.");
    }
    return {};
}

QString SeriesForm::consequence() const {
    if (!isScan()) {
        return {};
    }
    QStringList sentences;
    if (!givesScale() && m_series.scaleSource == ScaleSource::Unknown) {
        sentences << tr("Without a scale, the scan can only be viewed.");
    } else if (givesScale() ? pick().nominal : m_series.scaleSource == ScaleSource::Nominal) {
        sentences << tr("This scale is that of an average eye, so areas will be estimates.");
    }
    if (!isRaster()) {
        sentences << tr("This scan can be viewed and segmented. Only a volume gets maps and a forecast.");
    } else if (pick().acquisition().eye == Eye::Unknown) {
        sentences << tr("Without the eye, there is no forecast.");
    }
    return sentences.join(' ');
}

} // namespace retinacast

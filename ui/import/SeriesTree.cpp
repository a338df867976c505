#include "import/SeriesTree.h"

#include "formats/Reading.h"
#include "kit/Sentences.h"
#include "views/Canvas.h"
#include "views/Pictures.h"

#include <QHeaderView>
#include <QPainter>

#include <numeric>

namespace retinacast {
namespace {

enum Column { KindColumn, DateColumn, EyeColumn, FileColumn, PatientColumn, ScaleColumn };
enum Role { IndexRole = Qt::UserRole, HasThumbnailRole };

constexpr int thumbnailSize = 56;
constexpr int thumbnailDensity = 2;

QString kindOf(const Pick& pick) {
    const Series& series = pick.series;
    if (pick.isScan()) {
        const std::array patterns{SeriesTree::tr("OCT volume"), SeriesTree::tr("OCT line"),
                                  SeriesTree::tr("OCT circle"), SeriesTree::tr("OCT radial scan"),
                                  SeriesTree::tr("OCT scan")};
        return patterns.at(std::to_underlying(series.pattern));
    }
    if (pick.isOfUse()) {
        return SeriesTree::tr("FAF");
    }
    if (series.isLocalizer) {
        return SeriesTree::tr("Localizer (opens with its scan)");
    }
    if (series.modality == Modality::Infrared) {
        return SeriesTree::tr("Infrared picture");
    }
    return series.modality == Modality::Unknown || series.kind != pick.role ? SeriesTree::tr("Picture")
                                                                            : SeriesTree::tr("Picture, not FAF");
}

QString sizeOf(const Series& series) {
    const QString size = SeriesTree::tr("%1 × %2").arg(series.rows).arg(series.columns);
    return series.bscans > 1 ? SeriesTree::tr("%1 × %2").arg(series.bscans).arg(size) : size;
}

/// By patient, then the latest visit first, the right eye before the left, and scans before pictures.
auto orderOf(const Pick& pick) {
    const auto [patient, eye, acquired, simulated] = pick.acquisition();
    const Patient& stated = pick.series.acquisition.patient;
    const auto age = acquired ? -std::chrono::sys_days(acquired->date).time_since_epoch().count() : 0;
    return std::tuple(stated.name, stated.id, stated.birthDate, patient.id, age, eye, pick.role);
}

QString scaleText(const Pick& pick) {
    if (pick.scaleSource() == ScaleSource::Unknown) {
        return SeriesTree::tr("Not known");
    }
    const double um = pick.isScan() ? pick.options.spacing.or_else([&] { return pick.series.spacing; })->lateralUm
                                    : pick.options.pixelUm.value_or(pick.series.pixelSize.value_or(PixelSize()).xUm);
    return (pick.scaleSource() == ScaleSource::Nominal ? QStringLiteral("≈ ") : QString()) +
           SeriesTree::tr("%1 µm").arg(decimalText(um, 1));
}

/// Width and height in any one unit. A B-scan's depth is stretched to fill a square, as far as the viewer would.
QSizeF shapeOf(const Series& series) {
    constexpr double greatestStretch = 3;
    if (series.spacing) {
        const double width = series.columns * series.spacing->lateralUm;
        const double depth = series.rows * series.spacing->axialUm;
        return {width, std::clamp(width, depth, greatestStretch * depth)};
    }
    const PixelSize pixel = series.pixelSize.value_or(PixelSize{1, 1});
    return {series.columns * pixel.xUm, series.rows * pixel.yUm};
}

QIcon iconOf(const QImage& picture, QSizeF shape) {
    constexpr int side = thumbnailSize * thumbnailDensity;
    QPixmap square(side, side);
    square.fill(canvasBackground);
    if (!picture.isNull()) {
        const QSize size = shape.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        const QImage scaled = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPainter(&square).drawImage((side - scaled.width()) / 2, (side - scaled.height()) / 2, scaled);
    }
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected); // untinted
    return icon;
}

} // namespace

SeriesTree::SeriesTree(Picks picks) : m_picks(std::move(picks)), m_blank(iconOf({}, {})) {
    setObjectName("seriesTree");
    setAccessibleName(tr("Scans and pictures that were found"));
    setHeaderLabels({tr("Kind"), tr("Date"), tr("Eye"), tr("File"), tr("Patient ID"), tr("Scale")});
    setSelectionMode(ExtendedSelection);
    setIconSize({thumbnailSize, thumbnailSize});
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);

    std::vector<std::size_t> order(m_picks.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return orderOf(*m_picks[index]); });
    QTreeWidgetItem* group = nullptr;
    for (const Patient* last = nullptr; const std::size_t index : order) {
        const Patient& patient = m_picks[index]->series.acquisition.patient;
        if (last == nullptr || *last != patient) {
            group = new QTreeWidgetItem(this, {patientText(patient)});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFirstColumnSpanned(true);
            QFont bold = font();
            bold.setBold(true);
            group->setFont(0, bold);
        }
        last = &patient;
        addRow(group, static_cast<int>(index));
    }
    expandAll();
    showAnswers();

    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        Q_EMIT toggled(*m_picks.at(row->data(0, IndexRole).toUInt()), row->checkState(0) == Qt::Checked);
    });
    connect(this, &QTreeWidget::itemPressed, this,
            [this](QTreeWidgetItem* row) { m_pressedWasTicked = row->checkState(0) == Qt::Checked; });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row) {
        if (row->data(0, Qt::CheckStateRole).isValid() && !m_pressedWasTicked) {
            row->setCheckState(0, Qt::Checked);
        }
    });
}

void SeriesTree::addRow(QTreeWidgetItem* patient, int index) {
    const Pick& pick = *m_picks[static_cast<std::size_t>(index)];
    const Series& series = pick.series;
    auto* row = new QTreeWidgetItem(patient);
    row->setText(FileColumn, textOf(series.shownSource().filename()) + '\n' + QString::fromStdString(series.format));
    row->setIcon(KindColumn, m_blank);
    if (!series.isLocalizer || series.modality == Modality::Faf) {
        row->setCheckState(KindColumn, Qt::Unchecked);
    } else {
        row->setDisabled(true);
    }
    row->setData(KindColumn, IndexRole, index);
    m_rows[&pick] = row;
}

void SeriesTree::showAnswers() {
    const QSignalBlocker quiet(this);
    for (const auto& [pick, row] : m_rows) {
        const auto show = [this, row](Column column, const QString& text, bool isProposed, const QString& below = {}) {
            QFont style = font();
            style.setItalic(isProposed);
            row->setFont(column, style);
            row->setText(column, ((isProposed ? tr("%1?").arg(text) : text) + '\n' + below).trimmed());
        };
        const Acquisition known = pick->acquisition();
        const NameHints& proposed = pick->proposed;
        show(KindColumn, kindOf(*pick), !pick->isScan() && proposed.modality == Modality::Faf, sizeOf(pick->series));
        show(DateColumn, pick->hasDateInDoubt() ? tr("Which date") : dateText(known.acquired), !proposed.dates.empty(),
             timeOfDayText(known));
        show(EyeColumn, titleOf(known.eye), proposed.eye != Eye::Unknown);
        show(PatientColumn, QString::fromStdString(known.patient.id).simplified(), !proposed.patientId.empty());
        show(ScaleColumn, scaleText(*pick), false);
    }
    header()->resizeSections(QHeaderView::ResizeToContents);
}

void SeriesTree::setTicked(const Pick& pick, bool ticked) {
    const QSignalBlocker quiet(this);
    m_rows.at(&pick)->setCheckState(KindColumn, ticked ? Qt::Checked : Qt::Unchecked);
}

Picks SeriesTree::picksWhere(bool (*holds)(const QTreeWidgetItem&)) const {
    Picks found;
    std::ranges::copy_if(m_picks, std::back_inserter(found),
                         [&](const auto& pick) { return holds(*m_rows.at(pick.get())); });
    return found;
}

void SeriesTree::select(const Picks& picks) {
    QItemSelection rows;
    for (const std::shared_ptr<Pick>& pick : picks) {
        const QModelIndex row = indexFromItem(m_rows.at(pick.get()));
        rows.select(row, row);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void SeriesTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    loadNextThumbnail();
}

// Only rows in sight are decoded, so that a large file lists at once.
void SeriesTree::loadNextThumbnail() {
    QTreeWidgetItem* row = itemAt(0, 0);
    while (row != nullptr && (row->parent() == nullptr || row->data(0, HasThumbnailRole).toBool())) {
        row = itemBelow(row);
    }
    if (row == nullptr || !m_jobs.isIdle() || visualItemRect(row).top() > viewport()->height()) {
        return;
    }
    const Series& series = m_picks[row->data(0, IndexRole).toUInt()]->series;
    m_jobs.start(
        "thumbnail", {},
        [series](const Progress&) {
            const GreyImage grey = thumbnail(series, thumbnailSize * thumbnailDensity);
            return grey.empty() ? QImage() : imageOf(grey);
        },
        [this, row, shape = shapeOf(series)](const QImage& picture) {
            {
                const QSignalBlocker quiet(this);
                row->setData(KindColumn, HasThumbnailRole, true);
                row->setIcon(KindColumn, iconOf(picture, shape));
            }
            Q_EMIT thumbnailShown();
            loadNextThumbnail();
        });
}

} // namespace retinacast

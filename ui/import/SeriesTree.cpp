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

enum Column { KindColumn, DateColumn, EyeColumn, FileColumn, NoteColumn };
enum Role { IndexRole = Qt::UserRole, HasThumbnailRole };

constexpr int thumbnailSize = 56;
constexpr int thumbnailDensity = 2;

QString kindOf(const Series& series) {
    if (series.kind == SeriesKind::Oct) {
        const std::array patterns{SeriesTree::tr("OCT volume"), SeriesTree::tr("OCT line"),
                                  SeriesTree::tr("OCT circle"), SeriesTree::tr("OCT radial scan"),
                                  SeriesTree::tr("OCT scan")};
        return patterns.at(std::to_underlying(series.pattern));
    }
    if (series.modality == Modality::Faf) {
        return SeriesTree::tr("FAF");
    }
    if (series.isLocalizer) {
        return SeriesTree::tr("Localizer (opens with its scan)");
    }
    if (series.modality == Modality::Infrared) {
        return SeriesTree::tr("Infrared picture");
    }
    return series.modality == Modality::Unknown ? SeriesTree::tr("Picture") : SeriesTree::tr("Picture, not FAF");
}

QString sizeOf(const Series& series) {
    const QString size = SeriesTree::tr("%1 × %2").arg(series.rows).arg(series.columns);
    return series.bscans > 1 ? SeriesTree::tr("%1 × %2").arg(series.bscans).arg(size) : size;
}

/// By patient, then the latest visit first, the right eye before the left, and scans before pictures.
auto orderOf(const Series& series) {
    const auto& [patient, eye, acquired, simulated] = series.acquisition;
    const auto age = acquired ? -std::chrono::sys_days(acquired->date).time_since_epoch().count() : 0;
    return std::tuple(std::string_view(patient.name), std::string_view(patient.id), patient.birthDate, age, eye,
                      series.kind);
}

QIcon iconOf(const QImage& picture) {
    constexpr int side = thumbnailSize * thumbnailDensity;
    QPixmap square(side, side);
    square.fill(canvasBackground);
    if (!picture.isNull()) {
        const QImage scaled = picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&square).drawImage((side - scaled.width()) / 2, (side - scaled.height()) / 2, scaled);
    }
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected); // untinted
    return icon;
}

} // namespace

SeriesTree::SeriesTree(const std::vector<Series>& series)
    : m_series(series), m_rows(series.size()), m_blank(iconOf({})) {
    setObjectName("seriesTree");
    setAccessibleName(tr("Scans and pictures that were found"));
    setHeaderLabels({tr("Kind"), tr("Date"), tr("Eye"), tr("File"), {}});
    setIconSize({thumbnailSize, thumbnailSize});
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);

    std::vector<std::size_t> order(series.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return orderOf(series[index]); });
    QTreeWidgetItem* group = nullptr;
    for (const Patient* last = nullptr; const std::size_t index : order) {
        const Patient& patient = series[index].acquisition.patient;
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
    header()->resizeSections(QHeaderView::ResizeToContents);

    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        Q_EMIT toggled(row->data(0, IndexRole).toInt(), row->checkState(0) == Qt::Checked);
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr && row->parent() != nullptr) {
            Q_EMIT pointedAt(row->data(0, IndexRole).toInt());
        }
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
    const Series& series = m_series[static_cast<std::size_t>(index)];
    auto* row = new QTreeWidgetItem(patient);
    row->setText(KindColumn, kindOf(series) + '\n' + sizeOf(series));
    row->setText(DateColumn,
                 (dateText(series.acquisition.acquired) + '\n' + timeOfDayText(series.acquisition)).trimmed());
    row->setText(EyeColumn, titleOf(series.acquisition.eye));
    row->setText(FileColumn, textOf(series.source.filename()) + '\n' + QString::fromStdString(series.format));
    row->setIcon(KindColumn, m_blank);
    if (!series.isLocalizer || series.modality == Modality::Faf) {
        row->setCheckState(KindColumn, Qt::Unchecked);
    } else {
        row->setDisabled(true);
    }
    row->setData(KindColumn, IndexRole, index);
    m_rows[static_cast<std::size_t>(index)] = row;
}

void SeriesTree::setTicked(int series, bool ticked) {
    const QSignalBlocker quiet(this);
    m_rows.at(static_cast<std::size_t>(series))->setCheckState(KindColumn, ticked ? Qt::Checked : Qt::Unchecked);
}

bool SeriesTree::isTicked(int series) const {
    return m_rows.at(static_cast<std::size_t>(series))->checkState(KindColumn) == Qt::Checked;
}

void SeriesTree::pointAt(int series) {
    setCurrentItem(m_rows.at(static_cast<std::size_t>(series)));
}

void SeriesTree::setLacking(int series, bool lacking) {
    const QSignalBlocker quiet(this);
    m_rows.at(static_cast<std::size_t>(series))->setText(NoteColumn, lacking ? tr("Incomplete") : QString());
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
    m_jobs.start(
        "thumbnail", {},
        [series = m_series[row->data(0, IndexRole).toUInt()]](const Progress&) {
            const GreyImage grey = thumbnail(series, thumbnailSize * thumbnailDensity);
            return grey.empty() ? QImage() : imageOf(grey);
        },
        [this, row](const QImage& picture) {
            {
                const QSignalBlocker quiet(this);
                row->setData(KindColumn, HasThumbnailRole, true);
                row->setIcon(KindColumn, iconOf(picture));
            }
            Q_EMIT thumbnailShown();
            loadNextThumbnail();
        });
}

} // namespace retinacast

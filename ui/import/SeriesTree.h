#pragma once

#include "formats/Series.h"
#include "kit/Jobs.h"

#include <QTreeWidget>

namespace retinacast {

/// What a listing holds, by patient, date, eye and kind. Each series that can be opened has a tick box.
class SeriesTree : public QTreeWidget {
    Q_OBJECT

public:
    /// `series` must outlive this object.
    explicit SeriesTree(const std::vector<Series>& series);

    void setTicked(int series, bool ticked);
    bool isTicked(int series) const;
    void pointAt(int series);

    /// Marks a series whose eye, date or scale is still unknown.
    void setLacking(int series, bool lacking);

Q_SIGNALS:
    /// By the user: a click anywhere on a row ticks it.
    void toggled(int series, bool ticked);
    void pointedAt(int series); ///< its row became the current one
    void thumbnailShown();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addRow(QTreeWidgetItem* patient, int index);
    void loadNextThumbnail();

    const std::vector<Series>& m_series;
    std::vector<QTreeWidgetItem*> m_rows;
    QIcon m_blank;
    bool m_pressedWasTicked = false;
    Jobs m_jobs;
};

} // namespace retinacast

#pragma once

#include "import/ScaleForm.h"
#include "kit/Jobs.h"

#include <QTreeWidget>

namespace retinacast {

/// What a listing holds, by patient, date, eye and kind, with the answers on each series and a box to tick it.
class SeriesTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit SeriesTree(Picks picks);

    void setTicked(const Pick& pick, bool ticked);
    Picks ticked() const {
        return picksWhere([](const QTreeWidgetItem& row) { return row.checkState(0) == Qt::Checked; });
    }
    Picks selected() const {
        return picksWhere([](const QTreeWidgetItem& row) { return row.isSelected(); });
    }
    void select(const Picks& picks);

    /// Writes each row anew. A proposal is in italics, with a question mark.
    void showAnswers();

Q_SIGNALS:
    /// By the user: a click anywhere on a row ticks it.
    void toggled(retinacast::Pick& pick, bool ticked);
    void thumbnailShown();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picks picksWhere(bool (*holds)(const QTreeWidgetItem&)) const;
    void addRow(QTreeWidgetItem* patient, int index);
    void loadNextThumbnail();

    Picks m_picks;
    std::map<const Pick*, QTreeWidgetItem*> m_rows;
    QIcon m_blank;
    bool m_pressedWasTicked = false;
    Jobs m_jobs;
};

} // namespace retinacast

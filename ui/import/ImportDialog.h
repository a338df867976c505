#pragma once

#include "import/SeriesForm.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace retinacast {

class SeriesTree;

/// At least one of the two. A picture alone is meant for the scan that is already open.
struct ImportChoice {
    std::optional<Pick> scan;
    std::optional<Pick> faf;
};

/// Shows what was found and what was skipped, and has the user choose a scan and a FAF picture of the same eye.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `openScan` is what a picture chosen alone would be shown beside. With `pictureFirst`, no scan is ticked at
    /// first.
    ImportDialog(Listing listing, const ReadOptions& given, std::optional<Acquisition> openScan, bool pictureFirst,
                 QWidget* parent);

    ImportChoice choice() const;

private:
    struct Slot {
        std::optional<int> series;
        SeriesForm* form = nullptr;
    };

    void tickFirstGuess(bool pictureFirst);
    void toggle(int series, bool ticked);
    void fill(Slot& slot, std::optional<int> series);
    std::optional<int> fafOf(const Acquisition& scan) const;
    const Series& seriesAt(int index) const { return m_listing.series.at(static_cast<std::size_t>(index)); }
    QString problem() const;
    void refresh();

    Listing m_listing;
    ReadOptions m_given;
    std::optional<Acquisition> m_openScan;
    SeriesTree* m_tree;
    Slot m_scan;
    Slot m_faf;
    QBoxLayout* m_forms;
    QLabel* m_advice;
    QPushButton* m_open = nullptr;
};

/// The list with what was skipped below it, the questions at its side, and the advice and the buttons at the foot.
void layOutSeriesDialog(QDialog& dialog, SeriesTree* tree, const FileWarnings& skipped, QWidget* questions,
                        QLabel* advice, QWidget* buttons);

} // namespace retinacast

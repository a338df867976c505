#pragma once

#include "import/SeriesForm.h"

#include <QDialog>

#include <map>

class QLabel;
class QStackedWidget;

namespace retinacast {

class SeriesTree;

/// Shows what was found and what was skipped, and has the user tick what to take and fill in its gaps.
class IntakeDialog : public QDialog {
    Q_OBJECT

public:
    /// For one scan and one FAF of the same eye, which are opened and not imported.
    struct OneVisit {
        ReadOptions given;
        std::optional<Acquisition> openScan; ///< what a picture chosen alone is added to
        bool pictureFirst = false;
    };

    IntakeDialog(Listing listing, std::optional<OneVisit> oneVisit, QWidget* parent);

    /// Scans first.
    std::vector<ImportRequest> requests() const;

private:
    const Series& seriesAt(int index) const { return m_listing.series.at(static_cast<std::size_t>(index)); }
    std::vector<int> ticked() const;
    Pick pickOf(int series) const;
    std::optional<int> tickedAs(SeriesKind role) const;
    void tickFirstGuess();
    void tickForOneVisit(int series);
    void tickFafOf(const Acquisition& scan);
    QString mismatch() const;
    void makeForm(int series, SeriesKind role);
    void showForm(int series);
    void refresh();

    Listing m_listing;
    std::optional<OneVisit> m_oneVisit;
    SeriesTree* m_tree;
    QStackedWidget* m_side;
    std::map<int, SeriesForm*> m_forms; ///< made when a series is first looked at
    QLabel* m_advice;
    QPushButton* m_import = nullptr;
};

} // namespace retinacast

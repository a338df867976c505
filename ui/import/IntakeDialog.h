#pragma once

#include "import/SeriesForm.h"

#include <QDialog>

class QLabel;
class QBoxLayout;

namespace retinacast {

class SeriesTree;

/// A listing, with what is proposed for each of its series.
struct Found {
    Listing listing;
    std::vector<NameHints> proposals;
};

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

    IntakeDialog(const Found& found, std::optional<OneVisit> oneVisit, QWidget* parent);

    /// Scans first.
    std::vector<ImportRequest> requests() const;

private:
    void tickFirstGuess();
    void tick(const Pick& pick);
    void tickFafOf(const Acquisition& scan);
    void showForm();
    QString problem() const;
    QString advice() const;
    void refresh();

    std::optional<OneVisit> m_oneVisit;
    Picks m_picks;
    SeriesTree* m_tree;
    QBoxLayout* m_side;
    SeriesForm* m_form = nullptr; ///< on the selected series
    QLabel* m_advice;
    QPushButton* m_import = nullptr;
};

} // namespace retinacast

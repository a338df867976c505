#pragma once

#include "state/Doubts.h"

#include <QWidget>

class QLabel;

namespace retinacast {

class ImageView;

/// Covers a step with several of its doubtful places side by side, whenever Doubts asks for the next ones.
class DoubtSheet : public QWidget {
    Q_OBJECT

public:
    struct Tile {
        std::function<void(ImageView&)> show; ///< fills the view, and notes that the place was seen
        std::function<void()> open;           ///< goes to that place in the step
    };

    /// `unseen` gives a tile for each place that is left. `heading` has their number as %1, and the rest as %2.
    DoubtSheet(Session& session, Part part, QWidget* step, QString heading, std::function<std::vector<Tile>()> unseen);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showNext();
    void layOut();
    void putAway();
    void open(std::size_t index);

    Session& m_session;
    Part m_part;
    QString m_headingPattern;
    std::function<std::vector<Tile>()> m_unseen;
    std::vector<Tile> m_tiles;
    std::weak_ptr<const void> m_shownWork;
    QLabel* m_heading;
    QWidget* m_grid = nullptr;
};

} // namespace retinacast

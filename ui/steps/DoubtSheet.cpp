#include "steps/DoubtSheet.h"

#include "kit/Controls.h"
#include "views/ImageView.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace retinacast {
namespace {

class DoubtTile : public ImageView, public PointerTool {
public:
    explicit DoubtTile(std::function<void()> clicked)
        : ImageView(nullptr, Renderer::Painter), m_clicked(std::move(clicked)) {
        setFocusPolicy(Qt::NoFocus);
        setTool(this);
    }

    void release(const PointerEvent&) override { m_clicked(); }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    std::function<void()> m_clicked;
};

} // namespace

DoubtSheet::DoubtSheet(Session& session, Part part, QWidget* step, QString heading,
                       std::function<std::vector<Tile>()> unseen)
    : QWidget(step), m_session(session), m_part(part), m_headingPattern(std::move(heading)),
      m_unseen(std::move(unseen)), m_heading(plainLabel({}, "heading", "doubtHeading")) {
    named(this, "doubtSheet", tr("Doubtful places"));
    setAutoFillBackground(true);
    setFocusPolicy(Qt::ClickFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_heading);
    layout->addWidget(plainLabel(tr("Click one, or press its number, to correct it. If all are right, approve again to "
                                    "go on. H hides the lines, and Esc goes back."),
                                 "note", "doubtAdvice"));
    hide();
    step->installEventFilter(this);
    connect(&Doubts::of(session), &Doubts::wanted, this, [this](Part wanted) {
        if (wanted == m_part) {
            showNext();
        }
    });
    connect(&session, &Session::cursorMoved, this, &DoubtSheet::putAway);
    connect(&session, &Session::opened, this, [this] {
        putAway();
        delete std::exchange(m_grid, nullptr);
    });
    follow(session, this, [this] {
        if (m_session.analysis() == nullptr || awaitingApproval(*m_session.analysis(), m_part) != m_shownWork.lock() ||
            m_shownWork.expired()) {
            putAway();
        }
        for (ImageView* view : findChildren<ImageView*>()) {
            view->setOverlaysVisible(m_session.display().overlays);
        }
    });
}

void DoubtSheet::showNext() {
    m_tiles = m_unseen();
    const std::size_t count = m_tiles.size();
    m_tiles.resize(std::min<std::size_t>(count, m_part == Part::Lines ? 6 : 8)); // B-scans are wide
    m_heading->setText(m_headingPattern.arg(m_tiles.size()).arg(count - m_tiles.size()));
    m_shownWork = awaitingApproval(*m_session.analysis(), m_part);
    layOut();
    setGeometry(parentWidget()->rect());
    raise();
    show();
    setFocus();
    layout()->activate();
    repaint(); // now, or a second key could pass them before they were drawn
}

void DoubtSheet::layOut() {
    delete std::exchange(m_grid, new QWidget);
    auto* grid = new QGridLayout(m_grid);
    grid->setContentsMargins({});
    const int columns = m_tiles.size() <= 2 ? 2 : static_cast<int>(m_tiles.size() + 1) / 2;
    for (int index = 0; const Tile& tile : m_tiles) {
        auto* view = new DoubtTile([this, index] { open(static_cast<std::size_t>(index)); });
        tile.show(*view);
        Captions captions = view->captions();
        captions.title = QStringLiteral("[%1]  %2").arg(index + 1).arg(captions.title);
        view->setCaptions(captions);
        grid->addWidget(named(view, QStringLiteral("doubt%1").arg(index + 1), captions.title), index / columns,
                        index % columns);
        ++index;
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, m_grid, 1);
    m_grid->show();
}

void DoubtSheet::putAway() {
    if (isHidden()) {
        return;
    }
    if (window()->focusWidget() == this) {
        parentWidget()->setFocus();
    }
    hide();
}

void DoubtSheet::open(std::size_t index) {
    if (index < m_tiles.size()) {
        putAway();
        m_tiles[index].open();
    }
}

bool DoubtSheet::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // The keys of the step beneath must not edit what is out of sight.
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool passes = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
                            (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35) || key.key() == Qt::Key_H ||
                            (key.key() == Qt::Key_Y && m_part == Part::Lesion);
        event->setAccepted(!passes);
        return true;
    }
    if (event->type() == QEvent::FocusOut && window()->focusWidget() != this &&
        parentWidget()->isAncestorOf(window()->focusWidget())) {
        hide();
    }
    return QWidget::event(event);
}

bool DoubtSheet::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        hide();
    }
    return false;
}

void DoubtSheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        putAway();
    } else if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9) {
        open(static_cast<std::size_t>(event->key() - Qt::Key_1));
    }
}

} // namespace retinacast

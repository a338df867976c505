#include "state/LineEditor.h"

#include "corrections/Carry.h"
#include "corrections/Difference.h"
#include "kit/Sentences.h"
#include "layers/Doubt.h"
#include "state/Lanes.h"

namespace retinacast {
namespace {

class CorrectionCommand : public QUndoCommand {
public:
    CorrectionCommand(Session& session, Difference difference, const LineEditor::Correction& correction)
        : QUndoCommand(correction.title), m_session(session), m_difference(std::move(difference)),
          m_stretch(correction.stretch), m_cursor(session.cursor()), m_sourceBefore(session.analysis()->linesAuthor()),
          m_sourceAfter(correction.source) {}

    const std::optional<Stretch>& stretch() const { return m_stretch; }

    void redo() override {
        show(m_difference.applied(*m_session.segmentation()), m_sourceAfter);
        m_doneBefore = true;
    }

    void undo() override { show(m_difference.reverted(*m_session.segmentation()), m_sourceBefore); }

private:
    void show(Segmentation lines, Author source) {
        m_session.edit([lines = std::move(lines), source](const Analysis& analysis) {
            return analysis.withSegmentation(lines, source);
        });
        if (m_doneBefore) { // nothing should change out of sight
            m_session.setCursor({m_session.cursor().x, m_stretch ? m_stretch->bscan : m_cursor.y});
        }
    }

    Session& m_session;
    Difference m_difference;
    std::optional<Stretch> m_stretch;
    Point m_cursor;
    Author m_sourceBefore;
    Author m_sourceAfter;
    bool m_doneBefore = false;
};

} // namespace

LineEditor::LineEditor(Session& session, QObject* parent) : QObject(parent), m_session(session) {}

void LineEditor::setBoundary(Boundary boundary) {
    if (std::exchange(m_boundary, boundary) != boundary) {
        Q_EMIT boundaryChanged();
    }
}

void LineEditor::commit(const Correction& correction) {
    Difference difference(*m_session.segmentation(), correction.result);
    if (!difference.empty()) {
        m_session.undoStack().push(new CorrectionCommand(m_session, std::move(difference), correction));
    }
}

void LineEditor::commitLine(const QString& title, Segmentation result, Boundary boundary, int bscan) {
    const auto stretch = changedStretch(*m_session.segmentation(), result, boundary, bscan);
    commit({title, std::move(result), stretch});
}

void LineEditor::pin(Point anchor) {
    enqueue([models = m_session.models(), boundary = m_boundary, bscan = m_session.bscan(),
             anchor](const Scan& scan, const Segmentation& lines, const Progress&) -> Correction {
        const auto line =
            models.segmenter().lineThrough(scan, bscan, boundary, lines.layers[boundary].row(bscan), anchor);
        Segmentation result = replaceLine(lines, scan, boundary, bscan, anchor.x, line);
        const auto stretch = changedStretch(lines, result, boundary, bscan);
        return {tr("pin %1").arg(titleOf(boundary)), std::move(result), stretch};
    });
}

std::optional<Stretch> LineEditor::lastStretch() const {
    const QUndoStack& history = m_session.undoStack();
    const auto* last = dynamic_cast<const CorrectionCommand*>(history.command(history.index() - 1));
    return last != nullptr ? last->stretch() : std::nullopt;
}

bool LineEditor::canCarry() const {
    return lastStretch() && m_session.scan()->pattern == ScanPattern::Raster &&
           !m_session.jobs().isRunning(lanes::correction);
}

void LineEditor::carry(int reach) {
    if (canCarry()) {
        enqueue([stretch = *lastStretch(), reach](const Scan& scan, const Segmentation& lines,
                                                  const Progress&) -> Correction {
            return {tr("carry %1 to the neighbours").arg(titleOf(stretch.boundary)),
                    carryToNeighbours(lines, scan, stretch, reach)};
        });
    }
}

void LineEditor::enqueue(SlowCorrection correction) {
    if (m_session.segmentation() == nullptr) {
        return;
    }
    if (m_session.jobs().isRunning(lanes::correction)) {
        m_waiting.push_back(std::move(correction));
    } else {
        m_waiting = {std::move(correction)}; // any others were cancelled with their job
        runNext();
    }
}

void LineEditor::runNext() {
    const auto lines = m_session.analysis()->segmentation().shared();
    m_session.jobs().start(
        lanes::correction, tr("Correcting…"),
        [correct = m_waiting.front(), scan = m_session.analysis()->sharedScan(), lines](const Progress& progress) {
            return correct(*scan, *lines, progress);
        },
        [this, lines](const Correction& correction) {
            // If the lines were edited meanwhile, the correction is worked out again on the new ones.
            if (m_session.segmentation() == lines.get()) {
                m_waiting.pop_front();
                commit(correction);
                if (m_session.segmentation() == lines.get()) {
                    Q_EMIT m_session.noted(tr("Nothing changed: the lines were there already, or found no match."));
                }
            }
            if (!m_waiting.empty()) {
                runNext();
            }
        });
}

void LineEditor::nudge(double rows) {
    if (const Segmentation* lines = m_session.segmentation()) {
        commitLine(
            tr("nudge %1").arg(titleOf(m_boundary)),
            dragLine(*lines, *m_session.scan(), m_boundary, m_session.bscan(), m_session.cursor().x, rows, m_radiusUm),
            m_boundary, m_session.bscan());
    }
}

void LineEditor::accept() {
    if (const Segmentation* lines = m_session.segmentation()) {
        commit({tr("accept B-scan %1").arg(m_session.bscan() + 1), acceptBScan(*lines, m_session.bscan()), std::nullopt,
                m_session.analysis()->linesAuthor()});
    }
}

void LineEditor::setUngradable(bool ungradable) {
    if (const Segmentation* lines = m_session.segmentation()) {
        const QString title = ungradable ? tr("mark B-scan %1 as ungradable") : tr("mark B-scan %1 as gradable");
        commit({title.arg(m_session.bscan() + 1), markUngradable(*lines, m_session.bscan(), ungradable)});
    }
}

void LineEditor::adoptDeviceLines(bool everywhere) {
    if (const Segmentation* lines = m_session.segmentation()) {
        const Scan& scan = *m_session.scan();
        commit({tr("adopt the device's lines"),
                retinacast::adoptDeviceLines(*lines, scan, everywhere ? 0 : m_session.bscan(),
                                             everywhere ? scan.bscanCount() - 1 : m_session.bscan())});
    }
}

void LineEditor::moveFovea(Point fovea) {
    if (const Segmentation* lines = m_session.segmentation()) {
        commit({tr("move the fovea"), retinacast::moveFovea(*lines, *m_session.scan(), fovea)});
    }
}

void LineEditor::goToNextDoubtful() {
    if (m_session.segmentation() == nullptr) {
        return;
    }
    const std::vector<DoubtfulBScan> ranking = rankByDoubt(*m_session.segmentation());
    if (ranking.empty()) {
        Q_EMIT m_session.noted(tr("No B-scan is doubtful."));
        return;
    }
    const auto here = std::ranges::find(ranking, m_session.bscan(), &DoubtfulBScan::bscan);
    const auto next = ranking.end() - here > 1 ? here + 1 : ranking.begin();
    m_session.setCursor({m_session.cursor().x, static_cast<double>(next->bscan)});
}

} // namespace retinacast

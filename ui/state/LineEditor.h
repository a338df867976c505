#pragma once

#include "corrections/Corrections.h"
#include "state/Session.h"

#include <deque>

namespace retinacast {

/// Turns corrections of the open scan's lines into steps of the session's history. Each does nothing without lines.
class LineEditor : public QObject {
    Q_OBJECT

public:
    struct Correction {
        QString title; ///< as in "Undo …"
        Segmentation result;
        std::optional<Stretch> stretch = {}; ///< what could be carried to the neighbours
        Author source = Author::Person;
    };

    explicit LineEditor(Session& session, QObject* parent = nullptr);

    Session& session() const { return m_session; }

    /// The line that the tools work on.
    Boundary boundary() const { return m_boundary; }
    void setBoundary(Boundary boundary);

    /// How far to each side a drag reaches.
    double radiusUm() const { return m_radiusUm; }
    void setRadiusUm(double radiusUm) { m_radiusUm = radiusUm; }

    /// One undo step, unless it changes nothing.
    void commit(const Correction& correction);

    /// For a correction of one line in one B-scan.
    void commitLine(const QString& title, Segmentation result, Boundary boundary, int bscan);

    // These work in the background, one after the other.
    void pin(Point anchor);
    void carry(int reach);
    bool canCarry() const;

    // These act at the cursor.
    void nudge(double rows);
    void accept();
    void setUngradable(bool ungradable);
    void adoptDeviceLines(bool everywhere);
    void goToNextDoubtful();

    void moveFovea(Point fovea);

Q_SIGNALS:
    void boundaryChanged();

private:
    using SlowCorrection = std::function<Correction(const Scan&, const Segmentation&, const Progress&)>;

    std::optional<Stretch> lastStretch() const;
    void enqueue(SlowCorrection correction);
    void runNext();

    Session& m_session;
    Boundary m_boundary = Boundary::Ez;
    double m_radiusUm = 300;
    std::deque<SlowCorrection> m_waiting;
};

} // namespace retinacast

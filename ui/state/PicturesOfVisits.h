#pragma once

#include "archive/StoredMatches.h"
#include "state/PicturePair.h"
#include "state/Session.h"

namespace retinacast {

/// Pictures of two visits of an eye. Each change is saved at once, and the pair has a history of its own.
class PicturesOfVisits : public PicturePair {
    Q_OBJECT

public:
    explicit PicturesOfVisits(Session& session) : m_session(session) {}
    ~PicturesOfVisits() override;

    /// Reads two series of the session's archive in the background, and empties the history.
    void open(SeriesKey fixed, SeriesKey moving);
    void close();

    std::shared_ptr<const Registration> registration() const override { return m_registration; }
    const Picture& picture(Side side) const override { return halfOf(side)->picture; }
    std::shared_ptr<const Vessels> vessels(Side side) const override;
    std::shared_ptr<const void> identity(Side side) const override { return halfOf(side); }
    void commit(const QString& title, std::vector<Landmark> landmarks, bool isNudge) override;

    const View& view(Side side) const { return *halfOf(side)->view; }
    const QString& problem() const { return m_problem; } ///< why it could not be read, or a change not saved
    QUndoStack& undoStack() { return m_undoStack; }

    bool hasOwnLandmarks() const { return m_registration && m_own; }
    void giveUpLandmarks();

private:
    class Command;

    struct Half {
        std::shared_ptr<const View> view;
        Picture picture; ///< of the vessels
    };

    struct Loaded {
        std::array<std::shared_ptr<const Half>, 2> halves;
        Registration programs; ///< in the pictures' pixels
        OwnLandmarks own;      ///< in the views' pixels, as they are stored
        QString problem;
    };

    static Loaded load(const Archive& archive, std::array<SeriesKey, 2> series, const Models& models,
                       const Progress& progress);
    const std::shared_ptr<const Half>& halfOf(Side side) const { return m_halves[side == &Landmark::fixed ? 0 : 1]; }
    void read(const QString& problem);
    void save(const OwnLandmarks& landmarks);
    void show();

    Session& m_session;
    std::array<SeriesKey, 2> m_series{};
    std::array<std::shared_ptr<const Half>, 2> m_halves;
    Registration m_programs;
    OwnLandmarks m_own;
    std::shared_ptr<const Registration> m_registration;
    QString m_problem;
    QUndoStack m_undoStack;
};

} // namespace retinacast

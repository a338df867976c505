#include "state/PicturesOfVisits.h"

#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "workflow/EyeMatches.h"

#include <QPointer>

namespace retinacast {
namespace {

std::vector<Landmark> landmarksIn(std::vector<Landmark> landmarks, const Affine& fixed, const Affine& moving) {
    for (Landmark& landmark : landmarks) {
        landmark = {fixed(landmark.fixed), moving(landmark.moving)};
    }
    return landmarks;
}

/// A new pair's other point is put where the fit expects it, which at first is by a mere shift. No hand is that exact.
bool areOnlyGuessed(std::span<const Landmark> landmarks, PixelSize fixedSize, PixelSize movingSize) {
    const auto shiftUm = [&](const Landmark& each) {
        return toMicrons(fixedSize)(each.fixed) - toMicrons(movingSize)(each.moving);
    };
    return std::ranges::all_of(
        landmarks, [&](const Landmark& each) { return length(shiftUm(each) - shiftUm(landmarks.front())) < 0.01; });
}

} // namespace

class PicturesOfVisits::Command : public QUndoCommand {
public:
    Command(PicturesOfVisits& pair, const QString& title, OwnLandmarks after, bool isNudge)
        : QUndoCommand(title), m_pair(pair), m_before(pair.m_own), m_after(std::move(after)), m_isNudge(isNudge) {}

    void redo() override { m_pair.save(m_after); }
    void undo() override { m_pair.save(m_before); }
    int id() const override { return m_isNudge ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        if (other->text() != text()) {
            return false;
        }
        m_after = static_cast<const Command&>(*other).m_after;
        return true;
    }

private:
    PicturesOfVisits& m_pair;
    OwnLandmarks m_before;
    OwnLandmarks m_after;
    bool m_isNudge;
};

PicturesOfVisits::~PicturesOfVisits() {
    m_undoStack.disconnect();
}

void PicturesOfVisits::open(SeriesKey fixed, SeriesKey moving) {
    m_series = {fixed, moving};
    read({});
}

PicturesOfVisits::Loaded PicturesOfVisits::load(const Archive& archive, std::array<SeriesKey, 2> series,
                                                const Models& models, const Progress& progress) try {
    Loaded loaded;
    for (const std::size_t side : {0U, 1U}) {
        const std::shared_ptr<const View> view = viewToMatch(archive, series.at(side), models);
        view->vesselPicture->vessels(); // here, and not in the window's thread
        loaded.halves.at(side) = std::make_shared<const Half>(view, view->vesselPicture->picture());
    }
    const View& fixed = *loaded.halves[0]->view;
    const View& moving = *loaded.halves[1]->view;
    Matches matches(storedMatches(archive, archive.visit(archive.series(series[0]).visit).patientKey));
    loaded.programs = withFrames(matches.byProgram(fixed, moving, progress), fixed.vesselPicture->toView().inverse(),
                                 moving.vesselPicture->toView().inverse());
    loaded.own = matches.byPerson(fixed, moving).transform([](const Registration& own) { return own.landmarks; });
    keepMatches(archive, matches.unstored());
    return loaded;
} catch (const ExplainedError& error) {
    return {{}, {}, {}, sentenceOf(error)};
}

void PicturesOfVisits::close() {
    m_session.jobs().cancel(lanes::visitPair);
    m_registration.reset();
    m_undoStack.clear();
    Q_EMIT changed();
}

void PicturesOfVisits::read(const QString& problem) {
    m_problem = problem;
    close();
    const auto take = [this, self = QPointer(this)](Loaded loaded) {
        if (self && loaded.problem.isEmpty()) {
            m_halves = std::move(loaded.halves);
            m_programs = std::move(loaded.programs);
            m_own = std::move(loaded.own);
            show();
        } else if (self) {
            m_problem = loaded.problem;
            Q_EMIT changed();
        }
    };
    const auto start = [this, take, present = m_session.presentVisit()](bool) {
        if (present.expired()) {
            return;
        }
        const auto work = [archive = *m_session.store(), series = m_series, models = m_session.models()](
                              const Progress& progress) { return load(archive, series, models, progress); };
        m_session.jobs().start(lanes::visitPair, tr("Comparing the visits"), work, take);
    };
    m_session.query(this, [] { return true; }, start); // after the saves that are on their way
}

std::shared_ptr<const Vessels> PicturesOfVisits::vessels(Side side) const {
    return view(side).vesselPicture->vessels();
}

void PicturesOfVisits::commit(const QString& title, std::vector<Landmark> landmarks, bool isNudge) {
    // The match counts at once, so three clicks would pass any picture off as this eye's, with a residual of nothing.
    if (landmarks.size() > std::max<std::size_t>(2, m_registration->landmarks.size()) &&
        areOnlyGuessed(landmarks, picture(&Landmark::fixed).pixelSize, picture(&Landmark::moving).pixelSize)) {
        m_problem =
            tr("The other point of each pair is only a guess. Drag it onto its branching before you add a third pair.");
        show();
        return;
    }
    m_undoStack.push(new Command(*this, title,
                                 landmarksIn(std::move(landmarks), view(&Landmark::fixed).vesselPicture->toView(),
                                             view(&Landmark::moving).vesselPicture->toView()),
                                 isNudge));
}

void PicturesOfVisits::giveUpLandmarks() {
    m_undoStack.push(new Command(*this, tr("give up the landmarks"), std::nullopt, false));
}

void PicturesOfVisits::save(const OwnLandmarks& landmarks) {
    const auto write = [archive = *m_session.store(), series = m_series, before = m_own, landmarks] {
        replaceLandmarks(archive, series[0], series[1], before, landmarks);
        return true;
    };
    const auto failed = [self = QPointer(this), session = &m_session](const QString& sentence) {
        if (self) {
            self->read(sentence);
        } else {
            Q_EMIT session->failed(sentence);
        }
    };
    Queries::ask(&m_session, write, [session = &m_session](bool) { session->noticeArchiveChanges(); }, failed);
    m_own = landmarks;
    m_problem.clear();
    show();
}

void PicturesOfVisits::show() {
    const auto fitOf = [this](const std::vector<Landmark>& stored) {
        return registerByLandmarks(landmarksIn(stored, view(&Landmark::fixed).vesselPicture->toView().inverse(),
                                               view(&Landmark::moving).vesselPicture->toView().inverse()),
                                   picture(&Landmark::fixed).pixelSize, picture(&Landmark::moving).pixelSize);
    };
    m_registration = std::make_shared<const Registration>(m_own ? fitOf(*m_own) : m_programs);
    Q_EMIT changed();
}

} // namespace retinacast

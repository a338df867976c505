#include "state/Navigator.h"

#include "state/Lanes.h"

namespace retinacast {
namespace {

std::vector<VisitRecord> openable(std::vector<VisitRecord> visits) {
    std::erase_if(visits, std::not_fn(canOpen));
    return visits;
}

/// Empty unless the archive no longer has the open visit as the window last saw it.
QString whyOutdated(const Session& session) {
    const VisitRecord* open = session.visit();
    if (open == nullptr || session.saver().isSaving() || session.saver().hasConflict()) {
        return {};
    }
    const auto now = std::ranges::find(session.visitsOfPatient(), open->key, &VisitRecord::key);
    if (now == session.visitsOfPatient().end()) {
        return Navigator::tr("Someone else has moved or deleted this visit. Look for it in the list of patients.");
    }
    return now->revision <= open->revision && now->patient == open->patient
               ? QString()
               : Navigator::tr("Someone else has changed this visit. Choose Visit > Reload before you go on.");
}

StoredVisit refreshed(StoredVisit visit, const Models& models, const Progress& progress) {
    try {
        visit.refresh(models, progress);
        return visit;
    } catch (const ExplainedError&) {
        return visit; // a full disk or a bad ensemble must not keep what is stored from opening
    }
}

} // namespace

Navigator::Navigator(Session& session, std::function<void(const Then&)> guard)
    : m_session(session), m_guard(std::move(guard)) {
    connect(&session, &Session::visitWanted, this, [this](VisitKey key) { openIn(*m_session.store(), key); });
    connect(&session, &Session::archiveChosen, this, [this] { m_lastOpened.reset(); });
    connect(&session, &Session::opened, this,
            [this] { m_lastOpened = m_session.isVisitInArchive() ? std::optional(*m_session.visit()) : m_lastOpened; });
    connect(&session, &Session::archiveChanged, this, [this, warned = std::weak_ptr<const void>()]() mutable {
        if (const QString why = whyOutdated(m_session); !why.isEmpty() && warned.expired() && arriving() == nullptr) {
            warned = m_session.presentVisit();
            Q_EMIT m_session.warned({why});
        }
    });
}

void Navigator::lookUp(auto work, auto then) {
    m_session.query(this, std::move(work),
                    [this, then = std::move(then), wish = ++m_lastWish](const decltype(work())& answer) {
                        if (wish == m_lastWish) {
                            then(answer);
                        }
                    });
}

Navigator::Subject Navigator::subject() const {
    if (m_session.isVisitInArchive()) {
        return {m_session.visit()->patientKey, m_session.visit()->key};
    }
    const bool showsLists = m_session.archive() != nullptr && m_session.analysis() == nullptr && arriving() == nullptr;
    return showsLists ? m_selected : Subject();
}

void Navigator::withSubject(const std::function<void(const PatientRecord&, const VisitRecord*)>& then) {
    lookUp(
        [archive = *m_session.archive(), keys = subject()] {
            return std::pair(archive.patient(keys.patient.value()),
                             keys.visit.transform([&](VisitKey key) { return archive.visit(key); }));
        },
        [then](const auto& records) { then(records.first, records.second ? &*records.second : nullptr); });
}

void Navigator::select(Subject selected) {
    m_selected = selected;
    Q_EMIT subjectChanged();
}

const VisitRecord* Navigator::arriving() const {
    return m_session.jobs().isRunning(lanes::visit) ? &*m_arriving : nullptr;
}

void Navigator::leave(const Then& then) {
    ++m_lastWish;
    m_guard([this, then] {
        if (m_session.analysis() != nullptr || arriving() != nullptr) {
            m_session.closeVisit();
        }
        if (then) {
            m_session.attempt(then);
        }
        m_session.noticeArchiveChanges();
    });
}

void Navigator::showPage(Page page, const Then& then) {
    leave([this, page, then] {
        m_passed.clear();
        m_lastOpened.reset();
        Q_EMIT pageWanted(page);
        if (then) {
            then();
        }
    });
}

void Navigator::showPatient(PatientKey key) {
    showPage(Page::Patients, [this, key] { Q_EMIT patientWanted(key); });
}

void Navigator::openVisit(VisitKey key, const QString& step, const Then& then) {
    openIn(*m_session.archive(), key, step, then);
}

void Navigator::openIn(const Archive& store, VisitKey key, const QString& step, const Then& then) {
    lookUp([=] { return store.visit(key); }, [=, this](const VisitRecord& visit) { load(store, visit, step, then); });
}

void Navigator::load(const Archive& store, const VisitRecord& visit, const QString& step, const Then& then,
                     const Change& change) {
    if (!canOpen(visit)) {
        Q_EMIT m_session.failed(tr("This visit has neither a scan nor a FAF picture. If one of its pictures is a FAF, "
                                   "say so with Visit > Choose Series."));
        return;
    }
    const auto work = [=, models = m_session.models()](const Progress& progress) {
        const StoredVisit stored =
            refreshed({store, change ? change(store, visit) : visit.key, models}, models, progress);
        return std::pair(stored, store.visits(stored.record().patientKey));
    };
    const auto start = [=, this] {
        m_arriving = visit;
        m_session.jobs().start(lanes::visit, tr("Opening the visit…"), work, [=, this](const auto& loaded) {
            m_session.openVisit(loaded.first, loaded.second);
            Q_EMIT arrived(step);
            adviseOnGaps();
            if (then) {
                then();
            }
        });
    };
    // A visit in memory stays open until it has loaded again, since closing it would end its store.
    const bool stays =
        store.isInMemory() && m_session.store() != nullptr && m_session.store()->memory() == store.memory();
    stays ? m_session.whenSaved(start) : leave(start);
}

void Navigator::adviseOnGaps() const {
    const VisitRecord& visit = *m_session.visit();
    QStringList sentences;
    if (visit.review == Review::Ungradable) {
        sentences << tr(
            "This visit is marked as ungradable, so it counts nowhere. Visit > Return to Review undoes that.");
    }
    if (m_session.isVisitInArchive() && (visit.eye == Eye::Unknown || !visit.date)) {
        sentences << tr("Without its eye and date, this visit is left out of the progression. Give them with "
                        "Visit > Move.");
    }
    if (visit.concerns.contains(Concern::UnknownScale)) {
        sentences << tr("Nothing can be measured without a scale. Give it with Visit > Give the Scale.");
    }
    Q_EMIT m_session.warned(sentences);
}

void Navigator::openPatient(PatientKey key) {
    const auto merit = [](const VisitRecord& visit) {
        return std::tuple(visit.review != Review::Ungradable, visit.eye != Eye::Unknown, visit.date);
    };
    lookUp([key, archive = *m_session.archive()] { return openable(archive.visits(key)); },
           [this, merit](const std::vector<VisitRecord>& visits) {
               if (visits.empty()) {
                   Q_EMIT m_session.warned(
                       {tr("This patient has no scan and no FAF picture. Add some with File > Import Files.")});
               } else {
                   load(*m_session.archive(), std::ranges::max(visits, {}, merit), "progression");
               }
           });
}

void Navigator::openVisitInTime(int direction) {
    const VisitRecord open = *m_session.visit();
    std::vector<VisitRecord> visits = openable(m_session.visitsOfPatient());
    std::erase_if(visits, [&](const VisitRecord& visit) { return visit.eye != open.eye; });
    const auto wanted = std::ranges::find(visits, open.key, &VisitRecord::key) - visits.begin() + direction;
    if (wanted >= 0 && wanted < std::ssize(visits)) {
        load(*m_session.store(), visits[static_cast<std::size_t>(wanted)]);
    } else {
        Q_EMIT m_session.noted(direction < 0 ? tr("This is the eye's first visit.")
                                             : tr("This is the eye's latest visit."));
    }
}

void Navigator::openOtherEye() {
    const VisitRecord open = *m_session.visit();
    std::vector<VisitRecord> visits = openable(m_session.visitsOfPatient());
    std::erase_if(visits, [&](const VisitRecord& visit) { return visit.eye == open.eye || visit.eye == Eye::Unknown; });
    const auto daysApart = [&](const VisitRecord& visit) {
        using namespace std::chrono;
        return visit.date && open.date ? abs(sys_days(*visit.date) - sys_days(*open.date)) : days::max();
    };
    if (visits.empty()) {
        Q_EMIT m_session.noted(tr("The archive has no visit of the other eye."));
    } else {
        load(*m_session.store(), std::ranges::min(visits, {}, daysApart));
    }
}

void Navigator::openNextToReview(const QString& note) {
    if (const VisitRecord* present = m_session.visit()) {
        m_passed.insert(present->key);
    }
    lookUp([archive = *m_session.archive(), passed = m_passed,
            last = m_lastOpened] { return nextToReview(archive, passed, last); },
           [this, note](const std::optional<VisitRecord>& next) {
               const auto tellUser = [this, note] { Q_EMIT m_session.noted(note); };
               next ? load(*m_session.archive(), *next, "layers", tellUser) : showPage(Page::Worklist, tellUser);
           });
}

void Navigator::change(const VisitRecord& visit, const Change& change) {
    m_session.whenSaved([this, visit, change, store = *m_session.store(), present = m_session.presentVisit()] {
        if (!present.expired() && m_session.visit() != nullptr) {
            load(store, *m_session.visit(), {}, {}, change);
        } else {
            m_session.query(this, std::bind_front(change, store, visit),
                            [this](VisitKey) { m_session.noticeArchiveChanges(); });
        }
    });
}

} // namespace retinacast

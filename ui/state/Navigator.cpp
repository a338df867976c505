#include "state/Navigator.h"

#include "state/Lanes.h"
#include "workflow/StoredVisit.h"

namespace retinacast {
namespace {

constexpr int visitsPerLook = 50;

std::vector<VisitRecord> openableVisits(const Archive& archive, PatientKey patient) {
    std::vector<VisitRecord> visits = archive.visits(patient);
    std::erase_if(visits, std::not_fn(canOpen));
    return visits;
}

/// Empty unless the archive no longer has the open visit as the window last saw it.
QString whyOutdated(const Session& session) {
    const VisitRecord* open = session.visit();
    if (open == nullptr || session.saver().isSaving() || session.saver().hasConflict()) {
        return {};
    }
    try {
        const VisitRecord now = session.archive()->visit(open->key);
        return now.revision == open->revision && now.patient == open->patient
                   ? QString()
                   : Navigator::tr("Someone else has changed this visit. Choose Visit > Reload before you go on.");
    } catch (const ArchiveFailure&) {
        return {}; // the next save will say so
    } catch (const ExplainedError&) {
        return Navigator::tr("Someone else has moved or deleted this visit. Look for it in the list of patients.");
    }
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
    connect(&session, &Session::visitWanted, this, [this](VisitKey key) { openVisit(key); });
    connect(&session, &Session::archiveChanged, this, [&session, warnedOfScan = -1]() mutable {
        if (const QString why = whyOutdated(session); !why.isEmpty() && warnedOfScan != session.scanSerial()) {
            warnedOfScan = session.scanSerial();
            Q_EMIT session.warned({why});
        }
    });
}

Navigator::Subject Navigator::subject() const {
    if (const VisitRecord* visit = m_session.visit()) {
        return {visit->patientKey, visit->key};
    }
    const bool showsLists = m_session.archive() != nullptr && m_session.analysis() == nullptr && arriving() == nullptr;
    return showsLists ? m_selected : Subject();
}

VisitRecord Navigator::subjectVisit() const {
    return m_session.visit() != nullptr ? *m_session.visit() : m_session.archive()->visit(subject().visit.value());
}

void Navigator::select(Subject selected) {
    m_selected = selected;
    Q_EMIT subjectChanged();
}

const VisitRecord* Navigator::arriving() const {
    return m_session.jobs().isRunning(lanes::visit) ? &*m_arriving : nullptr;
}

void Navigator::leave(const Then& then) {
    m_guard([this, then] {
        if (m_session.analysis() != nullptr || arriving() != nullptr) {
            m_session.open(std::nullopt);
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
    leave([this, key, step, then] {
        m_arriving = m_session.archive()->visit(key);
        if (!canOpen(*m_arriving)) {
            Q_EMIT m_session.failed(tr("This visit has neither a scan nor a FAF picture. If one of its pictures is a "
                                       "FAF, say so with Visit > Choose Series."));
            return;
        }
        m_session.jobs().start(
            lanes::visit, tr("Opening the visit…"),
            [archive = *m_session.archive(), key, models = m_session.models()](const Progress& progress) {
                return refreshed(StoredVisit(archive, key, models), models, progress);
            },
            [this, step, then](const StoredVisit& stored) {
                m_session.openVisit(stored);
                Q_EMIT arrived(step);
                adviseOnGaps();
                if (then) {
                    then();
                }
            });
    });
}

void Navigator::adviseOnGaps() const {
    const VisitRecord& visit = *m_session.visit();
    QStringList sentences;
    if (visit.review == Review::Ungradable) {
        sentences << tr(
            "This visit is marked as ungradable, so it counts nowhere. Visit > Return to Review undoes that.");
    }
    if (visit.eye == Eye::Unknown || !visit.date) {
        sentences << tr("Without its eye and date, this visit is left out of the progression. Give them with "
                        "Visit > Move.");
    }
    if (visit.concerns.contains(Concern::UnknownScale)) {
        sentences << tr("Nothing can be measured without a scale. Give it with Visit > Give the Scale.");
    }
    Q_EMIT m_session.warned(sentences);
}

void Navigator::openPatient(PatientKey key) {
    const std::vector<VisitRecord> visits = openableVisits(*m_session.archive(), key);
    if (visits.empty()) {
        Q_EMIT m_session.warned(
            {tr("This patient has no scan and no FAF picture. Add some with File > Import Files.")});
        return;
    }
    const auto merit = [](const VisitRecord& visit) {
        return std::tuple(visit.review != Review::Ungradable, visit.eye != Eye::Unknown, visit.date);
    };
    openVisit(std::ranges::max_element(visits, {}, merit)->key, "progression");
}

void Navigator::openVisitInTime(int direction) {
    const VisitRecord open = *m_session.visit();
    std::vector<VisitRecord> visits = openableVisits(*m_session.archive(), open.patientKey);
    std::erase_if(visits, [&](const VisitRecord& visit) { return visit.eye != open.eye; });
    const auto wanted = std::ranges::find(visits, open.key, &VisitRecord::key) - visits.begin() + direction;
    if (wanted >= 0 && wanted < std::ssize(visits)) {
        openVisit(visits[static_cast<std::size_t>(wanted)].key);
    } else {
        Q_EMIT m_session.noted(direction < 0 ? tr("This is the eye's first visit.")
                                             : tr("This is the eye's latest visit."));
    }
}

void Navigator::openOtherEye() {
    const VisitRecord open = *m_session.visit();
    std::vector<VisitRecord> visits = openableVisits(*m_session.archive(), open.patientKey);
    std::erase_if(visits, [&](const VisitRecord& visit) { return visit.eye == open.eye || visit.eye == Eye::Unknown; });
    const auto daysApart = [&](const VisitRecord& visit) {
        using namespace std::chrono;
        return visit.date && open.date ? abs(sys_days(*visit.date) - sys_days(*open.date)) : days::max();
    };
    if (visits.empty()) {
        Q_EMIT m_session.noted(tr("The archive has no visit of the other eye."));
    } else {
        openVisit(std::ranges::min_element(visits, {}, daysApart)->key);
    }
}

std::optional<VisitKey> Navigator::nextToReview() const {
    for (int offset = 0;; offset += visitsPerLook) {
        const auto visits = m_session.archive()->worklist(Review::NeedsReview, {offset, visitsPerLook});
        for (const VisitRecord& visit : visits) {
            if (canOpen(visit) && !m_passed.contains(visit.key)) {
                return visit.key;
            }
        }
        if (visits.empty()) {
            return std::nullopt;
        }
    }
}

void Navigator::openNextToReview(const QString& note) {
    if (const VisitRecord* present = m_session.visit()) {
        m_passed.insert(present->key);
    }
    leave([this, note] {
        const auto tellUser = [this, note] { Q_EMIT m_session.noted(note); };
        if (const std::optional<VisitKey> next = nextToReview()) {
            openVisit(*next, "layers", tellUser);
        } else {
            showPage(Page::Worklist, tellUser);
        }
    });
}

void Navigator::change(const VisitRecord& visit, const std::function<VisitKey(const VisitRecord&)>& change) {
    m_session.whenSaved([this, visit, change] {
        const bool isOpen = m_session.visit() != nullptr && m_session.visit()->key == visit.key;
        leave([this, isOpen, change, seen = isOpen ? *m_session.visit() : visit] {
            const VisitKey result = change(seen);
            if (isOpen) {
                openVisit(result);
            }
        });
    });
}

} // namespace retinacast

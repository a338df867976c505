#include "pacs/PacsMenu.h"

#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "pacs/SearchDialog.h"
#include "pacs/ServerDialog.h"
#include "state/Actions.h"
#include "state/Lanes.h"
#include "tasks/Proposals.h"

#include <QCoreApplication>
#include <QMenu>

namespace retinacast {
namespace {

/// Cheap to copy, so that each dialog and job can hold one.
class PacsFetcher {
    Q_DECLARE_TR_FUNCTIONS(PacsFetcher)

public:
    PacsFetcher(Session& session, QWidget* window, OfferFetched offer)
        : m_session(&session), m_window(window), m_offer(std::move(offer)) {}

    void search() const {
        withPacs(*m_session, m_window, [*this](const PacsServer& server) {
            askForStudies(*m_session, m_window, server, [*this, server](const std::vector<PacsStudy>& studies) {
                start(server, FetchWhat::All, [studies](const Progress&) { return studies; });
            });
        });
    }

    void fetchNew(const PatientRecord& record, const VisitRecord*) const {
        withPacs(*m_session, m_window, [*this, id = record.patient.id](const PacsServer& server) {
            start(server, FetchWhat::New, [server, id](const Progress& progress) {
                std::vector<PacsStudy> studies = findStudies(server, {.patientId = id}, progress);
                if (studies.empty()) {
                    throw PacsError(
                        Message("%1 has no study of the eyes for the identifier %2.", server.address(), id));
                }
                return studies;
            });
        });
    }

private:
    using Result = std::pair<Fetched, std::vector<NameHints>>;

    void start(const PacsServer& server, FetchWhat what,
               const std::function<std::vector<PacsStudy>(const Progress&)>& studies) const {
        const auto work = [=, archive = *m_session->archive()](const Progress& progress) {
            const Fetched fetched =
                fetchStudies(server, studies(progress.part(0, 0)), archive, what, progress.part(0, 0.95));
            return Result(fetched, proposalsFor(fetched.listing.series, progress.part(0.95, 1)));
        };
        const auto done = [*this, what, place = m_session->archive()->databasePlace()](const Result& result) {
            if (m_session->archive() != nullptr && m_session->archive()->databasePlace() == place) {
                conclude(result, what);
            }
        };
        m_session->jobs().start(lanes::fetching, tr("Fetching from the PACS…"), work, done);
    }

    void conclude(const Result& result, FetchWhat what) const {
        const auto& [fetched, proposals] = result;
        if (!fetched.listing.series.empty()) {
            m_offer(fetched, proposals);
        } else if (!fetched.failure) {
            Q_EMIT m_session->noted(what == FetchWhat::New ? tr("The PACS has no new scan or picture of this patient.")
                                                           : tr("These studies hold no scan or picture of the eyes."));
            Q_EMIT m_session->warned(sentencesOf(fetched.listing.warnings));
        }
        if (fetched.failure) { // the import's own messages would replace a banner
            tell(m_window, tr("Not Everything Was Fetched"), translated(*fetched.failure));
        }
    }

    Session* m_session;
    QWidget* m_window;
    OfferFetched m_offer;
};

} // namespace

void addPacsMenu(QMenu* parent, Navigator& navigator, QWidget* window, const OfferFetched& offer) {
    Session& session = navigator.session();
    const PacsFetcher fetcher(session, window, offer);
    const MenuFiller fill(parent->addMenu(PacsFetcher::tr("&Hospital PACS")), navigator);
    const auto canFetch = [&session] {
        return session.archive() != nullptr && !session.jobs().isRunning(lanes::fetching) &&
               !session.jobs().isRunning(lanes::importing);
    };
    fill.add("searchPacsStudies", PacsFetcher::tr("&Search and Fetch…"), PacsFetcher::tr("Ctrl+Alt+F"), canFetch,
             [fetcher] { fetcher.search(); });
    fill.add(
        "fetchNew", PacsFetcher::tr("Fetch What Is &New for This Patient"), PacsFetcher::tr("Ctrl+Alt+N"),
        [=, &navigator] { return canFetch() && navigator.subject().patient.has_value(); },
        [fetcher, &navigator] { navigator.withSubject(std::bind_front(&PacsFetcher::fetchNew, fetcher)); });
    fill.add("setUpPacs", PacsFetcher::tr("Set &Up…"), {}, {}, [&session, window] { askForPacs(session, window); });
}

} // namespace retinacast

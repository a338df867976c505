#include "import/Intake.h"

#include "import/IdentityDialog.h"
#include "import/IntakeDialog.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "tasks/Analyse.h"
#include "tasks/Import.h"

namespace retinacast {

Intake::Intake(Navigator& navigator, QWidget* window)
    : m_navigator(navigator), m_session(navigator.session()), m_window(window) {
    connect(&m_session.jobs(), &Jobs::changed, this, [this] {
        if (m_awaitsJob && !isImporting()) {
            m_awaitsJob = false;
            Q_EMIT m_session.warned({tr("The import was stopped. What it had finished is in the archive; import the "
                                        "same files again for the rest.")});
        }
    });
}

bool Intake::isImporting() const {
    return m_session.jobs().isRunning(lanes::importing);
}

void Intake::offer(const Found& found, const std::function<void(std::vector<ImportRequest>&)>& amend) {
    const auto take = [this, amend](std::vector<ImportRequest> requests) {
        amend(requests);
        import(std::move(requests));
    };
    const Listing& listing = found.listing;
    if (std::ranges::count_if(listing.series, isWorthImporting) == 1 && listing.warnings.empty()) {
        const Pick only{*std::ranges::find_if(listing.series, isWorthImporting), {}};
        if (only.isOfUse() && only.isComplete() && !only.series.orderUnknown) {
            take({only.request()});
            return;
        }
    }
    auto* dialog = new IntakeDialog(found, {}, m_window);
    connect(dialog, &QDialog::accepted, this, [take, dialog] { take(dialog->requests()); });
    dialog->open();
}

void Intake::import(std::vector<ImportRequest> requests, std::function<void()> whenAllAreIn) {
    if (isImporting()) {
        Q_EMIT m_session.warned({tr("An import is running. Wait for it, and then import these files.")});
        return;
    }
    const auto begin = [this, requests = std::move(requests), whenAllAreIn = std::move(whenAllAreIn)] {
        m_present = m_session.presentVisit();
        run(requests, {.whenAllAreIn = whenAllAreIn});
    };
    m_session.store()->isInMemory() ? begin() : m_navigator.leave(begin); // the import may change the open visit
}

void Intake::run(const std::vector<ImportRequest>& requests, const Tally& before) {
    const auto work = [requests, before, archive = *m_session.archive()](const Progress& progress) {
        Tally tally = before;
        const auto imported = [&](const ImportRequest&, const Imported& result) {
            tally.imported.push_back(result);
            tally.warnings << sentencesOf(result.warnings);
        };
        const auto unclear = [&](const ImportRequest& request, const IdentityQuestion&) {
            tally.unclear.push_back(request);
        };
        const auto refused = [&](const InputError& error) {
            tally.warnings << sentenceOf(error);
            ++tally.leftOut;
        };
        try {
            importAll(archive, requests, {imported, unclear, refused}, progress);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            tally.failure = sentenceOf(error);
        }
        return tally;
    };
    m_session.jobs().start(lanes::importing, tr("Importing…"), work, [this](const Tally& tally) {
        m_awaitsJob = false;
        m_session.noticeArchiveChanges();
        goOn(tally);
    });
    m_awaitsJob = true;
}

void Intake::goOn(const Tally& tally) {
    if (!tally.failure.isEmpty()) {
        Q_EMIT m_session.failed(tr("The import broke off. %1 What it had finished is in the archive; mend that, and "
                                   "import the same files again.")
                                    .arg(tally.failure));
        return;
    }
    if (tally.unclear.empty()) {
        conclude(tally);
        return;
    }
    const auto answered = [this, tally](const std::vector<ImportRequest>& requests,
                                        std::vector<ImportRequest> unclear) {
        Tally next = tally;
        next.leftOut += static_cast<int>(tally.unclear.size() - requests.size() - unclear.size());
        next.unclear = std::move(unclear);
        run(requests, next);
    };
    const Archive archive = *m_session.archive();
    m_session.query(
        this,
        [archive, stated = tally.unclear.front().series.acquisition.patient] { return archive.questionAbout(stated); },
        [=, this](const std::optional<IdentityQuestion>& question) {
            askForIdentity(archive, question ? question->candidates() : std::vector<PatientRecord>(), tally.unclear,
                           m_window, answered);
        });
}

void Intake::conclude(const Tally& tally) {
    if (tally.leftOut == 0) {
        tally.whenAllAreIn();
    }
    const auto added = std::ranges::count(tally.imported, true, &Imported::isNew);
    const QString summary = tr("Series imported: %L1. In the archive already: %L2. Left out: %L3.")
                                .arg(added)
                                .arg(std::ssize(tally.imported) - added)
                                .arg(tally.leftOut);
    const auto report = [this, summary, warnings = tally.warnings] {
        Q_EMIT m_session.noted(summary);
        Q_EMIT m_session.warned(warnings);
    };
    if (tally.leftOut > 0 && !tally.warnings.isEmpty()) {
        tell(m_window, tr("Not Everything Was Imported"), summary, tally.warnings);
    }
    if (tally.imported.empty()) {
        Q_EMIT m_session.noted(summary);
        return;
    }
    const Imported& first = tally.imported.front();
    const bool isWatching = !m_present.expired() && m_navigator.arriving() == nullptr;
    const bool isOneVisit =
        std::ranges::count(tally.imported, first.visit, &Imported::visit) == std::ssize(tally.imported);
    if (isWatching && isOneVisit) {
        m_navigator.leave([this, first, report] {
            m_navigator.showPatient(first.patient);
            m_navigator.openVisit(first.visit, "layers", report);
        });
        return;
    }
    if (isWatching) {
        m_navigator.showPatient(first.patient);
    }
    report();
    analyseNew();
}

void Intake::analyseNew() {
    m_session.jobs().start(
        lanes::batch, tr("Analysing new visits…"),
        [archive = *m_session.archive(), models = m_session.models()](const Progress& progress) {
            std::pair<int, int> counts;
            analyseNewVisits(archive, models,
                             {[&](const VisitRecord&) { ++counts.first; },
                              [&](const VisitRecord&, const InputError&) { ++counts.second; }},
                             progress);
            return counts;
        },
        [this](std::pair<int, int> counts) {
            const auto [analysed, failed] = counts;
            m_session.noticeArchiveChanges();
            Q_EMIT m_session.noted(analysed + failed == 0 ? tr("Every visit is analysed already.")
                                                          : tr("Visits analysed: %L1.").arg(analysed));
            if (failed > 0) {
                Q_EMIT m_session.warned(
                    {tr("Visits that could not be analysed: %L1. The worklist says why.").arg(failed)});
            }
        });
}

} // namespace retinacast

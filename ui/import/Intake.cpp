#include "import/Intake.h"

#include "import/Example.h"
#include "import/IdentityDialog.h"
#include "import/IntakeDialog.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "workflow/StoredVisit.h"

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

void Intake::offer(const Listing& listing) {
    if (std::ranges::count_if(listing.series, isWorthImporting) == 1 && listing.warnings.empty()) {
        const Pick only{*std::ranges::find_if(listing.series, isWorthImporting), {}};
        const bool isOfUse = only.role == SeriesKind::Oct || only.series.modality == Modality::Faf;
        if (isOfUse && only.isComplete() && !only.series.orderUnknown) {
            import({only.request()});
            return;
        }
    }
    auto* dialog = new IntakeDialog(listing, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { import(dialog->requests()); });
    dialog->open();
}

void Intake::begin(const std::function<void()>& work) {
    if (isImporting()) {
        Q_EMIT m_session.warned({tr("An import is running. Wait for it, and then import these files.")});
        return;
    }
    m_navigator.leave([this, work] {
        m_scanSerial = m_session.scanSerial();
        work();
    });
}

void Intake::import(std::vector<ImportRequest> requests) {
    begin([this, requests = std::move(requests)] {
        run([requests](const Archive& archive, const Progress& progress) {
            Tally tally;
            importEach(archive, requests, tally, progress);
            return tally;
        });
    });
}

void Intake::importOpenScan(std::vector<ImportRequest> requests) {
    m_scanSerial = m_session.scanSerial();
    run([requests = std::move(requests)](const Archive& archive, const Progress& progress) {
        Tally tally{.isOfOpenScan = true};
        importEach(archive, requests, tally, progress);
        return tally;
    });
}

void Intake::fileOpenWork(const Tally& tally) {
    m_session.jobs().start(
        lanes::importing, tr("Importing…"),
        [work = *m_session.analysis(), archive = *m_session.archive(), visit = tally.imported.front().visit,
         models = m_session.models()](const Progress&) {
            fileWorkOf(work, archive, visit, models);
            return true;
        },
        [this, tally, filed = *m_session.analysis()](bool) {
            if (m_session.scanSerial() == m_scanSerial) {
                if (m_session.segmentation() != filed.segmentation().get() ||
                    m_session.analysis()->fafAnalysis().get() != filed.fafAnalysis().get()) {
                    fileOpenWork(tally);
                    return;
                }
                m_session.open(std::nullopt);
                m_scanSerial = m_session.scanSerial();
            }
            conclude(tally);
        });
}

void Intake::importExample() {
    begin([this] {
        run([](const Archive& archive, const Progress& progress) {
            return Tally{addExamplePatient(archive, progress)};
        });
    });
}

void Intake::importEach(const Archive& archive, const std::vector<ImportRequest>& requests, Tally& tally,
                        const Progress& progress) {
    const auto count = static_cast<double>(requests.size());
    for (int done = 0; const ImportRequest& request : requests) {
        try {
            progress.report(done / count);
            tally.imported.push_back(archive.import(request, progress.part(done / count, (done + 1) / count)));
            tally.warnings << sentencesOf(tally.imported.back().warnings);
        } catch (const IdentityQuestion&) {
            tally.unclear.push_back(request);
        } catch (const InputError& error) {
            tally.warnings << sentenceOf(error);
            ++tally.leftOut;
        }
        ++done;
    }
}

void Intake::run(std::function<Tally(const Archive&, const Progress&)> work) {
    m_session.jobs().start(
        lanes::importing, tr("Importing…"),
        [work = std::move(work), archive = *m_session.archive()](const Progress& progress) {
            try {
                return work(archive, progress);
            } catch (const Cancelled&) {
                throw;
            } catch (const std::exception& error) {
                return Tally{.failure = sentenceOf(error)};
            }
        },
        [this](const Tally& tally) {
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
        const bool hasWork = tally.isOfOpenScan && !tally.imported.empty() && m_session.scanSerial() == m_scanSerial;
        hasWork ? fileOpenWork(tally) : conclude(tally);
        return;
    }
    const auto answered = [this, tally](std::vector<ImportRequest> requests, std::vector<ImportRequest> unclear) {
        Tally next = tally;
        next.leftOut += static_cast<int>(tally.unclear.size() - requests.size() - unclear.size());
        next.unclear = std::move(unclear);
        run([next, requests = std::move(requests)](const Archive& archive, const Progress& progress) {
            Tally result = next;
            importEach(archive, requests, result, progress);
            return result;
        });
    };
    askForIdentity(*m_session.archive(), tally.unclear, m_window, answered);
}

void Intake::conclude(const Tally& tally) {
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
    const bool isWatching = m_session.scanSerial() == m_scanSerial && m_navigator.arriving() == nullptr;
    const bool isOneVisit =
        std::ranges::count(tally.imported, first.visit, &Imported::visit) == std::ssize(tally.imported);
    if (isWatching && isOneVisit) {
        m_navigator.showPatient(first.patient);
        m_navigator.openVisit(first.visit, "layers", report);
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

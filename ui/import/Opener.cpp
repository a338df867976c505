#include "import/Opener.h"

#include "import/ExamplePatient.h"
#include "import/Intake.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "steps/UnsavedWork.h"
#include "tasks/Import.h"
#include "tasks/Proposals.h"
#include "workflow/LayerFile.h"

namespace retinacast {
namespace {

using Aim = OpenRequest::Aim;

/// Among several paths, one that cannot be used costs only a warning.
Listing listAll(const std::vector<std::filesystem::path>& paths, std::optional<SeriesKind> picturesAre,
                const Progress& progress) {
    Listing all;
    const auto count = static_cast<double>(paths.size());
    for (double done = 0; const std::filesystem::path& path : paths) {
        try {
            Listing one = listSeries(path, progress.part(done / count, (done + 1) / count), picturesAre);
            all.series.append_range(one.series);
            all.warnings.append_range(one.warnings);
        } catch (const InputError& error) {
            if (all.series.empty() && &path == &paths.back()) {
                throw;
            }
            all.warnings.push_back({error.file().value_or(path), error.cause()});
        }
        ++done;
    }
    return all;
}

/// The scan to open without asking, if there is no choice to make and nothing to fill in.
std::optional<Pick> obviousScan(const Listing& listing, const OpenRequest& request) {
    if (request.aim == Aim::AddPicture) {
        return std::nullopt;
    }
    if (!request.given) {
        const Series& series = listing.series.front();
        const bool alone =
            std::ranges::count(listing.series, false, &Series::isLocalizer) == 1 && listing.warnings.empty();
        const bool complete = series.acquisition.eye != Eye::Unknown && series.acquisition.acquired &&
                              series.scaleSource == ScaleSource::Device && !series.orderUnknown;
        return series.kind == SeriesKind::Oct && alone && complete ? std::optional(Pick{series, {}}) : std::nullopt;
    }
    try {
        Pick pick{chooseSeries(listing, request.paths.front(), SeriesKind::Oct, *request.given), *request.given};
        const bool complete = pick.acquisition().eye != Eye::Unknown && (pick.series.spacing || pick.options.spacing);
        return complete ? std::optional(pick) : std::nullopt;
    } catch (const InputError&) {
        if (request.given->series) {
            throw;
        }
        return std::nullopt; // the dialog shows what there is
    }
}

/// The picture that the command line names.
Pick pickOfFaf(const std::filesystem::path& file, ReadOptions options, FileWarnings& warnings) {
    options.series.reset();
    const Listing listing = listSeries(file);
    warnings.append_range(listing.warnings);
    return {chooseSeries(listing, file, SeriesKind::Fundus, options), options, false, SeriesKind::Fundus};
}

} // namespace

Opener::Opener(Navigator& navigator, UnsavedWork& unsaved, Intake& intake, QWidget* window)
    : m_navigator(navigator), m_session(navigator.session()), m_unsaved(unsaved), m_intake(intake), m_window(window) {}

void Opener::open(const OpenRequest& request) {
    m_session.jobs().start(
        lanes::opening, tr("Looking through the files…"),
        [request](const Progress& progress) {
            Found found{listAll(request.paths, {}, progress.part(0, 0.5)), {}};
            if (const auto kind = kindInsistedOn(found.listing.series, request.given.value_or(ReadOptions()))) {
                found.listing = listAll(request.paths, kind, progress.part(0.5, 0.5));
            }
            found.proposals = proposalsFor(found.listing.series, progress.part(0.5, 1));
            return found;
        },
        [this, request](const Found& found) {
            const Listing& listing = found.listing;
            if (isForTheArchive(listing, request.aim)) {
                m_intake.offer(found);
            } else if (const auto scan = obviousScan(listing, request)) {
                view(Archive::inMemory(), {scan->request()}, request, found, listing.warnings);
            } else {
                ask(found, request);
            }
        });
}

bool Opener::isForTheArchive(const Listing& listing, Aim aim) const {
    if (m_session.archive() == nullptr || (aim != Aim::Import && aim != Aim::Drop)) {
        return false;
    }
    const bool hasScan = m_session.scan() != nullptr;
    const bool isLonePicture = listing.series.size() == 1 && listing.series.front().kind == SeriesKind::Fundus;
    const bool needsAVisit = !m_session.isVisitInArchive() || listing.series.front().acquisition.patient.id.empty();
    return aim == Aim::Import || !(hasScan && isLonePicture && needsAVisit);
}

void Opener::importOpenVisit(WorkFiles& workFiles) {
    m_session.whenSaved([this, &workFiles, present = m_session.presentVisit()] {
        if (present.expired()) {
            return;
        }
        m_intake.import(
            {requestToImport(*m_session.store(), *m_session.visit())},
            [&workFiles, parts = m_session.saver().stored()->parts, approved = m_session.saver().approvedHashes()] {
                for (const std::string& hash : approved) {
                    workFiles.markSaved(hash);
                }
                for (const auto& [part, work] : parts) {
                    workFiles.markSaved(work.hash);
                }
            });
    });
}

void Opener::openExample() {
    const std::vector<ImportRequest> all = examplePatient();
    view(Archive::inMemory(), {all.begin(), all.begin() + 2}, {}, std::nullopt);
}

void Opener::chooseAgain() {
    if (canChooseAgain()) {
        m_session.jobs().cancel(lanes::opening);
        ask(*m_found, {});
    }
}

void Opener::ask(const Found& found, const OpenRequest& request) {
    const bool hasScan = m_session.scan() != nullptr;
    auto* dialog = new IntakeDialog(
        found,
        {{request.given.value_or(ReadOptions()), hasScan ? std::optional(m_session.scan()->acquisition) : std::nullopt,
          request.aim == Aim::AddPicture}},
        m_window);
    connect(&m_session, &Session::opened, dialog, [dialog] {
        if (dialog->isVisible()) {
            dialog->reject(); // its picture was meant for the last scan
        }
    });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const std::vector<ImportRequest> series = dialog->requests();
        if (hasScan && series.front().kind == SeriesKind::Fundus) {
            addFaf(series.front());
        } else if (m_session.isVisitInArchive() && request.aim != Aim::View) {
            m_intake.import(series);
        } else {
            view(Archive::inMemory(), series, request, found);
        }
    });
    dialog->open();
}

void Opener::addFaf(ImportRequest faf) {
    faf.destination.visit = m_session.visit()->key;
    if (m_session.isVisitInArchive()) {
        m_intake.import({faf});
    } else {
        m_unsaved.afterSavingOrDiscarding(
            [this, faf, memory = *m_session.store()] { view(memory, {faf}, {}, m_found); }, Part::Registration);
    }
}

void Opener::view(const Archive& memory, std::vector<ImportRequest> series, const OpenRequest& request,
                  const std::optional<Found>& found, const FileWarnings& unseen) {
    const auto read = [=, given = std::move(series), models = m_session.models()](const Progress& progress) {
        Imported all{.warnings = unseen};
        std::vector<ImportRequest> requests = given;
        if (request.faf && requests.back().kind == SeriesKind::Oct) {
            requests.push_back(pickOfFaf(*request.faf, request.given.value_or(ReadOptions()), all.warnings).request());
        }
        const auto imported = [&](const ImportRequest&, const Imported& one) {
            all.visit = one.visit;
            all.warnings.append_range(one.warnings);
        };
        importAll(memory, requests,
                  {imported,
                   {},
                   [](const InputError& error) {
                       throw error.file() ? InputError(*error.file(), error.cause()) : InputError(error.cause());
                   }},
                  progress);
        if (request.layers) {
            StoredVisit visit(memory, all.visit, models, StoredVisit::Purpose::Measuring);
            visit.save(visit.analysis().withSegmentation(readSegmentation(*request.layers, visit.analysis().scan()),
                                                         Author::File),
                       models);
        }
        return all;
    };
    m_session.jobs().start(lanes::opening, tr("Reading the scan…"), read, [=, this](const Imported& all) {
        const bool isOpen = m_session.store() != nullptr && m_session.store()->memory() == memory.memory();
        m_navigator.openIn(memory, all.visit, isOpen ? QString() : "layers", [=, this] {
            m_found = found;
            if (!all.warnings.empty()) {
                Q_EMIT m_session.alsoWarned(sentencesOf(all.warnings).join(u'\n'));
            }
        });
    });
}

} // namespace retinacast

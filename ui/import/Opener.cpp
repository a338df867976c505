#include "import/Opener.h"

#include "import/Example.h"
#include "import/Intake.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "steps/UnsavedWork.h"
#include "workflow/LayerFile.h"

namespace retinacast {
namespace {

using Aim = OpenRequest::Aim;

/// Among several paths, one that cannot be used costs only a warning.
Listing listAll(const std::vector<std::filesystem::path>& paths, const Progress& progress) {
    Listing all;
    const auto count = static_cast<double>(paths.size());
    for (double done = 0; const std::filesystem::path& path : paths) {
        try {
            Listing one = listSeries(path, progress.part(done / count, (done + 1) / count));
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

Scan scanOf(const Pick& pick, FileWarnings& warnings, const Progress& progress) {
    Scan scan = loadScan(pick.series, pick.options, &warnings, progress);
    if (pick.nominal) {
        scan.scaleSource = ScaleSource::Nominal;
        if (scan.localizer && scan.localizer->scaleSource == ScaleSource::User) {
            scan.localizer->scaleSource = ScaleSource::Nominal;
        }
    }
    return scan;
}

Fundus fundusOf(const Pick& pick, FileWarnings& warnings) {
    Fundus fundus = loadFundus(pick.series, pick.options, &warnings);
    fundus.scaleSource = pick.nominal ? ScaleSource::Nominal : fundus.scaleSource;
    return fundus;
}

/// The picture that the command line names.
Pick pickOfFaf(const std::filesystem::path& file, ReadOptions options, FileWarnings& warnings) {
    options.series.reset();
    const Listing listing = listSeries(file);
    warnings.append_range(listing.warnings);
    return {chooseSeries(listing, file, SeriesKind::Fundus, options), options, false, SeriesKind::Fundus};
}

Analysis analysisOf(const ImportChoice& choice, const OpenRequest& request, FileWarnings& warnings,
                    const Progress& progress) {
    Analysis analysis(scanOf(choice.scan.value(), warnings, progress));
    if (request.layers) {
        analysis = analysis.withSegmentation(readSegmentation(*request.layers, analysis.scan()), LayerSource::Given);
    }
    return choice.faf ? analysis.withFaf(fundusOf(*choice.faf, warnings)) : analysis;
}

std::vector<ImportRequest> requestsOf(const ImportChoice& choice) {
    std::vector<ImportRequest> requests;
    for (const std::optional<Pick>& pick : {choice.scan, choice.faf}) {
        if (pick) {
            requests.push_back(pick->request());
        }
    }
    return requests;
}

} // namespace

Opener::Opener(Session& session, UnsavedWork& unsaved, Intake& intake, QWidget* window)
    : m_session(session), m_unsaved(unsaved), m_intake(intake), m_window(window) {}

void Opener::open(const OpenRequest& request) {
    m_session.jobs().start(
        lanes::opening, tr("Looking through the files…"),
        [paths = request.paths](const Progress& progress) { return listAll(paths, progress); },
        [this, request](const Listing& listing) {
            if (isForTheArchive(listing, request.aim)) {
                m_intake.offer(listing);
            } else if (const auto scan = obviousScan(listing, request)) {
                load({scan, {}}, listing, request, false);
            } else {
                ask(listing, request);
            }
        });
}

bool Opener::isForTheArchive(const Listing& listing, Aim aim) const {
    if (m_session.archive() == nullptr || (aim != Aim::Import && aim != Aim::Drop)) {
        return false;
    }
    const bool hasScan = m_session.analysis() != nullptr && m_session.analysis()->hasScan();
    const bool isLonePicture = listing.series.size() == 1 && listing.series.front().kind == SeriesKind::Fundus;
    const bool needsAVisit = m_session.visit() == nullptr || listing.series.front().acquisition.patient.id.empty();
    return aim == Aim::Import || !(hasScan && isLonePicture && needsAVisit);
}

void Opener::importOpenScan() {
    if (canChooseAgain()) {
        m_intake.importOpenScan(m_sources);
    }
}

void Opener::openExample() {
    m_session.jobs().start(
        lanes::opening, tr("Simulating a patient…"),
        [](const Progress& progress) { return Loaded{exampleAnalysis(progress)}; },
        [this](Loaded loaded) { show(std::move(loaded), std::nullopt); });
}

void Opener::chooseAgain() {
    if (canChooseAgain()) {
        m_session.jobs().cancel(lanes::opening);
        ask(*m_listing, {});
    }
}

void Opener::ask(const Listing& listing, const OpenRequest& request) {
    const Scan* scan = m_session.analysis() != nullptr && m_session.analysis()->hasScan() ? m_session.scan() : nullptr;
    auto* dialog = new ImportDialog(listing, request.given.value_or(ReadOptions()),
                                    scan != nullptr ? std::optional(scan->acquisition) : std::nullopt,
                                    request.aim == Aim::AddPicture, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_session, &Session::opened, dialog, [dialog] {
        if (dialog->isVisible()) {
            dialog->reject(); // its picture was meant for the last scan
        }
    });
    connect(dialog, &QDialog::accepted, this, [=, this] { take(dialog->choice(), listing, request); });
    dialog->open();
}

void Opener::take(const ImportChoice& choice, const Listing& listing, const OpenRequest& request) {
    if (m_session.visit() != nullptr && (request.aim != Aim::View || !choice.scan)) {
        std::vector<ImportRequest> requests = requestsOf(choice);
        if (!choice.scan) {
            requests.front().destination.visit = m_session.visit()->key;
        }
        m_intake.import(std::move(requests));
    } else if (choice.scan) {
        load(choice, listing, request, true);
    } else {
        addFaf(choice.faf.value());
    }
}

void Opener::load(const ImportChoice& choice, const Listing& listing, const OpenRequest& request, bool asked) {
    m_session.jobs().start(
        lanes::opening, tr("Reading the scan…"),
        [choice, request, unseen = asked ? FileWarnings() : listing.warnings](const Progress& progress) {
            FileWarnings warnings = unseen;
            ImportChoice whole = choice;
            if (request.faf && !whole.faf) {
                whole.faf = pickOfFaf(*request.faf, request.given.value_or(ReadOptions()), warnings);
            }
            Analysis analysis = analysisOf(whole, request, warnings, progress);
            return Loaded{std::move(analysis), sentencesOf(warnings), requestsOf(whole)};
        },
        [this, listing](Loaded loaded) { show(std::move(loaded), listing); });
}

void Opener::addFaf(const Pick& pick) {
    m_session.jobs().start(
        lanes::opening, tr("Reading the picture…"),
        [pick](const Progress&) {
            FileWarnings warnings;
            Fundus faf = fundusOf(pick, warnings);
            return std::pair(std::move(faf), sentencesOf(warnings));
        },
        [this, pick, serial = m_session.scanSerial()](const std::pair<Fundus, QStringList>& read) {
            const auto add = [this, pick, serial, read] {
                if (m_session.scanSerial() == serial) {
                    m_session.edit([faf = read.first](const Analysis& analysis) { return analysis.withFaf(faf); });
                    m_sources.resize(std::min<std::size_t>(m_sources.size(), 1));
                    m_sources.push_back(pick.request());
                    Q_EMIT m_session.warned(read.second);
                    Q_EMIT m_session.noted(tr("The FAF picture is shown in the Registration and Lesion steps."));
                }
            };
            if (m_session.scanSerial() == serial) {
                m_unsaved.afterSavingOrDiscardingFaf([this, add] { m_session.attempt(add); });
            }
        });
}

void Opener::show(Loaded loaded, std::optional<Listing> listing) {
    m_unsaved.afterSavingOrDiscarding([this, loaded = std::move(loaded), listing = std::move(listing)] {
        m_listing = listing;
        m_sources = loaded.sources;
        m_listedScan = m_session.scanSerial() + 1;
        m_session.open(loaded.analysis);
        Q_EMIT m_session.warned(loaded.warnings);
    });
}

} // namespace retinacast

#include "tasks/Fetch.h"

#include "archive/FetchedObjects.h"
#include "base/WholeFile.h"
#include "formats/DicomObject.h"
#include "formats/Values.h"
#include "formats/Zip.h"
#include "pacs/Retrieval.h"

#include <ranges>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

using ObjectUids = std::vector<std::string>;

ObjectUids uidsOfFiles(const Series& series) {
    return series.files | std::views::transform([](const fs::path& file) { return formats::utf8(file.stem()); }) |
           std::ranges::to<std::vector>();
}

/// One study on its way from the server to a listing.
class StudyFetch {
public:
    /// A scan is read whole and with its localizer and lines, so these come again even if they are known.
    StudyFetch(const PacsStudy& study, std::vector<PacsSeries> all, std::set<std::string> known, fs::path folder)
        : m_patientId(study.patient.id), m_known(std::move(known)), m_folder(std::move(folder)) {
        const auto isKnown = [&](const std::string& uid) { return m_known.contains(uid); };
        std::erase_if(all,
                      [&](const PacsSeries& each) { return each.isScan && std::ranges::all_of(each.images, isKnown); });
        const bool hasNewScan = std::ranges::any_of(all, &PacsSeries::isScan);
        for (PacsSeries& series : all) {
            if (!hasNewScan && std::erase_if(series.images, isKnown) > 0) {
                series.hasOtherObjects = true;
            }
            if (!series.images.empty()) {
                makeFolder(m_folder);
                m_orders.push_back({m_patientId, study.uid, std::move(series), m_folder});
            }
        }
    }

    const std::vector<PacsOrder>& orders() const { return m_orders; }

    void addTo(Fetched& fetched, const std::set<std::string>& arrived, const Archive& archive,
               const Progress& progress) {
        sortOut(arrived);
        if (m_present.empty()) {
            return;
        }
        Listing listing;
        try {
            listing = listSeries(m_folder, progress);
        } catch (const InputError& error) { // it holds nothing of use
            listing.warnings.push_back({error.file().value_or(m_folder), error.cause()});
        }
        std::erase_if(listing.series, [&](const Series& series) { return isKnown(series) || mayBeIncomplete(series); });
        fetched.listing.series.append_range(listing.series);
        if (!m_missing.empty()) {
            return;
        }
        fetched.listing.warnings.append_range(listing.warnings);
        fetched.wholeStudies[m_folder] = m_present;
        if (const auto patient = listing.series.empty() ? archive.patientWithId(m_patientId) : std::nullopt) {
            noteFetched(archive, m_present, patient->key);
        }
    }

private:
    /// A scan may have a file for each B-scan, and part of them would pass for a smaller scan.
    void sortOut(const std::set<std::string>& arrived) {
        const auto hasArrived = [&](const std::string& uid) { return arrived.contains(uid); };
        for (const PacsOrder& order : m_orders) {
            const bool isWhole = std::ranges::all_of(order.series.images, hasArrived);
            m_lacksLines = m_lacksLines || (!isWhole && order.series.modality == "SEG");
            for (const std::string& uid : order.series.images) {
                if (hasArrived(uid) && (isWhole || !order.series.isScan)) {
                    m_present.push_back(uid);
                } else {
                    m_missing.insert(uid);
                    fs::remove(order.fileOf(uid));
                }
            }
        }
    }

    bool isKnown(const Series& series) const {
        return std::ranges::all_of(uidsOfFiles(series), [&](const std::string& uid) { return m_known.contains(uid); });
    }

    /// Once imported, a scan cannot be given its localizer or its lines, nor a localizer its scan.
    bool mayBeIncomplete(const Series& series) const {
        if (m_missing.empty()) {
            return false;
        }
        if (series.kind == SeriesKind::Fundus) {
            return series.modality != Modality::Faf;
        }
        FileWarnings told;
        return m_lacksLines ||
               std::ranges::any_of(formats::describeDicom(series.files.front(), told).frames,
                                   [&](const auto& frame) { return m_missing.contains(frame.localizerUid); });
    }

    std::string m_patientId;
    std::set<std::string> m_known;
    fs::path m_folder;
    std::vector<PacsOrder> m_orders;
    ObjectUids m_present;
    std::set<std::string> m_missing;
    bool m_lacksLines = false;
};

} // namespace

void Fetched::noteWhenImported(std::vector<ImportRequest>& requests) const {
    std::set<std::string> chosen;
    for (const ImportRequest& request : requests) {
        chosen.insert_range(uidsOfFiles(request.series));
    }
    for (ImportRequest& request : requests) {
        const auto study = wholeStudies.find(request.series.files.front().parent_path());
        ObjectUids rest = study != wholeStudies.end() ? study->second : ObjectUids();
        std::erase_if(rest, [&](const std::string& uid) { return chosen.contains(uid); });
        request.afterwards = [own = uidsOfFiles(request.series), rest](const Archive& archive,
                                                                       const Imported& imported) {
            noteFetched(archive, own, imported.patient, imported.series);
            noteFetched(archive, rest, imported.patient);
        };
    }
}

Fetched fetchStudies(const PacsServer& server, std::span<const PacsStudy> studies, const Archive& archive,
                     FetchWhat what, const Progress& progress) {
    if (archive.isReadOnly()) {
        throw ArchiveFailure(Message("The archive is read-only, so nothing can be fetched into it."));
    }
    archive.patientCount(); // refuses a masked grader before anything is downloaded
    const auto shelter = std::make_shared<const formats::UnpackedZip>(fs::path("PACS"));
    const auto stepOf = [&](std::size_t index, double from, double to) {
        const auto count = static_cast<double>(studies.size());
        return progress.part(from, to).part(static_cast<double>(index) / count, static_cast<double>(index + 1) / count);
    };
    std::vector<StudyFetch> fetches;
    std::vector<PacsOrder> orders;
    for (const PacsStudy& study : studies) {
        const std::vector<PacsSeries> series = findImages(server, study, stepOf(fetches.size(), 0, 0.1));
        const auto uids = series | std::views::transform(&PacsSeries::images) | std::views::join;
        fetches.emplace_back(study, series,
                             what == FetchWhat::New ? fetchedAmong(archive, ObjectUids(std::from_range, uids))
                                                    : std::set<std::string>(),
                             shelter->folder() / std::to_string(fetches.size() + 1));
        orders.append_range(fetches.back().orders());
    }
    const PacsDelivery delivery = retrieve(server, orders, progress.part(0.1, 0.9));
    Fetched fetched{{}, delivery.arrived.size(), delivery.failure, {}};
    shelter->showing(fetched.listing.warnings, [&] {
        for (std::size_t index = 0; index < fetches.size(); ++index) {
            fetches[index].addTo(fetched, delivery.arrived, archive, stepOf(index, 0.9, 1));
        }
    });
    for (Series& series : fetched.listing.series) {
        series.zip = shelter;
    }
    if (fetched.failure && !fetched.listing.series.empty()) {
        fetched.failure = Message("Only a part was fetched, and the next fetch takes the rest: %1", *fetched.failure);
    }
    return fetched;
}

} // namespace retinacast

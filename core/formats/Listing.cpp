#include "base/Naming.h"
#include "formats/DicomDisc.h"
#include "formats/Limits.h"
#include "formats/Readers.h"
#include "formats/Reading.h"
#include "formats/Values.h"
#include "formats/Zip.h"

namespace retinacast {
namespace formats {
namespace {

namespace fs = std::filesystem;

/// What file managers leave behind is not worth a warning.
bool isClutter(const fs::path& path) {
    const std::string name = lowerCase(utf8(path.filename()));
    return name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" || name == "__macosx" ||
           name == "dicomdir";
}

void collectFiles(const fs::path& folder, Files& files, FileWarnings& warnings, const Progress& progress) {
    progress.report(0);
    std::error_code error;
    Files here;
    Files below;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unreadable;
        if (isClutter(entry->path())) {
            continue;
        }
        if (entry->is_regular_file(unreadable)) {
            here.push_back(entry->path());
        } else if (entry->is_directory(unreadable) && !entry->is_symlink(unreadable)) {
            below.push_back(entry->path());
        }
        if (files.size() + here.size() > maxFilesInFolder) {
            throw InputError(Message("holds more than %1 files; choose a folder inside it.", maxFilesInFolder));
        }
    }
    if (error) {
        warnings.push_back({folder, Message("cannot be read (%1).", error.message())});
    }
    std::ranges::sort(here, naturallyBefore);
    std::ranges::sort(below, naturallyBefore);
    files.append_range(here);
    for (const fs::path& next : below) {
        collectFiles(next, files, warnings, progress);
    }
}

Message unknownFormat() {
    return Message("is not a scan or a picture in a format that Retinacast reads.");
}

/// The .edb and .pdb files of a store are read with its .sdb files.
bool isStoreIndex(const fs::path& file) {
    const std::string extension = lowerCase(utf8(file.extension()));
    return extension == ".edb" || extension == ".pdb";
}

/// Files that make sense only together with others.
struct Deferred {
    Files dicom;
    Files pictures;
    Files zips;
    std::set<fs::path> claimedPictures;
};

void listFile(const fs::path& file, bool alone, Listing& listing, Deferred& deferred) {
    switch (formatOf(file)) {
    case FileFormat::Vol:
        return listVol(file, listing);
    case FileFormat::E2e:
        return alone || !isStoreIndex(file) ? listE2e(file, listing) : void();
    case FileFormat::Xml:
        return listXml(file, listing, deferred.claimedPictures);
    case FileFormat::Dicom:
        return deferred.dicom.push_back(file);
    case FileFormat::Topcon:
        return listTopcon(file, listing);
    case FileFormat::Cirrus:
        return listCirrus(file, listing);
    case FileFormat::Nrrd:
        return listNrrd(file, listing);
    case FileFormat::Nifti:
        return listNifti(file, listing);
    case FileFormat::Picture:
        return deferred.pictures.push_back(file);
    case FileFormat::Zip:
        return deferred.zips.push_back(file);
    case FileFormat::Unknown:
        throw InputError(adviceOnForeign(file).value_or(unknownFormat()));
    }
}

/// A patient's disc repeats its DICOM files as pictures for a browser, in folders beside its index.
void dropPreviews(Files& pictures, const Files& dicom, const fs::path& top, FileWarnings& warnings) {
    const auto isOnDisc = [&](const fs::path& folder, const fs::path& name) {
        std::error_code error;
        return lowerCase(utf8(name)) == "ihe_pdi" || fs::exists(folder / "DICOMDIR", error) ||
               fs::exists(folder / "dicomdir", error);
    };
    std::erase_if(pictures, [&](const fs::path& file) {
        fs::path folder = top;
        for (const fs::path& name : dicom.empty() ? fs::path() : file.lexically_relative(top).parent_path()) {
            if (isOnDisc(folder, name)) {
                warnings.push_back({folder / name, Message("holds pictures that were taken for a disc's previews; open "
                                                           "this folder itself to read them.")});
                return true;
            }
            folder /= name;
        }
        return false;
    });
}

void listPath(const fs::path& path, std::optional<SeriesKind> picturesAre, bool isInZip, Listing& listing,
              const Progress& progress);

void listZips(const Files& zips, std::optional<SeriesKind> picturesAre, Listing& listing, const Progress& progress) {
    std::int64_t bytesLeft = maxBytes;
    const auto count = static_cast<double>(zips.size());
    for (double done = 0; const fs::path& file : zips) {
        const Progress own = progress.part(done / count, (done + 1) / count);
        ++done;
        Listing inside;
        skippingOnError(inside.warnings, file, [&] {
            const auto zip = std::make_shared<const UnpackedZip>(file, bytesLeft, inside.warnings, own.part(0, 0.6));
            zip->showing(inside.warnings,
                         [&] { listPath(zip->folder(), picturesAre, true, inside, own.part(0.6, 1)); });
            std::ranges::for_each(inside.series, [&](Series& series) { series.zip = zip; });
        });
        listing.series.append_range(inside.series);
        listing.warnings.append_range(inside.warnings);
    }
}

/// Throws InputError when it finds no series.
void listPath(const fs::path& path, std::optional<SeriesKind> picturesAre, bool isInZip, Listing& listing,
              const Progress& progress) {
    std::error_code error;
    const bool alone = !fs::is_directory(path, error);
    Files files;
    if (alone) {
        files = filesMeantBy(path, listing.warnings);
    } else {
        naming(path, [&] { collectFiles(path, files, listing.warnings, progress); });
    }
    Deferred deferred;
    for (std::size_t index = 0; index < files.size(); ++index) {
        progress.report(0.2 * static_cast<double>(index) / static_cast<double>(files.size()));
        skippingOnError(listing.warnings, files[index], [&] { listFile(files[index], alone, listing, deferred); });
    }
    std::erase_if(deferred.pictures, [&](const fs::path& file) { return deferred.claimedPictures.contains(file); });
    dropPreviews(deferred.pictures, deferred.dicom, path, listing.warnings);
    listDicom(deferred.dicom, alone, picturesAre, listing, progress.part(0.2, 0.4));
    listPictures(deferred.pictures, picturesAre, listing, progress.part(0.4, 0.7));
    for (const fs::path& zip : isInZip ? std::exchange(deferred.zips, {}) : Files()) {
        listing.warnings.push_back({zip, Message("is a ZIP file inside another; unpack the outer one yourself.")});
    }
    listZips(deferred.zips, picturesAre, listing, progress.part(0.7, 1));
    if (listing.series.empty()) {
        // The last word on a file is why it was given up.
        const auto telling = std::ranges::find_last_if(listing.warnings, [&](const FileWarning& warning) {
            return alone || warning.cause.text() != unknownFormat().text();
        });
        throw !telling.empty() ? InputError(telling.front().file, telling.front().cause)
                               : InputError(path, Message("holds no scan and no fundus picture."));
    }
    removeRepeats(listing.warnings);
}

} // namespace

Files siblingsOf(const fs::path& file) {
    Files files;
    std::error_code error;
    for (fs::directory_iterator entry(file.has_parent_path() ? file.parent_path() : ".", error), end;
         !error && entry != end && files.size() < maxFilesInFolder; entry.increment(error)) {
        std::error_code unreadable;
        if (entry->is_regular_file(unreadable) && entry->path().filename() != file.filename()) {
            files.push_back(file.parent_path() / entry->path().filename());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace formats

Listing listSeries(const std::filesystem::path& path, const Progress& progress, std::optional<SeriesKind> picturesAre) {
    std::error_code error;
    if (std::filesystem::status(path, error).type() == std::filesystem::file_type::not_found) {
        throw InputError(path, Message("does not exist."));
    }
    Listing listing;
    formats::listPath(path, picturesAre, false, listing, progress);
    return listing;
}

std::string_view nameOf(Modality modality) {
    constexpr std::array<std::string_view, 5> names{"unknown", "OCT", "FAF", "IR", "other"};
    return names.at(static_cast<std::size_t>(modality));
}

std::string_view nameOf(ScanPattern pattern) {
    constexpr std::array<std::string_view, 5> names{"raster", "line", "circle", "radial", "other"};
    return names.at(static_cast<std::size_t>(pattern));
}

} // namespace retinacast

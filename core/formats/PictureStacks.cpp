#include "formats/Limits.h"
#include "formats/PictureFile.h"
#include "formats/Readers.h"
#include "formats/Values.h"

namespace retinacast::formats {
namespace {

using std::filesystem::path;

struct Picture {
    path file;
    std::string format;
    PictureSize size;
    Tags tags;
};

/// A file's name taken apart: scan_12.tif is "scan_#" with the number 12.
struct NumberedName {
    std::string pattern;
    std::vector<double> numbers;
};

NumberedName numberedName(const path& file) {
    std::string name = lowerCase(utf8(file.filename()));
    const std::string extension = lowerCase(utf8(file.extension()));
    if (extension.find_first_not_of(".0123456789") != std::string::npos) {
        name.resize(name.size() - extension.size());
    }
    NumberedName result;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        if (end == at) {
            result.pattern += name[at++];
        } else {
            result.pattern += '#';
            result.numbers.push_back(numberIn(name.substr(at, end - at)));
            at = end;
        }
    }
    return result;
}

/// Which of the names' numbers differ among the pictures.
std::vector<std::size_t> varyingNumbers(const std::vector<Picture>& pictures) {
    const std::vector<double> first = numberedName(pictures.front().file).numbers;
    std::set<std::size_t> varying;
    for (const Picture& picture : pictures) {
        const std::vector<double> numbers = numberedName(picture.file).numbers;
        for (std::size_t index = 0; index < std::min(first.size(), numbers.size()); ++index) {
            if (numbers[index] != first[index]) {
                varying.insert(index);
            }
        }
    }
    return {varying.begin(), varying.end()};
}

/// The files in order, with an empty path wherever regular numbering shows that one is missing.
Files withGaps(const std::vector<Picture>& pictures, std::size_t counter, FileWarnings& warnings) {
    Files files;
    std::vector<double> steps;
    double previous = 0;
    for (const Picture& picture : pictures) {
        const double number = numberedName(picture.file).numbers.at(counter);
        if (!files.empty()) {
            steps.push_back(number - previous);
        }
        previous = number;
        files.push_back(picture.file);
    }
    const double step = std::ranges::min(steps);
    const bool regular =
        step > 0 && std::ranges::all_of(steps, [&](double each) { return std::fmod(each, step) == 0; });
    const double places = std::ranges::fold_left(steps, 0.0, std::plus()) / step + 1;
    if (!regular || static_cast<double>(files.size()) < 0.75 * places) {
        warnings.push_back({files.front().parent_path(),
                            Message("has unevenly numbered pictures; they are taken as evenly spaced B-scans.")});
        return files;
    }
    Files filled{files.front()};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        filled.resize(filled.size() + static_cast<std::size_t>(steps[index] / step));
        filled.back() = files[index + 1];
    }
    return filled;
}

StoredScan scanOf(const path& source, const Picture& picture, std::size_t frames) {
    StoredScan scan;
    scan.source = source;
    scan.format = picture.format;
    scan.acquisition = picture.tags.acquisition();
    scan.frames = static_cast<int>(frames);
    scan.rows = picture.size.rows;
    scan.ascans = picture.size.columns;
    return scan;
}

Frame frameOf(GreyImage grey) {
    return {{std::move(grey), {}}, {}, {}};
}

void addStack(const std::vector<Picture>& pictures, const Files& files, Listing& listing) {
    StoredScan scan = scanOf(files.front().parent_path(), pictures.front(), files.size());
    scan.files = files;
    scan.open = [files, middle = pictures[pictures.size() / 2].file] {
        return [files, white = PictureFile(middle).whiteLevel(0)](int frame) {
            const path& file = files.at(static_cast<std::size_t>(frame));
            return file.empty() ? Frame{} : frameOf(PictureFile(file).decode(0, white));
        };
    };
    addScan(listing, std::move(scan));
}

void addPages(const Picture& picture, const std::vector<int>& pages, Listing& listing) {
    StoredScan scan = scanOf(picture.file, picture, pages.size());
    scan.open = [pages, file = picture.file] {
        const float white = PictureFile(file).whiteLevel(pages[pages.size() / 2]);
        return [pages, white, opened = std::make_shared<PictureFile>(file)](int frame) {
            return frameOf(opened->decode(pages.at(static_cast<std::size_t>(frame)), white));
        };
    };
    addScan(listing, std::move(scan));
}

void addSingle(const Picture& picture, Listing& listing) {
    Series series = fundusSeries(picture.file, picture.format, picture.tags.acquisition(), picture.size.rows,
                                 picture.size.columns, [file = picture.file] { return PictureFile(file).decode(); });
    picture.tags.describe(series);
    if (!picture.tags.isFundus()) {
        series.decodeScan = [picture](FileWarnings& warnings, const Progress& progress) {
            Listing asScan;
            addPages(picture, {0}, asScan);
            return asScan.series.front().decodeScan(warnings, progress);
        };
    }
    listing.series.push_back(std::move(series));
}

/// Fundus pictures are large and square, and a visit has a few; a raster has many B-scans.
bool areFundusPictures(const std::vector<Picture>& pictures) {
    const PictureSize size = pictures.front().size;
    return size.rows == size.columns && size.rows >= 512 && pictures.size() < 10;
}

void addGroup(const std::vector<Picture>& pictures, Listing& listing) {
    const std::vector<std::size_t> varying = varyingNumbers(pictures);
    if (varying.empty() || areFundusPictures(pictures)) {
        std::ranges::for_each(pictures, [&](const Picture& picture) { addSingle(picture, listing); });
    } else if (varying.size() == 1) {
        addStack(pictures, withGaps(pictures, varying.front(), listing.warnings), listing);
    } else {
        // In visit1_07.png the earlier number tells scans apart, and joining them would make one false volume.
        std::map<double, std::vector<Picture>> parts;
        for (const Picture& picture : pictures) {
            parts[numberedName(picture.file).numbers.at(varying.front())].push_back(picture);
        }
        if (parts.size() == pictures.size()) {
            addStack(pictures, withGaps(pictures, varying.front(), listing.warnings), listing);
            return;
        }
        std::ranges::for_each(parts, [&](const auto& part) { addGroup(part.second, listing); });
    }
}

using PicturesBySize = std::map<PictureSize, std::vector<Picture>>;

void addNamesakes(const PicturesBySize& bySize, Listing& listing) {
    const auto usual = std::ranges::max_element(bySize, {}, [](const auto& group) { return group.second.size(); });
    for (const auto& [size, pictures] : bySize) {
        const path& first = pictures.front().file;
        if (size != usual->first && usual->second.size() > 1) {
            listing.warnings.push_back(
                {first, Message("has %1 × %2 pixels, unlike the others of its name, and is no part of their scan.",
                                size.columns, size.rows)});
        }
        skippingOnError(listing.warnings, first.parent_path(), [&] { addGroup(pictures, listing); });
    }
}

/// The pages that have the size of the first; a TIFF file may also hold a thumbnail.
std::vector<int> pagesOf(PictureFile& opened, const Picture& picture, FileWarnings& warnings) {
    const int count = opened.pageCount();
    if (count > maxBScans) {
        checkScanSize(count, picture.size.rows, picture.size.columns);
    }
    std::vector<int> pages{0};
    for (int page = 1; page < count; ++page) {
        if (opened.size(page) == picture.size) {
            pages.push_back(page);
        } else {
            warnings.push_back({picture.file, Message("has another size on page %1, which was skipped.", page + 1)});
        }
    }
    return pages;
}

} // namespace

void listPictures(const Files& files, Listing& listing, const Progress& progress) {
    std::map<std::pair<path, std::string>, PicturesBySize> groups;
    for (std::size_t index = 0; index < files.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(files.size()));
        const path& file = files[index];
        skippingOnError(listing.warnings, file, [&] {
            PictureFile opened(file);
            const PictureSize size = opened.size();
            const Picture picture{file, opened.format(), size, opened.tags()};
            if (picture.tags.isResult()) {
                throw InputError(Message("is a mask, not a scan or a fundus picture."));
            }
            if (const std::vector<int> pages = pagesOf(opened, picture, listing.warnings); pages.size() > 1) {
                addPages(picture, pages, listing);
            } else if (picture.tags.isFundus()) {
                addSingle(picture, listing);
            } else {
                groups[{file.parent_path(), numberedName(file).pattern}][size].push_back(picture);
            }
        });
    }
    for (const auto& [name, bySize] : groups) {
        addNamesakes(bySize, listing);
    }
}

} // namespace retinacast::formats

#include "base/Parallel.h"
#include "formats/Limits.h"
#include "formats/NameDates.h"
#include "formats/PictureScans.h"
#include "formats/Readers.h"
#include "formats/Values.h"

namespace retinacast::formats {
namespace {

using std::filesystem::path;

using StoredPictures = std::vector<StoredPicture>;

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
std::vector<std::size_t> varyingNumbers(const StoredPictures& pictures) {
    const std::vector<double> first = numberedName(pictures.front().file).numbers;
    std::set<std::size_t> varying;
    for (const StoredPicture& picture : pictures) {
        const std::vector<double> numbers = numberedName(picture.file).numbers;
        for (std::size_t index = 0; index < std::min(first.size(), numbers.size()); ++index) {
            if (numbers[index] != first[index]) {
                varying.insert(index);
            }
        }
    }
    return {varying.begin(), varying.end()};
}

/// The pictures with a gap wherever regular numbering shows that one is missing. Pages go by their own number.
PictureRun withGaps(const StoredPictures& pictures, std::optional<std::size_t> counter, FileWarnings& warnings) {
    const auto numberOf = [&](const StoredPicture& picture) {
        return counter ? numberedName(picture.file).numbers.at(*counter) : picture.place;
    };
    std::vector<double> steps;
    for (std::size_t index = 1; index < pictures.size(); ++index) {
        steps.push_back(numberOf(pictures[index]) - numberOf(pictures[index - 1]));
    }
    const double step = std::ranges::min(steps);
    const bool regular =
        step > 0 && std::ranges::all_of(steps, [&](double each) { return std::fmod(each, step) == 0; });
    const double places = std::ranges::fold_left(steps, 0.0, std::plus()) / step + 1;
    if (!regular || static_cast<double>(pictures.size()) < 0.75 * places) {
        warnings.push_back({pictures.front().file.parent_path(),
                            Message("has unevenly numbered pictures; they are taken as evenly spaced B-scans.")});
        return {pictures.begin(), pictures.end()};
    }
    PictureRun filled{pictures.front()};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        filled.resize(filled.size() + static_cast<std::size_t>(steps[index] / step));
        filled.back() = pictures[index + 1];
    }
    return filled;
}

/// Sorts pictures of one name and size into rasters and single pictures.
class PictureSorter {
public:
    PictureSorter(std::optional<SeriesKind> kind, Listing& listing, const Progress& progress)
        : m_kind(kind), m_listing(listing), m_progress(progress) {}

    void addSingles(StoredPictures pictures) {
        examineAll(pictures);
        for (const StoredPicture& picture : pictures) {
            skippingOnError(m_listing.warnings, picture.file, [&] { addSinglePicture(picture, m_kind, m_listing); });
        }
    }

    /// `counter` is the number in their names that counts them; nothing for the pages of one file.
    void addRun(StoredPictures pictures, std::optional<std::size_t> counter) {
        const std::size_t last = pictures.size() - 1;
        const std::vector sampled(std::from_range, std::set{0UZ, last / 4, last / 2, last - last / 4, last});
        parallelFor(
            static_cast<int>(sampled.size()),
            [&](int index) { pictures[sampled[static_cast<std::size_t>(index)]].examine(); }, m_progress);
        StoredPictures others = takeOthersThanBScans(pictures);
        if (pictures.size() > 1) {
            const path source = counter ? pictures.front().file.parent_path() : pictures.front().file;
            for (const StoredPicture& other : others) {
                m_listing.warnings.push_back(
                    {other.file,
                     Message("shows no B-scan, unlike the others of its name, and is no part of their scan.")});
            }
            skippingOnError(m_listing.warnings, source, [&] {
                addPictureScan(source, withGaps(pictures, counter, m_listing.warnings), !m_kind, m_listing);
            });
            pictures.clear();
        }
        addSingles(std::move(pictures));
        addSingles(std::move(others));
    }

    void addGroup(const StoredPictures& pictures) {
        const std::vector<std::size_t> varying = varyingNumbers(pictures);
        if (varying.empty()) {
            return addSingles(pictures);
        }
        // In visit1_07.png the earlier number tells scans apart, and joining them would make one false volume.
        std::map<double, StoredPictures> parts;
        for (const StoredPicture& picture : pictures) {
            parts[numberedName(picture.file).numbers.at(varying.front())].push_back(picture);
        }
        if (varying.size() == 1 || parts.size() == pictures.size()) {
            return addRun(pictures, varying.front());
        }
        std::ranges::for_each(parts, [&](const auto& part) { addGroup(part.second); });
    }

private:
    void examineAll(StoredPictures& pictures) const {
        parallelFor(
            static_cast<int>(pictures.size()), [&](int index) { pictures[static_cast<std::size_t>(index)].examine(); },
            m_progress);
    }

    StoredPictures takeOthersThanBScans(StoredPictures& pictures) const {
        if (m_kind) {
            return m_kind == SeriesKind::Fundus ? std::exchange(pictures, {}) : StoredPictures();
        }
        if (std::ranges::any_of(pictures, isNoBScan, &StoredPicture::look)) {
            examineAll(pictures);
        }
        const auto bscans = std::ranges::count_if(pictures, isBScan, &StoredPicture::look);
        const auto others = std::ranges::count_if(pictures, isNoBScan, &StoredPicture::look);
        // Unclear pictures go with the majority. If none is clear, a few large squares are fundus pictures.
        const PixelBox& box = pictures.front().layout->body;
        const bool unclearAreBScans =
            bscans + others > 0 ? bscans >= others : box.rows != box.columns || box.rows < 512 || pictures.size() >= 10;
        const auto rest = std::ranges::stable_partition(
            pictures, [&](Look look) { return isBScan(look) || (look == Look::Unclear && unclearAreBScans); },
            &StoredPicture::look);
        StoredPictures taken(rest.begin(), rest.end());
        pictures.erase(rest.begin(), rest.end());
        return taken;
    }

    std::optional<SeriesKind> m_kind;
    Listing& m_listing;
    const Progress& m_progress;
};

using PicturesBySize = std::map<PictureSize, StoredPictures>;

void addNamesakes(const PicturesBySize& bySize, PictureSorter& sorter, Listing& listing) {
    const auto usual = std::ranges::max_element(bySize, {}, [](const auto& group) { return group.second.size(); });
    bool isScan = false;
    for (const auto& [size, pictures] : bySize) {
        const std::size_t before = listing.series.size();
        sorter.addGroup(pictures);
        isScan =
            isScan || (size == usual->first && listing.series.size() > before && listing.series[before].bscans > 1);
    }
    for (const auto& [size, pictures] : bySize) {
        if (isScan && size != usual->first) {
            listing.warnings.push_back(
                {pictures.front().file,
                 Message("has %1 × %2 pixels, unlike the others of its name, and is no part of their scan.",
                         size.columns, size.rows)});
        }
    }
}

/// The pages of the size that most have; a TIFF file may also hold a thumbnail or a localizer.
StoredPictures pagesOf(const path& file, FileWarnings& warnings) {
    PictureFile opened(file);
    StoredPicture picture{.file = file, .size = opened.size(), .format = opened.format(), .tags = opened.tags()};
    if (picture.tags.isResult()) {
        throw InputError(Message("is a mask, not a scan or a fundus picture."));
    }
    if (opened.pageCount() > maxBScans) {
        checkScanSize(opened.pageCount(), picture.size.rows, picture.size.columns);
    }
    std::vector<PictureSize> sizes(static_cast<std::size_t>(opened.pageCount()));
    std::ranges::generate(sizes, [&, page = 0]() mutable { return opened.size(page++); });
    picture.size = std::ranges::max(sizes, {}, [&](PictureSize size) { return std::ranges::count(sizes, size); });
    StoredPictures pages;
    for (const PictureSize size : sizes) {
        if (size == picture.size) {
            pages.push_back(picture);
            ++picture.place;
        } else {
            warnings.push_back({file, Message("has another size on page %1, which was skipped.", picture.page + 1)});
        }
        ++picture.page;
    }
    return pages;
}

} // namespace

void listPictures(const Files& files, std::optional<SeriesKind> kind, Listing& listing, const Progress& progress) {
    const auto shareOf = [&](std::size_t index, std::size_t count, double from) {
        const double each = 0.5 / static_cast<double>(count);
        return progress.part(from + each * static_cast<double>(index), from + each * static_cast<double>(index + 1));
    };
    std::map<std::tuple<path, std::string, std::set<std::chrono::year_month_day>>, PicturesBySize> groups;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Progress own = shareOf(index, files.size(), 0);
        own.report(0);
        skippingOnError(listing.warnings, files[index], [&] {
            StoredPictures pages = pagesOf(files[index], listing.warnings);
            if (pages.size() > 1) {
                PictureSorter(kind, listing, own).addRun(std::move(pages), std::nullopt);
            } else if (pages.front().tags.isFundus()) {
                addSinglePicture(pages.front(), SeriesKind::Fundus, listing);
            } else {
                const StoredPicture& picture = pages.front();
                QString stem = QString::fromStdU16String(picture.file.stem().u16string());
                const auto days = takeDates(stem, latestVisitDay());
                groups[{picture.file.parent_path(), numberedName(picture.file).pattern, days}][picture.size].push_back(
                    picture);
            }
        });
    }
    for (std::size_t index = 0; const auto& [name, bySize] : groups) {
        const Progress own = shareOf(index++, groups.size(), 0.5);
        PictureSorter sorter(kind, listing, own);
        addNamesakes(bySize, sorter, listing);
    }
}

} // namespace retinacast::formats

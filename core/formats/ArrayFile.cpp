#include "formats/ArrayFile.h"

#include "formats/Limits.h"
#include "formats/Values.h"

#include <memory>

namespace retinacast::formats {
namespace {

/// An array's values as B-scans. Other numbers than bytes are taken as display grey, from 0 to 1 or to a power of two.
class Slices {
public:
    explicit Slices(const ArrayFile& array)
        : m_read(array.open()), m_rows(array.shape.at(array.shape.size() - 2)), m_columns(array.shape.back()) {
        if (std::holds_alternative<std::vector<std::uint8_t>>(m_read(0, 1))) {
            return;
        }
        float brightest = 0;
        for (int index = 0; index < (array.shape.size() == 2 ? 1 : array.shape.front()); ++index) {
            brightest = std::max(brightest, brightestOf(std::get<std::vector<float>>(slice(index))));
        }
        const bool isWhole = brightest > 1 && brightest == std::floor(brightest);
        m_white = isWhole ? whiteLevelFor(brightest) : whiteLevelForReals(brightest);
    }

    BScan at(int index) const {
        BScan bscan{GreyImage(m_rows, m_columns), {}};
        const ArrayValues stored = slice(index);
        if (const auto* bytes = std::get_if<std::vector<std::uint8_t>>(&stored)) {
            std::ranges::copy(*bytes, bscan.grey.values().begin());
            return bscan;
        }
        const auto& values = std::get<std::vector<float>>(stored);
        const auto isValid = [](float value) -> std::uint8_t { return std::isfinite(value); };
        std::ranges::transform(values, bscan.grey.values().begin(),
                               [&](float value) { return greyOf(isValid(value) ? value : 0, m_white); });
        if (!std::ranges::all_of(values, isValid)) {
            bscan.valid = Mask(m_rows, m_columns);
            std::ranges::transform(values, bscan.valid.values().begin(), isValid);
        }
        return bscan;
    }

private:
    ArrayValues slice(int index) const {
        const auto size = static_cast<std::size_t>(m_rows) * static_cast<std::size_t>(m_columns);
        return m_read(static_cast<std::size_t>(index) * size, size);
    }

    ArrayReader m_read;
    int m_rows;
    int m_columns;
    float m_white = 255;
};

void addVolume(const ArrayFile& array, Listing& listing) {
    const bool flat = array.shape.size() == 2;
    const std::size_t rowAxis = flat ? 0 : 1;
    StoredScan scan;
    scan.source = array.file;
    scan.format = array.format;
    scan.acquisition = array.tags.acquisition();
    scan.frames = flat ? 1 : array.shape[0];
    scan.rows = array.shape[rowAxis];
    scan.ascans = array.shape.back();
    checkScanSize(scan.frames, scan.rows, scan.ascans);
    scan.spacing = plausibleSpacing(array.spacingsUm[rowAxis], array.spacingsUm.back(), flat ? 0 : array.spacingsUm[0]);
    if (scan.spacing && scan.frames > 1 && !array.tags.isVolume() && scan.spacing->betweenUm > 0 &&
        scan.spacing->betweenUm < scan.spacing->axialUm) {
        throw InputError(Message("has its finest spacing on the slowest axis; save it as [B-scan, row, A-scan]."));
    }
    array.tags.describe(scan);
    scan.open = [array, absent = array.tags.absentBScans(scan.frames)] {
        return [absent, slices = std::make_shared<const Slices>(array)](int frame) {
            return absent[static_cast<std::size_t>(frame)] ? Frame{} : Frame{slices->at(frame), {}, {}};
        };
    };
    addScan(listing, std::move(scan));
}

void addPicture(const ArrayFile& array, Listing& listing) {
    Series series = fundusSeries(array.file, array.format, array.tags.acquisition(), array.shape[0], array.shape[1],
                                 [array] { return Slices(array).at(0).grey; });
    setPixelSize(series, plausiblePixelSize(array.spacingsUm[1], array.spacingsUm[0]), ScaleSource::Device);
    array.tags.describe(series);
    if (!array.tags.isFundus()) {
        series.decodeScan = [array](FileWarnings& warnings, const Progress& progress) {
            Listing asScan;
            addVolume(array, asScan);
            return asScan.series.front().decodeScan(warnings, progress);
        };
    }
    listing.series.push_back(std::move(series));
}

} // namespace

void addArray(const ArrayFile& array, Listing& listing) {
    if (array.tags.isResult()) {
        throw InputError(Message("holds lines or a map, not a scan or a fundus picture."));
    }
    if (array.shape.size() == 3) {
        addVolume(array, listing);
    } else if (array.shape.size() == 2) {
        addPicture(array, listing);
    } else {
        throw InputError(Message("has %1 axes; a scan has three and a picture two.", array.shape.size()));
    }
}

std::size_t checkedCount(const std::vector<double>& sizes, std::size_t bytesPerValue, std::uint64_t fileSize,
                         bool compressed) {
    constexpr double mostDeflation = 1032;
    const double count = std::ranges::fold_left(sizes, 1.0, std::multiplies());
    const double bytes = count * static_cast<double>(bytesPerValue);
    if (std::ranges::any_of(sizes, [](double size) { return size < 1 || size > std::numeric_limits<int>::max(); }) ||
        bytes > maxBytes) {
        throw InputError(Message("claims an array that is empty or larger than the limit of 4 GiB."));
    }
    if (bytes > static_cast<double>(fileSize) * (compressed ? mostDeflation : 1)) {
        throw InputError(Message("is cut short: it has %1 bytes for %2 values.", fileSize, count));
    }
    return static_cast<std::size_t>(count);
}

} // namespace retinacast::formats

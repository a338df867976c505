#include "formats/Reading.h"

#include "base/Naming.h"
#include "formats/ScanOrder.h"
#include "formats/Spacing.h"
#include "formats/StoredScan.h"
#include "formats/Values.h"
#include "formats/Zip.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"

namespace retinacast {
namespace {

using Choice = std::vector<const Series*>;

bool canBe(const Series& series, std::optional<SeriesKind> kind) {
    return !kind || (kind == SeriesKind::Oct ? bool(series.decodeScan) : bool(series.decodeFundus));
}

/// Keeps those that are `wanted`, unless none is.
template <class Predicate>
void prefer(Choice& choice, Predicate wanted) {
    if (std::ranges::any_of(choice, [&](const Series* series) { return wanted(*series); })) {
        std::erase_if(choice, [&](const Series* series) { return !wanted(*series); });
    }
}

/// Also keeps those that do not say, since the user's word may be meant for one of them.
void preferUsersEyeAndDate(Choice& choice, const ReadOptions& options) {
    prefer(choice, [&](const Series& series) {
        const Eye eye = series.acquisition.eye;
        return options.eye == Eye::Unknown || eye == Eye::Unknown || eye == options.eye;
    });
    prefer(choice, [&](const Series& series) {
        const auto& acquired = series.acquisition.acquired;
        return !options.date || !acquired || acquired->date == *options.date;
    });
}

std::string indicesOf(const Choice& choice, const Listing& listing) {
    constexpr std::size_t mostShown = 12;
    std::string text;
    for (const Series* series : std::span(choice).first(std::min(choice.size(), mostShown))) {
        text += (text.empty() ? "" : ", ") + std::to_string(series - listing.series.data());
    }
    return choice.size() > mostShown ? text + ", …" : text;
}

void complete(Acquisition& acquisition, const ReadOptions& options) {
    if (options.eye != Eye::Unknown) {
        if (acquisition.eye != Eye::Unknown && acquisition.eye != options.eye) {
            throw InputError(Message("is of the eye %1, not %2.", acquisition.eye, options.eye));
        }
        acquisition.eye = options.eye;
    }
    if (options.date && !acquisition.acquired) {
        acquisition.acquired = formats::timestampOf(options.date);
    } else if (options.date && acquisition.acquired->date != *options.date) {
        throw InputError(Message("is from %1, not %2.", acquisition.acquired->date, *options.date));
    }
}

void settleOrder(Scan& scan, const Series& series, std::optional<FirstScan> first, FileWarnings& warnings) {
    if (scan.orderAssumed) {
        if (first.value_or(series.orderUnknown ? FirstScan::Inferior : FirstScan::Superior) == FirstScan::Inferior) {
            reverseBScans(scan);
        }
        scan.orderAssumed = !first;
    } else if (first && scan.pattern == ScanPattern::Raster) {
        warnings.push_back({scan.source, Message("says itself which B-scan is superior, and that order is used.")});
    }
}

void settleOrderByLocalizer(Scan& scan) {
    const OrderEvidence evidence = orderShownBy(scan, *scan.localizer);
    if (evidence == OrderEvidence::Reversed) {
        reverseBScans(scan);
    }
    scan.orderAssumed = evidence == OrderEvidence::None;
}

void replaceSpacing(Scan& scan, const ScanSpacing& given, FileWarnings& warnings) {
    const bool raster = scan.pattern == ScanPattern::Raster;
    const auto spacing = formats::plausibleSpacing(given.axialUm, given.lateralUm, raster ? given.betweenUm : 0);
    if (!spacing || (raster && spacing->betweenUm == 0)) {
        throw InputError(Message("cannot have a spacing of %1, %2 and %3 µm; give it in micrometres, in the order "
                                 "axial, lateral, between B-scans.",
                                 given.axialUm, given.lateralUm, given.betweenUm));
    }
    if (scan.scaleSource == ScaleSource::Device) {
        warnings.push_back(
            {scan.source, Message("states a spacing of %1, %2 and %3 µm, which yours replaces.", scan.spacing->axialUm,
                                  scan.spacing->lateralUm, scan.spacing->betweenUm)});
    }
    setSpacing(scan, *spacing, ScaleSource::User);
}

void replacePixelSize(Fundus& fundus, double pixelUm, const std::filesystem::path& source, FileWarnings& warnings) {
    const auto size = formats::plausiblePixelSize(pixelUm, pixelUm);
    if (!size) {
        throw InputError(Message("cannot have pixels of %1 µm; give their size in micrometres.", pixelUm));
    }
    if (fundus.scaleSource != ScaleSource::Device) {
        fundus.pixelSize = size;
        fundus.scaleSource = ScaleSource::User;
    } else if (std::abs(fundus.pixelSize->xUm / pixelUm - 1) > 0.01) {
        warnings.push_back({source, Message("states pixels of %1 µm, which are used in place of your %2 µm.",
                                            fundus.pixelSize->xUm, pixelUm)});
    }
}

Series listAndChoose(const std::filesystem::path& path, SeriesKind kind, const ReadOptions& options,
                     FileWarnings* warnings, const Progress& progress) {
    Listing listing = listSeries(path, progress, options.picturesAre);
    if (kindInsistedOn(listing.series, options) == kind) {
        listing = listSeries(path, {}, kind);
    }
    if (warnings != nullptr) {
        warnings->append_range(listing.warnings);
    }
    return chooseSeries(listing, path, kind, options);
}

/// Runs `work`, and names the series' files in its error and its warnings as the user knows them.
template <class Work>
auto loading(const Series& series, FileWarnings* warnings, const Work& work) {
    FileWarnings unheard;
    FileWarnings& found = warnings != nullptr ? *warnings : unheard;
    std::invoke_result_t<Work, FileWarnings&> result;
    const auto load = [&] { result = naming(series.source, [&] { return work(found); }); };
    series.zip ? series.zip->showing(found, load) : load();
    return result;
}

} // namespace

std::optional<SeriesKind> kindInsistedOn(std::span<const Series> found, const ReadOptions& options) {
    const bool saysFaf = options.isFaf == true;
    if (options.picturesAre || saysFaf == options.spacing.has_value()) {
        return std::nullopt;
    }
    const SeriesKind said = saysFaf ? SeriesKind::Fundus : SeriesKind::Oct;
    return std::ranges::contains(found, said, &Series::kind) ? std::nullopt : std::optional(said);
}

const Series& chooseSeries(const Listing& listing, const std::filesystem::path& path, std::optional<SeriesKind> kind,
                           const ReadOptions& options) {
    if (options.series && (*options.series < 0 || *options.series >= std::ssize(listing.series))) {
        throw InputError(path, Message("has no series %1; its series are numbered from 0 to %2.", *options.series,
                                       std::ssize(listing.series) - 1));
    }
    if (options.series) {
        const Series& series = listing.series[static_cast<std::size_t>(*options.series)];
        if (!canBe(series, kind)) {
            throw InputError(path, kind == SeriesKind::Oct
                                       ? Message("has a fundus picture as series %1, not a scan.", *options.series)
                                       : Message("has a scan as series %1, not a fundus picture.", *options.series));
        }
        return series;
    }
    Choice choice;
    for (const Series& series : listing.series) {
        if (canBe(series, kind)) {
            choice.push_back(&series);
        }
    }
    if (choice.empty()) {
        throw InputError(path,
                         kind == SeriesKind::Oct ? Message("holds no OCT scan.") : Message("holds no fundus picture."));
    }
    if (kind == SeriesKind::Oct && choice.size() > 1 && std::ranges::all_of(choice, &Series::showsNoBScan)) {
        throw InputError(path, Message("holds no OCT scan."));
    }
    prefer(choice, [&](const Series& series) { return series.kind == kind.value_or(SeriesKind::Oct); });
    preferUsersEyeAndDate(choice, options);
    prefer(choice, [](const Series& series) { return series.modality == Modality::Faf; });
    prefer(choice, [](const Series& series) { return !series.isLocalizer && !series.isAuxiliary; });
    prefer(choice, [](const Series& series) { return !series.zip; }); // a ZIP often lies beside its unpacked files
    if (choice.size() > 1) {
        throw InputError(path, Message("holds %1 series that fit (%2); choose one with --series.", choice.size(),
                                       indicesOf(choice, listing)));
    }
    return *choice.front();
}

Scan loadScan(const Series& series, const ReadOptions& options, FileWarnings* warnings, const Progress& progress) {
    return loading(series, warnings, [&](FileWarnings& found) {
        if (!series.decodeScan || (series.showsNoBScan && !options.spacing && options.picturesAre != SeriesKind::Oct)) {
            throw InputError(Message("is a fundus picture, not a scan."));
        }
        Acquisition acquisition = series.acquisition;
        complete(acquisition, options);
        Scan scan = series.decodeScan(found, progress);
        scan.source = series.shownSource();
        scan.acquisition = acquisition;
        if (scan.localizer) {
            scan.localizer->acquisition = acquisition;
        }
        settleOrder(scan, series, options.firstScan, found);
        if (options.spacing) {
            replaceSpacing(scan, *options.spacing, found);
        }
        if (scan.orderAssumed && scan.localizer) {
            settleOrderByLocalizer(scan);
        }
        formats::removeRepeats(found);
        return scan;
    });
}

Fundus loadFundus(const Series& series, const ReadOptions& options, FileWarnings* warnings) {
    return loading(series, warnings, [&](FileWarnings& found) {
        if (!series.decodeFundus) {
            throw InputError(Message("is a scan, not a fundus picture."));
        }
        Fundus fundus = formats::decodedFundus(series);
        fundus.modality = series.kind == SeriesKind::Oct ? Modality::Unknown : fundus.modality;
        complete(fundus.acquisition, options);
        if (options.pixelUm && series.isWideField) {
            found.push_back(
                {series.source,
                 Message("is a wide-field picture, for which no one pixel size holds, so it gets no scale.")});
        } else if (options.pixelUm) {
            replacePixelSize(fundus, *options.pixelUm, series.source, found);
        }
        if (options.isFaf == true) {
            fundus.modality = Modality::Faf;
        } else if (options.isFaf == false && fundus.modality != Modality::Infrared) {
            fundus.modality = Modality::Other;
        }
        return fundus;
    });
}

Scan readScan(const std::filesystem::path& path, const ReadOptions& options, FileWarnings* warnings,
              const Progress& progress) {
    const Series series = listAndChoose(path, SeriesKind::Oct, options, warnings, progress.part(0, 0.1));
    return loadScan(series, options, warnings, progress.part(0.1, 1));
}

Fundus readFundus(const std::filesystem::path& path, const ReadOptions& options, FileWarnings* warnings) {
    return loadFundus(listAndChoose(path, SeriesKind::Fundus, options, warnings, {}), options, warnings);
}

GreyImage thumbnail(const Series& series, int size) {
    GreyImage grey;
    try {
        grey = series.decodePreview();
    } catch (const InputError&) {
        return {}; // loading the series will say why
    }
    const int longest = std::max(grey.rows(), grey.columns());
    if (longest <= size) {
        return grey;
    }
    const Map small =
        resized(asMap(grey), std::max(1, grey.rows() * size / longest), std::max(1, grey.columns() * size / longest));
    return transformed(small, [](float value) { return formats::greyOf(value, 255); });
}

} // namespace retinacast

#include "formats/PictureScans.h"

#include "base/Naming.h"
#include "formats/DrawnLines.h"

namespace retinacast::formats {
namespace {

/// The picture whose layout holds for the whole run: the middle one, by size, of those that show a B-scan.
const StoredPicture& modelOf(const PictureRun& run) {
    std::vector<const StoredPicture*> examined;
    for (const std::optional<StoredPicture>& picture : run) {
        if (picture && picture->layout) {
            examined.push_back(&*picture);
        }
    }
    const auto showsBScan = [](const StoredPicture* picture) { return isBScan(picture->look()); };
    if (std::ranges::any_of(examined, showsBScan)) {
        std::erase_if(examined, std::not_fn(showsBScan));
    }
    std::ranges::stable_sort(examined, {}, [](const StoredPicture* picture) {
        return picture->layout->body.rows * picture->layout->body.columns;
    });
    return *examined.at(examined.size() / 2);
}

Series localizerOf(const StoredPicture& picture, const PixelBox& box) {
    Series series = fundusSeries(picture.file, picture.format, picture.tags.acquisition(), box.rows, box.columns, [=] {
        const DecodedPicture decoded = PictureFile(picture.file).decodeWithColour(picture.page);
        if (decoded.size() != picture.size) {
            throw InputError(Message("has changed since it was listed."));
        }
        const GreyImage grey = cutOut(decoded.grey, box);
        return decoded.green.empty() ? grey : withoutDrawing(grey, cutOut(decoded.green, box));
    });
    series.modality = Modality::Infrared;
    return series;
}

void placeOnLocalizer(const PictureRun& run, StoredScan& scan, FileWarnings& warnings) {
    StoredTracks found;
    for (const std::optional<StoredPicture>& picture : run) {
        found.push_back(picture ? picture->drawnLine : std::nullopt);
    }
    const DrawnRaster drawn = rasterOfLines(found);
    scan.tracks = drawn.tracks;
    if (!drawn.tracks.empty()) {
        scan.tracksToLocalizer = Affine();
    } else if (drawn.isNoRaster) {
        scan.pattern = ScanPattern::Other;
        warnings.push_back({scan.source, Message("is no even, horizontal raster by the lines drawn on its pictures, so "
                                                 "it has no areas.")});
    }
}

GreyImage bscanIn(const GreyImage& whole, const StoredPicture& model, bool dropStrays) {
    if (PictureSize{whole.rows(), whole.columns()} != model.size) {
        throw InputError(Message("has changed since it was listed."));
    }
    if (!isBScan(model.look())) {
        return whole;
    }
    const GreyImage grey = cutOut(whole, model.layout->body);
    const Look own = lookOf(grey);
    if (dropStrays && isNoBScan(own)) {
        throw InputError(Message("shows no B-scan."));
    }
    return (isBScan(own) ? own : model.look()) == Look::BScanOnWhite ? negativeOf(grey) : grey;
}

} // namespace

void StoredPicture::examine() {
    if (layout) {
        return;
    }
    layout = {Look::Unclear, {0, 0, size.rows, size.columns}, std::nullopt};
    FileWarnings unheard;
    skippingOnError(unheard, file, [&] {
        const DecodedPicture decoded = PictureFile(file).decodeWithColour(page);
        if (decoded.size() != size) {
            return;
        }
        layout = layoutOf(decoded.grey);
        white = decoded.white;
        if (!decoded.green.empty()) {
            const Mask coloured = cutOut(decoded.coloured, layout->body);
            isColoured = 8 * std::ranges::count(coloured.values(), 1) > std::ssize(coloured.values());
            drawnLine = layout->localizer ? drawnLineIn(cutOut(decoded.green, *layout->localizer)) : std::nullopt;
        }
    });
}

void addPictureScan(const std::filesystem::path& source, const PictureRun& run, bool dropStrays, Listing& listing) {
    const StoredPicture& model = modelOf(run);
    const bool isCut = isBScan(model.look());
    if (isCut && model.isColoured) {
        throw InputError(source,
                         Message("shows B-scans in false colours, which cannot be measured. Export them in grey."));
    }
    if (isNoBScan(model.look())) {
        listing.warnings.push_back(
            {source, Message("does not look like an OCT scan, but is taken as one, as you say.")});
    }
    StoredScan scan;
    scan.source = source;
    scan.format = model.format;
    scan.acquisition = model.tags.acquisition();
    scan.frames = static_cast<int>(run.size());
    scan.rows = isCut ? model.layout->body.rows : model.size.rows;
    scan.ascans = isCut ? model.layout->body.columns : model.size.columns;
    float white = 0;
    for (const std::optional<StoredPicture>& picture : run) {
        if (picture) {
            scan.files.push_back(picture->file);
            white = std::max(white, picture->white);
        }
    }
    if (model.layout->localizer) {
        scan.localizer = localizerOf(model, *model.layout->localizer);
        placeOnLocalizer(run, scan, listing.warnings);
    }
    scan.open = [=]() -> FrameDecoder {
        const auto pages = source == model.file ? std::make_shared<PictureFile>(source) : nullptr;
        return [=](int frame) {
            const std::optional<StoredPicture>& picture = run.at(static_cast<std::size_t>(frame));
            if (!picture) {
                return Frame{};
            }
            const auto level = white > 0 ? std::optional(white) : std::nullopt;
            const GreyImage whole =
                pages ? pages->decode(picture->page, level) : PictureFile(picture->file).decode(picture->page, level);
            return Frame{{naming(picture->file, [&] { return bscanIn(whole, model, dropStrays); }), {}}, {}, {}};
        };
    };
    addScan(listing, std::move(scan));
}

void addSinglePicture(const StoredPicture& picture, std::optional<SeriesKind> kind, Listing& listing) {
    if (!kind && picture.look() == Look::Page) {
        throw InputError(picture.file, Message("shows a report or other text. Export the scan or the picture itself."));
    }
    Series series =
        fundusSeries(picture.file, picture.format, picture.tags.acquisition(), picture.size.rows, picture.size.columns,
                     [file = picture.file, page = picture.page] { return PictureFile(file).decode(page); });
    if (kind ? kind == SeriesKind::Oct : isBScan(picture.look())) {
        const std::size_t index = listing.series.size();
        addPictureScan(picture.file, {picture}, false, listing);
        listing.series[index].decodeFundus = series.decodeFundus;
        return;
    }
    picture.tags.describe(series);
    if (!picture.tags.isFundus()) {
        series.showsNoBScan = isNoBScan(picture.look());
        series.modality = picture.isColoured ? Modality::Other : series.modality;
        series.decodeScan = [picture](FileWarnings& warnings, const Progress& progress) {
            Listing asScan;
            addPictureScan(picture.file, {picture}, false, asScan);
            warnings.append_range(asScan.warnings);
            return asScan.series.front().decodeScan(warnings, progress);
        };
    }
    listing.series.push_back(std::move(series));
}

} // namespace retinacast::formats

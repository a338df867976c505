// A libFuzzer target for the parser named by RETINACAST_PARSER. See ./dev fuzz.
#include "formats/DicomDisc.h"
#include "formats/DrawnLines.h"
#include "formats/NameHints.h"
#include "formats/PictureLayout.h"
#include "formats/Readers.h"
#include "formats/Reading.h"
#include "formats/files/Volume.h"
#include "support/Folders.h"

namespace retinacast::formats {

void listDicom(const std::filesystem::path& file, Listing& listing) {
    listDicom(filesMeantBy(file, listing.warnings), false, std::nullopt, listing, {});
}

void listZip(const std::filesystem::path& file, Listing& listing) {
    if (formatOf(file) == FileFormat::Zip) {
        listing = listSeries(file);
    }
}

/// The first byte is the width, and the rest are pixels.
void listLayout(const std::filesystem::path& file, Listing&) {
    const std::string bytes = test::load(file) + "  ";
    const int columns = std::min(1 + static_cast<std::uint8_t>(bytes[0]), static_cast<int>(bytes.size()) - 1);
    GreyImage grey((static_cast<int>(bytes.size()) - 1) / columns, columns);
    std::copy_n(bytes.begin() + 1, grey.values().size(), grey.values().begin());
    const PictureLayout layout = layoutOf(grey);
    drawnLineIn(cutOut(grey, layout.localizer.value_or(layout.body)));
    lookOf(cutOut(grey, layout.body));
}

void listName(const std::filesystem::path& file, Listing&) {
    hintsFromNames(test::load(file), std::chrono::year(2030) / 1 / 1);
}

} // namespace retinacast::formats

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace retinacast;
    static const test::ScratchFolder folder;
    const auto file = test::save(folder / "input", {reinterpret_cast<const char*>(data), size});
    Listing listing;
    FileWarnings refusals;
    formats::skippingOnError(refusals, file, [&] { formats::RETINACAST_PARSER(file, listing); });
    for (const Series& series : listing.series) {
        formats::skippingOnError(refusals, file,
                                 [&] { series.decodeScan ? void(loadScan(series)) : void(loadFundus(series)); });
    }
    return 0;
}

// A libFuzzer target for the parser named by RETINACAST_PARSER. See ./dev fuzz.
#include "formats/DicomDisc.h"
#include "formats/Reading.h"
#include "formats/files/Volume.h"
#include "support/Folders.h"

namespace retinacast::formats {

void listDicom(const std::filesystem::path& file, Listing& listing) {
    listDicom(withDiscsResolved({file}, listing.warnings), false, listing, {});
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

// Writes small, valid files for each fuzz target to start from.
#include "formats/files/DicomFiles.h"
#include "formats/files/ExportedFiles.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"

#include <iostream>

namespace retinacast::test {
namespace {

Stack smallStack() {
    Stack stack = inferiorFirst();
    stack.resize(4);
    for (StoredBScan& stored : stack) {
        stored.grey = GreyImage(6, 8, stored.grey(5, 5));
        stored.ilm = std::vector<float>(8, 2);
    }
    return stack;
}

void writeSeeds(const std::filesystem::path& folder) {
    const Stack stack = smallStack();
    save(folder / "Vol/raster", volFile(stack));
    save(folder / "Vol/star", volFile(starOf(stack), {.pattern = 6, .lines = 3}));
    E2eRecords records = e2eVolume(stack);
    records.push_back(e2ePatient(1, "T-1", "Test"));
    records.push_back({{1, 1, 1, 2, 1}, 10012, Buffer().put(4, 1.0F, 0, 1.5F).put(28, 0.1F, 0, -1.0F)});
    records.push_back({{1, 1, -1}, 58, Buffer().put(6, 45418.5)});
    records.push_back({{1, 1, 1}, 9007, Buffer().add(1, 8, std::u16string(u"BAF"))});
    records.push_back({{1, 1, -1}, 7, Buffer().add('R').put(17, 7.9)});
    records.push_back({{1, 1, 1, 0, 0}, 39, Buffer().put(457, 8.1)});
    save(folder / "E2e/volume", e2eFile(records));
    save(folder / "E2e/lost", e2eFile(records).put(76, 0));
    save(folder / "E2e/pictures", e2eFile(e2ePictures(1, {.modality = 10})));
    save(folder / "Topcon/fda", topconFile(stack, true));
    save(folder / "Topcon/fds", topconFile(stack, false));
    save(folder / "Topcon/older", topconFile(stack, false, true));
    saveTomogram(folder / "Dicom/raster", stack, {.bitsStored = 12});
    saveTomogram(folder / "Dicom/star", starOf(stack),
                 {.compression = Compression::Implicit, .positions = Positions::InPatient, .preamble = false});
    savePhotograph(folder / "Dicom/palette", stack[0].grey, withPalette());
    savePhotograph(folder / "Dicom/window", stack[0].grey, signedInAWindow());
    savePhotograph(folder / "Dicom/jpeg", stack[0].grey, {.compression = Compression::JpegBaseline, .colour = true});
    savePhotograph(folder / "Dicom/floats", stack[0].grey,
                   {.attributes = {{"BitsAllocated", "32"}}, .floatPixels = std::vector(48, 0.5F)});
    saveDiscIndex(folder / "Dicom/index", {R"(A\B)", "INPUT"});
    save(folder / "Nifti/plain", niftiFile(stack));
    save(folder / "Nifti/packed", gzipped(niftiFile(stack)));
    save(folder / "Zip/two", zipFile({{"a/b.nii", niftiFile(stack)}, {"../c.vol", "HSF-OCT-103"}}));
    const GreyImage page = exported(paintedBScan(0, 70, 110), {.localizerSide = 70, .captionBelow = 30});
    save(folder / "Layout/export", Buffer().add(static_cast<std::uint8_t>(page.columns() - 1), page.values()));
    save(folder / "Name/file", "PID 4711/6 May 2024/P-12_05-06-2024_14-30_OD_BAF55 (2).png");
}

} // namespace
} // namespace retinacast::test

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: fuzz-seeds FOLDER\n";
        return 2;
    }
    retinacast::test::writeSeeds(argv[1]);
}

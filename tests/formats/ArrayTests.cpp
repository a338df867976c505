#include "formats/Expectations.h"
#include "formats/Nrrd.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"
#include "support/Maps.h"

#include <format>

namespace retinacast::test {
namespace {

using Nrrd = InFolder;

TEST_F(Nrrd, AVolumeReadsBackTheSameWithoutItsPatient) {
    E2eRecords records = e2eVolume(inferiorFirst());
    records.push_back(e2ePatient(1, "T-1", "Secret"));
    std::erase_if(records, [](const E2eRecord& record) { return record.key.slice == 4; });
    Scan scan = scanOf(e2eFile(records));
    writeVolume(folder / "v.nrrd", scan);
    const Scan copy = readScan(folder / "v.nrrd");
    EXPECT_TRUE(hasGapAt(copy, 4) && !copy.orderAssumed && copy.scaleSource == ScaleSource::Nominal);
    expectSpacing(copy.spacing, *scan.spacing);
    EXPECT_EQ(copy.acquisition, (Acquisition{{}, Eye::Right}));
    EXPECT_THAT(load(folder / "v.nrrd"), testing::Not(testing::ContainsRegex("T-1|Secret|2024|2005")));

    scan.acquisition.simulated = scan.orderAssumed = true;
    scan.spacing.reset();
    writeVolume(folder / "v.nrrd", scan);
    const Scan marked = readScan(folder / "v.nrrd");
    EXPECT_TRUE(hasGapAt(marked, 4) && marked.acquisition.simulated && marked.orderAssumed && !marked.spacing);
}

TEST_F(Nrrd, AFundusPictureReadsBackTheSame) {
    const Fundus fundus{
        {{}, Eye::Left}, Modality::Infrared, fundusPicture(), PixelSize{11.5, 12}, ScaleSource::Nominal};
    writeFundus(folder / "f.nrrd", fundus);
    const Fundus copy = readFundus(folder / "f.nrrd");
    EXPECT_TRUE(copy.grey == fundus.grey && copy.modality == fundus.modality && copy.acquisition == fundus.acquisition);
    EXPECT_TRUE(copy.pixelSize == fundus.pixelSize && copy.scaleSource == ScaleSource::Nominal);
}

TEST_F(Nrrd, AnArrayIsWrittenFastestAxisFirstInMillimetres) {
    const std::vector<float> values{1, 2, 3, 4, 5, 6};
    writeNrrd(folder / "a.nrrd", {{1, 1, 2, 3}, {missing, missing, 120, 11.5}, true}, values);
    EXPECT_THAT(load(folder / "a.nrrd"),
                testing::AllOf(HasSubstr("sizes: 3 2 1 1\n"), HasSubstr("spacings: 0.0115 0.12 nan nan\n")));
    const FloatArray array = readNrrd(folder / "a.nrrd");
    EXPECT_TRUE(array.values == values && array.header.shape == std::vector({1, 1, 2, 3}) && array.header.simulated);
}

TEST_F(Nrrd, OtherWritersTypesAndEncodingsAreRead) {
    const std::string start = "NRRD0005\r\ndimension: 2\r\nsizes: 2 1\r\n";
    for (const std::string& rest : {std::string("type: double\r\nencoding: ascii\r\n\r\n1 258\n"),
                                    "type: int16\r\nendian: big\r\nencoding: gzip\r\n\r\n" + gzipped({0, 1, 1, 2})}) {
        EXPECT_THAT(readMap(save(folder / "a", start + rest)).values(), testing::ElementsAre(1, 258));
    }
}

TEST_F(Nrrd, LayersStayOnTheirBScansAndKnowTheirScan) {
    Scan scan = scanOf(volFile(inferiorFirst()));
    const path file = folder / "layers.nrrd";
    writeLayers(file, *scan.deviceLayers, scan, Point{40.25, 3});
    scan.deviceLayers = readLayers(file, scan);
    EXPECT_TRUE(hasTestIlm(scan) && std::isnan((*scan.deviceLayers)[Boundary::Cs](0, 0)));
    EXPECT_EQ(readFovea(file), (Point{40.25, 3}));
    EXPECT_FALSE(layersAreOfAnotherScan(file, scan));
    std::ranges::reverse(scan.bscans);
    EXPECT_TRUE(layersAreOfAnotherScan(file, scan));
    scan.bscans.pop_back();
    EXPECT_THAT(refusalOf([&] { readLayers(file, scan); }),
                HasSubstr("6 × 7 × 80, but this scan's layers have the shape 6 × 6 × 80"));
    EXPECT_THAT(refusalOfScan(file), HasSubstr("holds lines or a map"));
}

TEST_F(Nrrd, AHeaderIsNotTrusted) {
    const auto file = [&](const std::string& fields) {
        return save(folder / "a.nrrd",
                    "NRRD0004\ntype: uint8\ndimension: 3\nencoding: raw\n" + fields + "\n\n12345678");
    };
    save(folder / "other", "12345678");
    EXPECT_THAT(refusalOfScan(file("sizes: 2 2 2\nData File: " + (folder / "other").string())),
                HasSubstr("in another file"));
    EXPECT_THAT(refusalOfScan(file("sizes: 1000 1000 1000")), HasSubstr("cut short"));
    EXPECT_THAT(refusalOfScan(file("sizes: 4096 4096 4096")), HasSubstr("limit"));
    EXPECT_THAT(refusalOfScan(file("sizes: 2 2 2\nspacings: 0.011 0.047 0.002")),
                HasSubstr("finest spacing on the slowest axis"));
    EXPECT_FALSE(readScan(file("sizes: 2 2 2\nspacings: 1 1 1")).spacing);
    expectSpacing(readScan(file("sizes: 2 2 2\nspacings: 11 4 120\nunits: \"um\" \"um\" \"um\"")).spacing,
                  {4, 11, 120});
}

using ArrayVolume = InFolder;

/// The test volume as an NRRD file, with `encode` giving the bytes of each grey.
std::string rawNrrd(const std::string& fields, const std::string& skipped,
                    const std::function<std::string(std::uint8_t)>& encode) {
    std::string file = std::format("NRRD0004\ndimension: 3\nsizes: {} {} {}\nencoding: raw\n{}\n\n{}", ascanCount,
                                   rowCount, bscanCount, fields, skipped);
    for (const StoredBScan& stored : inferiorFirst()) {
        std::ranges::for_each(stored.grey.values(), [&](std::uint8_t grey) { file += encode(grey); });
    }
    return file;
}

std::string asByte(std::uint8_t grey) {
    return {static_cast<char>(grey)};
}

TEST_F(ArrayVolume, EachBScanIsFoundWhateverLiesBeforeTheValues) {
    for (const auto& [fields, skipped] :
         {std::pair("", ""), {"\nbyte skip: 3", "abc"}, {"\nbyte skip: -1", "abcde"}, {"\nline skip: 2", "a\nbc\n"}}) {
        EXPECT_EQ(greyError(scanOf(rawNrrd(std::string("type: uint8") + fields, skipped, asByte))), 0) << fields;
    }
    const auto low = [](std::uint8_t grey) { return asByte(grey) + '\0'; };
    const auto high = [](std::uint8_t grey) { return '\0' + asByte(grey); };
    EXPECT_EQ(greyError(scanOf(rawNrrd("type: uint16\nendian: little", "", low))), 0);
    EXPECT_EQ(greyError(scanOf(rawNrrd("type: uint16\nendian: big", "", high))), 0);
    EXPECT_EQ(greyError(scanOf(niftiFile(inferiorFirst()))), 0);
    EXPECT_EQ(greyError(scanOf(gzipped(niftiFile(inferiorFirst())))), 0);
}

TEST_F(ArrayVolume, OneThatLacksItsLastByteIsRefused) {
    for (std::string file : {rawNrrd("type: uint8", "", asByte), std::string(niftiFile(inferiorFirst()))}) {
        file.pop_back();
        EXPECT_THAT(refusalOf([&] { scanOf(file); }), HasSubstr("cut short"));
    }
}

TEST_F(ArrayVolume, AValueThatOvershootsWhiteDoesNotDarkenTheRest) {
    for (const float white : {1.0F, 255.0F}) {
        const auto asFloat = [=](float grey) { return std::string(Buffer().add(grey * white / 255)); };
        std::string file = rawNrrd("type: float\nendian: little", "", asFloat);
        file.replace(file.size() - sizeof(float), sizeof(float), asFloat(262.5F));
        const Scan scan = scanOf(file);
        EXPECT_EQ(greyError(scan.bscan(3), 3), 0) << white;
        EXPECT_EQ(scan.bscan(0).grey.values().back(), 255) << white;
    }
}

} // namespace
} // namespace retinacast::test

// However a DICOM object stores a picture, it reads as its 8-bit twin.
#include "formats/Expectations.h"
#include "formats/LossyFiles.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/OtherFiles.h"

#include <random>

namespace retinacast::test {
namespace {

template <class Word>
Buffer wordsOf(const GreyImage& grey, int factor, int offset = 0) {
    return Buffer().add(
        transformed(grey, [=](int value) { return static_cast<Word>(value * factor + offset); }).values());
}

class DicomGrey : public InFolder {
protected:
    int errorOfFile(const path& file) const {
        const GreyImage grey = readFundus(file).grey;
        int worst = 0;
        for (std::size_t at = 0; at < twin.values().size(); ++at) {
            worst = std::max(worst, std::abs(grey.values()[at] - twin.values()[at]));
        }
        return worst;
    }
    int errorOf(const DicomSettings& settings) { return errorOfFile(savePhotograph(folder / "a", twin, settings)); }

    const GreyImage twin = fundusPicture(20); // from 20 to 178
};

TEST_F(DicomGrey, FewBitsInMany) {
    for (const int factor : {1, 4, 16, 64, 257}) {
        EXPECT_LE(errorOf({.bitsStored = 16, .pixels = wordsOf<std::uint16_t>(twin, factor)}), 1) << factor;
    }
    EXPECT_EQ(errorOf({.bitsStored = 12, .pixels = wordsOf<std::uint16_t>(twin, 1)}), 0);
    EXPECT_LE(
        errorOf({.bitsStored = 12, .attributes = {{"HighBit", "15"}}, .pixels = wordsOf<std::uint16_t>(twin, 256, 15)}),
        1);
    EXPECT_LE(errorOf({.bitsStored = 12, .pixels = wordsOf<std::uint16_t>(twin, 16, 0x8000)}), 1); // an overlay's bit
    EXPECT_LE(errorOf({.attributes = {{"BitsAllocated", "32"}, {"BitsStored", "32"}},
                       .pixels = wordsOf<std::uint32_t>(twin, 16)}),
              1);
}

TEST_F(DicomGrey, SignedValues) {
    for (const auto& [factor, offset] : {std::pair(1, 0), {128, 0}, {257, -32768}, {16, -2048}, {1, -128}}) {
        EXPECT_LE(errorOf({.bitsStored = 16,
                           .attributes = {{"PixelRepresentation", "1"}},
                           .pixels = wordsOf<std::int16_t>(twin, factor, offset)}),
                  1)
            << factor << " " << offset;
    }
    EXPECT_EQ(errorOf({.attributes = {{"PixelRepresentation", "1"}}, .pixels = wordsOf<std::int8_t>(twin, 1, -128)}),
              0);
}

TEST_F(DicomGrey, AnyWindowThatFitsTheValues) {
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        const int factor = static_cast<int>(1 + random() % 100);
        const int black = static_cast<int>(random() % 30'000);
        const std::string group = round % 2 == 0 ? "" : "SharedFunctionalGroupsSequence[0].FrameVOILUTSequence[0].";
        EXPECT_EQ(errorOf({.bitsStored = 16,
                           .attributes = {{group + "WindowCenter", std::to_string(black + (255 * factor + 1) / 2.0)},
                                          {group + "WindowWidth", std::to_string(255 * factor + 1)}},
                           .pixels = wordsOf<std::uint16_t>(twin, factor, black)}),
                  0)
            << factor << " " << black;
    }
    DicomSettings rescaled = signedInAWindow();
    rescaled.pixels = wordsOf<std::int16_t>(twin, 10, -1000);
    EXPECT_EQ(errorOf(rescaled), 0);
}

TEST_F(DicomGrey, ADefaultWindowIsPassedOver) {
    for (const auto& [centre, width] : {std::pair("32768", "65536"), {"0", "0"}, {"1000", "1"}, {"50000", "256"}}) {
        EXPECT_LE(errorOf({.bitsStored = 16,
                           .attributes = {{"WindowCenter", centre}, {"WindowWidth", width}},
                           .pixels = wordsOf<std::uint16_t>(twin, 64)}),
                  1)
            << centre;
    }
}

TEST_F(DicomGrey, Floats) {
    for (const float white : {1.0F, 255.0F, 4095.0F}) {
        const Map values = transformed(twin, [=](float value) { return value * white / 255; });
        EXPECT_EQ(errorOf({.attributes = {{"BitsAllocated", "32"}},
                           .floatPixels = {values.values().begin(), values.values().end()}}),
                  0)
            << white;
    }
}

TEST_F(DicomGrey, AFloatThatOvershootsWhiteDoesNotDarkenTheRest) {
    Map values = transformed(twin, [](float value) { return value / 255; });
    values(0, 0) = 1.03F;
    GreyImage expected = twin;
    expected(0, 0) = 255;
    const DicomSettings floats{.attributes = {{"BitsAllocated", "32"}},
                               .floatPixels = {values.values().begin(), values.values().end()}};
    EXPECT_EQ(readFundus(savePhotograph(folder / "a", twin, floats)).grey, expected);
}

TEST_F(DicomGrey, APalette) {
    const GreyImage indices = transformed(twin, [](int grey) { return static_cast<std::uint8_t>(260 - grey); });
    const GreyImage grey = readFundus(savePhotograph(folder / "a", indices, withPalette())).grey;
    // The table ends at the grey 51.
    EXPECT_EQ(grey, transformed(twin, [](std::uint8_t value) { return std::max<std::uint8_t>(value, 51); }));
    EXPECT_THAT(refusalOf([&] { errorOf({.attributes = {{"PhotometricInterpretation", "PALETTE COLOR"}}}); }),
                HasSubstr("palette"));
}

TEST_F(DicomGrey, YCbCrWhateverItIsCalled) {
    Buffer halved;
    Buffer full;
    for (std::size_t at = 0; const std::uint8_t grey : twin.values()) {
        full.add(grey, "\x80\x81");
        halved.add(grey, at++ % 2 == 1 ? "\x70\x90" : "");
    }
    for (const auto& [model, pixels] :
         {std::pair("YBR_FULL_422", halved), {"YBR_FULL_422", full}, {"YBR_FULL", full}, {"RGB", full}}) {
        EXPECT_EQ(errorOf({.colour = true, .attributes = {{"PhotometricInterpretation", model}}, .pixels = pixels}), 0)
            << model;
    }
    const auto jpeg = [&](const char* model) {
        return readFundus(savePhotograph(folder / "a", twin,
                                         {.compression = Compression::JpegBaseline,
                                          .colour = true,
                                          .attributes = {{"PhotometricInterpretation", model}}}))
            .grey;
    };
    EXPECT_EQ(jpeg("RGB"), jpeg("YBR_FULL_422"));
    EXPECT_NEAR(jpeg("RGB")(70, 20), 88.6, 1.5); // of (100, 100, 0)
}

TEST_F(DicomGrey, TheFilesOfAScanShareOneScale) {
    Stack stack = superiorFirst();
    stack[0].grey = GreyImage(rowCount, ascanCount, 9); // alone it would pass for 8 bits
    for (int index = 0; const StoredBScan& stored : stack) {
        const std::string uid = "1.2.5." + std::to_string(index++);
        saveTomogram(folder / uid, {stored},
                     {.bitsStored = 16,
                      .attributes = {{"SOPInstanceUID", uid}},
                      .pixels = wordsOf<std::uint16_t>(stored.grey, 16)});
    }
    const Scan scan = readScan(folder.path());
    EXPECT_EQ(scan.bscan(0).grey, stack[0].grey);
    EXPECT_LE(greyError(scan.bscan(5), 5), 1);
}

TEST_F(DicomGrey, LossIsToldFromTheOriginals) {
    const Scan scan = scanOf(topconFile(superiorFirst(), false));
    const auto method = [&](const path& file) {
        return formats::lossyCompressionOf(scan, std::span(&file, 1)).value_or(formats::LossyCompression{}).method;
    };
    EXPECT_EQ(method(folder / "file"), "");
    EXPECT_EQ(method(save(folder / "a", topconFile(superiorFirst(), true))), "ISO_15444_1");
    EXPECT_EQ(method(save(folder / "a", colourFile(scan.bscan(0).grey, "jpeg"))), "ISO_10918_1");
    EXPECT_EQ(method(save(folder / "a", tiffFile({scan.bscan(0).grey}))), "");
    EXPECT_EQ(method(saveTomogram(folder / "a", superiorFirst(), {.compression = Compression::JpegBaseline})),
              "ISO_10918_1");
    EXPECT_EQ(method(saveTomogram(folder / "a", superiorFirst(), {.compression = Compression::JpegLossless})), "");
    EXPECT_EQ(method(savePhotograph(folder / "a", twin, {.compression = Compression::JpegBaseline})), "");
}

} // namespace
} // namespace retinacast::test

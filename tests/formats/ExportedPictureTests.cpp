#include "formats/Expectations.h"
#include "formats/ModalityWords.h"
#include "formats/Pictures.h"
#include "formats/files/ExportedFiles.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"

#include <QBuffer>
#include <QImage>

#include <random>
#include <regex>

namespace retinacast::test {
namespace {

class ExportedPictures : public InFolder {
protected:
    path put(int number, const GreyImage& grey) {
        return save(folder / ("p_" + std::to_string(number) + ".tif"), tiffFile({grey}));
    }

    /// Five exports, whose arrows run from 40 to 200 in the rows that `rowOf` gives.
    Scan withArrows(const char* format, const std::function<std::pair<double, double>(int)>& rowsOf) {
        for (int number = 0; number < 5; ++number) {
            const auto [left, right] = rowsOf(number);
            save(folder / ("p" + std::to_string(number)),
                 drawnFile(exported(paintedBScan(number), {}), format, {{{40, left}, {200, right}}}));
        }
        return readScan(folder.path(), {.spacing = ScanSpacing{3.9, 16, 900}}, &warnings);
    }

    std::ptrdiff_t countOf(SeriesKind kind, std::optional<SeriesKind> picturesAre = {}) {
        return std::ranges::count(listSeries(folder.path(), {}, picturesAre).series, kind, &Series::kind);
    }
};

double meanDifference(const GreyImage& first, const GreyImage& second) {
    double sum = first.rows() == second.rows() && first.columns() == second.columns() ? 0 : 1e9;
    for (const auto [a, b] : std::views::zip(first.values(), second.values())) {
        sum += std::abs(a - b);
    }
    return sum / static_cast<double>(first.values().size());
}

TEST_F(ExportedPictures, TheBScanIsCutOutOfAnyArrangement) {
    std::mt19937 random(18);
    const auto oneOf = [&](std::initializer_list<int> values) { return std::data(values)[random() % values.size()]; };
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        const GreyImage bscan = paintedBScan(round, oneOf({200, 248, 301}), oneOf({150, 256, 333, 700}));
        const ExportStyle style{.localizerSide = oneOf({0, 170, bscan.rows(), bscan.rows(), 384}),
                                .localizerOnRight = random() % 2 == 0,
                                .gap = oneOf({0, 0, 1, 13}),
                                .frame = oneOf({0, 0, 7}),
                                .captionAbove = oneOf({0, 0, 32}),
                                .captionBelow = oneOf({0, 41, 60}),
                                .paper = static_cast<std::uint8_t>(oneOf({0, 0, 255, 240})),
                                .onWhite = random() % 3 == 0};
        const Scan scan = readScan(put(0, exported(bscan, style)));
        EXPECT_EQ(meanDifference(scan.bscan(0).grey, bscan), 0) << scan.rows() << " × " << scan.ascans();
        ASSERT_EQ(scan.localizer.has_value(), style.localizerSide > 0);
        if (scan.localizer) {
            EXPECT_TRUE(scan.localizer->grey == paintedFundus(0, style.localizerSide, style.localizerSide));
        }
    }
}

TEST_F(ExportedPictures, ASpectralisBScanKeepsItsBlackRowsAboveACaption) {
    GreyImage bscan = paintedBScan(1, 496, 384);
    paste(bscan, GreyImage(40, 384), 456, 0);
    EXPECT_TRUE(readScan(put(0, bscan)).bscan(0).grey == bscan);
    EXPECT_TRUE(readScan(put(0, exported(bscan, {.localizerSide = 0, .captionBelow = 100}))).bscan(0).grey == bscan);
}

TEST_F(ExportedPictures, TheDrawnLinesGiveTheOrderThePlaceAndTheLocalizersScale) {
    for (const char* format : {"png", "jpeg"}) {
        for (const int step : {30, -30}) {
            const Scan scan =
                withArrows(format, [=](int n) { return std::pair(130 + step * (n - 2), 130 + step * (n - 2)); });
            EXPECT_LT(meanDifference(scan.bscan(0).grey, paintedBScan(step > 0 ? 0 : 4)), 4) << format;
            EXPECT_TRUE(scan.pattern == ScanPattern::Raster && !scan.orderAssumed);
            EXPECT_LT(length(enFaceToLocalizer(scan).value()({0, 0}) - Point{40, 70}), 2);
            EXPECT_LT(length(enFaceToLocalizer(scan).value()({299, 4}) - Point{200, 190}), 2);
            EXPECT_NEAR(scan.localizer->pixelSize.value().xUm, 16 * 299 / 160.0, 0.5);
            EXPECT_NEAR(scan.localizer->grey(130, 150), paintedFundus(0)(130, 150), 20) << "green has the luma 150";
        }
    }
}

TEST_F(ExportedPictures, AStarOfLinesIsNoRasterAndALineThatStaysSaysNothing) {
    EXPECT_TRUE(withArrows("png", [](int) { return std::pair(99, 99); }).orderAssumed);
    EXPECT_EQ(withArrows("png", [](int n) { return std::pair(120 - 20 * n, 120 + 20 * n); }).pattern,
              ScanPattern::Other);
    EXPECT_THAT(joined(warnings), HasSubstr("no even, horizontal raster"));
}

TEST_F(ExportedPictures, ContentTellsFundusPicturesFromARasterWhateverTheirCountAndShape) {
    for (int number = 0; number < 12; ++number) {
        GreyImage captioned(260, 280);
        paste(captioned, paintedFundus(number, 220, 280), 0, 0);
        letter(captioned, 232, 8, 1, 100, 255);
        put(number, captioned);
    }
    EXPECT_EQ(countOf(SeriesKind::Fundus), 12);
    EXPECT_THAT(refusalOfScan(folder.path()), HasSubstr("holds no OCT scan"));
    EXPECT_THAT(refusalOfScan(folder / "p_1.tif"), HasSubstr("is a fundus picture, not a scan"));

    const ScratchFolder squares;
    for (int number = 0; number < 3; ++number) {
        save(squares / std::to_string(number), tiffFile({paintedBScan(number, 512, 512)}));
    }
    EXPECT_EQ(readScan(squares.path()).bscanCount(), 3);
}

TEST_F(ExportedPictures, TheUsersWordOverridesContent) {
    for (int number = 0; number < 3; ++number) {
        put(number, paintedBScan(number));
    }
    EXPECT_EQ(countOf(SeriesKind::Fundus, SeriesKind::Fundus), 3);
    const Fundus fundus = readFundus(folder.path(), {.series = 2, .isFaf = true});
    EXPECT_TRUE(fundus.grey == paintedBScan(2) && fundus.modality == Modality::Faf);
    EXPECT_TRUE(readFundus(folder / "p_1.tif").grey == paintedBScan(1));

    save(folder / "faf.tif", tiffFile({paintedFundus(7)}));
    EXPECT_TRUE(readFundus(folder.path(), {.isFaf = true}).grey == paintedFundus(7)) << "it is meant for this one";

    for (int number = 0; number < 3; ++number) {
        put(number, paintedFundus(number));
    }
    EXPECT_EQ(readScan(folder.path(), {.series = 1, .spacing = ScanSpacing{4, 11, 120}}, &warnings).bscanCount(), 3);
    EXPECT_THAT(joined(warnings), HasSubstr("does not look like an OCT scan"));
}

TEST_F(ExportedPictures, AStrayPictureIsNoBScanAndMovesNone) {
    for (const int stray : {0, 2, 4, 8}) {
        std::vector<GreyImage> pages;
        for (int number = 0; number < 9; ++number) {
            pages.push_back(number == stray ? paintedFundus(0, 248, 300) : paintedBScan(number));
            put(number, pages.back());
        }
        const ScratchFolder other;
        for (const path& source : {folder.path(), save(other / "pages", tiffFile(pages))}) {
            const Scan scan = readScan(source, {.firstScan = FirstScan::Superior});
            ASSERT_EQ(scan.bscanCount(), stray % 8 == 0 ? 8 : 9);
            for (int number = stray == 0 ? 1 : 0; const BScan& bscan : scan.bscans) {
                EXPECT_TRUE(number == stray ? bscan.isAbsent() : bscan.grey == paintedBScan(number)) << stray;
                ++number;
            }
        }
    }
    put(8, paintedBScan(8));
    put(3, paintedFundus(0, 248, 300)); // not among those that the listing looks at
    EXPECT_TRUE(readScan(folder.path(), {.firstScan = FirstScan::Superior}, &warnings).bscan(3).isAbsent());
    EXPECT_THAT(joined(warnings), HasSubstr("p_3.tif: shows no B-scan"));
}

TEST_F(ExportedPictures, AReportPageIsRefusedThoughItShowsABScan) {
    for (const std::uint8_t paper : {std::uint8_t{255}, std::uint8_t{30}}) {
        GreyImage page(900, 700, paper);
        const std::uint8_t ink = paper == 255 ? 0 : 240;
        letter(page, 30, 40, 3, 500, ink);
        paste(page, paintedFundus(0), 130, 40);
        paste(page, paintedBScan(0), 130, 320);
        letter(page, 410, 40, 18, 400, ink);
        for (const char* format : {"png", "jpeg"}) {
            const path file = save(folder / "page", drawnFile(page, format));
            EXPECT_THAT(refusalOfScan(file, {.spacing = ScanSpacing{4, 11, 120}}), HasSubstr("shows a report"));
            EXPECT_EQ(readFundus(file, {.picturesAre = SeriesKind::Fundus}).grey.rows(), 900);
        }
    }
}

std::string savedAs(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

/// `pixelOf` gives the bytes of a pixel of that format.
std::string encoded(const GreyImage& grey, QImage::Format pixels, const char* format, const auto& pixelOf) {
    const auto values = transformed(grey, pixelOf);
    const auto bytes = std::as_bytes(values.values());
    return savedAs({reinterpret_cast<const uchar*>(bytes.data()), grey.columns(), grey.rows(),
                    std::ssize(bytes) / grey.rows(), pixels},
                   format);
}

TEST_F(ExportedPictures, ColourIsNoFafAndFalseColourNoBScan) {
    const auto orange = [](std::uint8_t grey) { return qRgb(grey, grey * 2 / 3, grey / 8); };
    EXPECT_EQ(readFundus(save(folder / "a", encoded(paintedFundus(0), QImage::Format_RGB32, "png", orange))).modality,
              Modality::Other);
    EXPECT_THAT(refusalOfScan(save(folder / "a", encoded(paintedBScan(0), QImage::Format_RGB32, "png", orange))),
                HasSubstr("false colours"));
}

TEST_F(ExportedPictures, DeepGreyIsThePictureOfItsEightBitTwin) {
    const GreyImage twin = paintedFundus(3, 40, 56);
    const GreyImage dark = transformed(twin, [](std::uint8_t grey) -> std::uint8_t { return grey / 4; });
    const auto read = [&](std::string_view bytes) { return readPicture(save(folder / "a", bytes)); };
    for (const double white : {255, 1023, 4080, 4095, 16383, 65280, 65535}) {
        const auto inColour = [=](std::uint8_t grey) {
            const auto level = static_cast<quint16>(std::lround(grey * white / 255));
            return QRgba64::fromRgba64(level, level, level, 65535);
        };
        EXPECT_TRUE(read(encoded(twin, QImage::Format_RGBX64, "png", inColour)) == twin) << white;
        EXPECT_TRUE(read(encoded(twin, QImage::Format_RGBA64, "tiff", inColour)) == twin) << white;
    }
    for (const double white : {1, 255, 4095}) {
        const auto inColour = [=](std::uint8_t grey) {
            const auto level = static_cast<float>(grey * white / 255);
            return std::array{level, level, level, 1.0F};
        };
        EXPECT_TRUE(read(encoded(twin, QImage::Format_RGBX32FPx4, "tiff", inColour)) == twin) << white;
        EXPECT_TRUE(read(wideTiff<float>(twin, 3, white / 255)) == twin) << white;
        EXPECT_TRUE(read(wideTiff<double>(twin, 3, white / 255)) == twin) << white;
    }
    EXPECT_TRUE(read(wideTiff<std::int16_t>(twin, 2, 16)) == twin);
    EXPECT_TRUE(read(wideTiff<std::uint32_t>(twin, 1, 1)) == twin);
    EXPECT_TRUE(read(wideTiff<std::int64_t>(twin, 2, 1)) == twin);
    EXPECT_TRUE(read(tiffFile({dark}, 16, 257)) == dark);
}

TEST_F(ExportedPictures, AnXmlExportOnWhiteReadsAsOnBlackAndAWideLensGivesNoScale) {
    Stack stack = inferiorFirst();
    for (int seed = 0; StoredBScan& stored : stack) {
        stored.grey =
            exported(paintedBScan(seed++, 124, ascanCount), {.localizerSide = 0, .captionBelow = 0, .onWhite = true});
    }
    const path file = saveXmlExport(folder.path(), stack);
    const Scan scan = readScan(file);
    EXPECT_TRUE(scan.bscan(6).grey == paintedBScan(0, 124, ascanCount) && hasTestIlm(scan));
    EXPECT_TRUE(scan.localizer->grey == fundusPicture() && scan.localizer->pixelSize);
    save(file, std::regex_replace(load(file), std::regex("<Width>"), "<Angle>102</Angle><Width>"));
    EXPECT_FALSE(readFundus(file).pixelSize);
}

TEST(ModalityWords, OnlyBlueAutofluorescenceIsFaf) {
    const auto expectAll = [](Modality modality, std::initializer_list<const char*> descriptions) {
        for (const char* description : descriptions) {
            EXPECT_EQ(formats::meaningOfWords(description).modality, modality) << description;
        }
    };
    expectAll(Modality::Faf, {"BAF", "AF Heidelberg", "FAFBLUE CLARUS 700", "FAF-Blue Clarus", "B-FAF", "SW-AF",
                              "Optos Blue AF", "AUTOFLUORESCENCE iCare Eidon"});
    expectAll(Modality::Other, {"OPTOMAPPLUS AF", "AF RED", "FAFGREEN FAF", "G-FAF", "Topcon Triton FAF", "NIR-AF",
                                "IRAF", "AF 532", "Blue Reflectance", "OPTOMAP RG"});
    expectAll(Modality::Infrared, {"IR", "Infra-Red"});
    expectAll(Modality::Unknown, {"", "after", "IR+BAF"});
    EXPECT_TRUE(formats::meaningOfWords("OPTOMAPPLUS AF").wideField &&
                formats::meaningOfWords("Ultra-Widefield").wideField);
    EXPECT_FALSE(formats::meaningOfWords("BAF 55").wideField);
}

} // namespace
} // namespace retinacast::test

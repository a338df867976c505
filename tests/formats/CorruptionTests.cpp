// ./dev test also runs these under AddressSanitizer and UBSan.
#include "formats/NameHints.h"
#include "formats/Pictures.h"
#include "formats/Reading.h"
#include "formats/Table.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/ExportedFiles.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"
#include "support/Folders.h"

#include <gtest/gtest.h>

#include <random>

namespace retinacast::test {
namespace {

using std::filesystem::path;

struct Format {
    const char* name;
    path (*write)(const path& folder);
};

void PrintTo(const Format& format, std::ostream* stream) {
    *stream << format.name;
}

template <Compression compression>
path dicomStudy(const path& folder) {
    return saveDicomStudy(folder, inferiorFirst(), {.compression = compression});
}

path dicomPicture(const path& folder, const DicomSettings& settings) {
    return savePhotograph(folder / "a", GreyImage(6, 8, 70), settings);
}

const std::vector<Format> formats{
    {"Vol", [](const path& folder) { return save(folder / "a", volFile(inferiorFirst())); }},
    {"E2e", [](const path& folder) { return save(folder / "a", e2eFile(e2eVolume(inferiorFirst()))); }},
    {"Xml", [](const path& folder) { return saveXmlExport(folder, inferiorFirst()); }},
    {"Fda", [](const path& folder) { return save(folder / "a", topconFile(superiorFirst(), true)); }},
    {"Fds", [](const path& folder) { return save(folder / "a", topconFile(superiorFirst(), false)); }},
    {"Cirrus", [](const path& folder) { return save(folder / cirrusName, cirrusFile(superiorFirst())); }},
    {"Tiff", [](const path& folder) { return save(folder / "a", tiffFile(greysOf(inferiorFirst()))); }},
    {"Png", [](const path& folder) { return save(folder / "a", colourFile(fundusPicture(), "png")); }},
    {"Jpeg", [](const path& folder) { return save(folder / "a", colourFile(fundusPicture(), "jpeg")); }},
    {"Bmp", [](const path& folder) { return save(folder / "a", colourFile(fundusPicture(), "bmp")); }},
    {"SideBySide",
     [](const path& folder) {
         const GreyImage page = exported(paintedBScan(0, 70, 110), {.localizerSide = 70, .captionBelow = 30});
         return save(folder / "a", drawnFile(page, "jpeg", {{{10, 30}, {60, 30}}}));
     }},
    {"TiffOfDoubles", [](const path& folder) { return save(folder / "a", wideTiff<double>(fundusPicture(), 3, 1)); }},
    {"Zip",
     [](const path& folder) {
         return save(folder / "a",
                     zipFile({{"b/c.vol", volFile(inferiorFirst())}, {"d.nrrd", nrrdFile(inferiorFirst())}}));
     }},
    {"Nrrd", [](const path& folder) { return save(folder / "a", nrrdFile(inferiorFirst())); }},
    {"Nifti", [](const path& folder) { return save(folder / "a", niftiFile(inferiorFirst())); }},
    {"NiftiGz", [](const path& folder) { return save(folder / "a", gzipped(niftiFile(inferiorFirst()))); }},
    {"Dicom", dicomStudy<Compression::None>},
    {"DicomRle", dicomStudy<Compression::Rle>},
    {"DicomJpeg", dicomStudy<Compression::JpegLossless>},
    {"DicomJpegLs", dicomStudy<Compression::JpegLs>},
    {"DicomJpeg2000", dicomStudy<Compression::Jpeg2000InPieces>},
    {"OlderTopcon", [](const path& folder) { return save(folder / "a", topconFile(superiorFirst(), false, true)); }},
    {"DicomPalette", [](const path& folder) { return dicomPicture(folder, withPalette()); }},
    {"DicomWindow", [](const path& folder) { return dicomPicture(folder, signedInAWindow()); }},
    {"DicomFloats",
     [](const path& folder) {
         return dicomPicture(folder, {.attributes = {{"BitsAllocated", "32"}}, .floatPixels = std::vector(48, 0.5F)});
     }},
    {"DicomHalfChroma",
     [](const path& folder) {
         return dicomPicture(folder, {.colour = true,
                                      .attributes = {{"PhotometricInterpretation", "YBR_FULL_422"}},
                                      .pixels = std::string(96, 'x')});
     }},
    {"DicomColourJpeg",
     [](const path& folder) {
         return dicomPicture(folder, {.compression = Compression::JpegBaseline, .colour = true});
     }},
    {"DicomBare",
     [](const path& folder) {
         return dicomPicture(folder, {.compression = Compression::Implicit, .preamble = false});
     }},
    {"DicomDisc",
     [](const path& folder) {
         dicomPicture(folder / "p", {});
         return saveDiscIndex(folder / "DICOMDIR", {R"(P\A)", "B"});
     }},
    {"DicomHeightMap",
     [](const path& folder) { return dicomStudy<Compression::None>(folder).replace_filename("IM3"); }}};

/// Headers lie near the ends of a file, so half of the damage goes there.
std::string corrupted(std::string bytes, std::mt19937& random) {
    constexpr std::array<std::uint32_t, 8> edges{0, 1, 0xFF, 0x1000, 0x7FFFFFFF, 0x80000000, 0x7FC00000, 0xFFFFFFFF};
    for (auto count = 1 + random() % 4; count > 0; --count) {
        const std::size_t reach =
            random() % 2 == 0 ? bytes.size() : std::min<std::size_t>(bytes.size(), 64U << random() % 6);
        const std::size_t distance = random() % reach;
        const std::size_t at = random() % 4 == 0 ? bytes.size() - 1 - distance : distance;
        if (random() % 2 == 0) {
            bytes[at] = static_cast<char>(random());
        } else {
            std::memcpy(&bytes[at], &edges.at(random() % edges.size()), std::min<std::size_t>(4, bytes.size() - at));
        }
    }
    return bytes;
}

void expectSound(const Scan& scan, const Series& series) {
    ASSERT_EQ(std::vector({scan.bscanCount(), scan.rows(), scan.ascans()}), series.shape());
    for (const BScan& bscan : scan.bscans) {
        EXPECT_TRUE(bscan.grey.rows() == scan.rows() && bscan.grey.columns() == scan.ascans());
        EXPECT_TRUE(bscan.valid.empty() || bscan.valid.values().size() == bscan.grey.values().size());
    }
    EXPECT_TRUE(scan.tracks.empty() || scan.tracks.size() == scan.bscans.size());
    EXPECT_EQ(scan.spacing.has_value(), scan.scaleSource != ScaleSource::Unknown);
    if (scan.spacing) {
        EXPECT_TRUE(std::isnormal(scan.spacing->axialUm) && std::isnormal(scan.spacing->lateralUm));
        EXPECT_EQ(std::isnormal(scan.spacing->betweenUm), scan.pattern == ScanPattern::Raster);
    }
}

/// Whatever is in the folder either loads as listed or is refused with the name of a file. Returns whether all loaded.
bool loadsOrIsRefused(const path& folder) {
    try {
        for (const Series& series : listSeries(folder).series) {
            if (series.kind == SeriesKind::Oct) {
                expectSound(loadScan(series), series);
            } else {
                const GreyImage grey = loadFundus(series).grey;
                EXPECT_EQ(std::vector({grey.rows(), grey.columns()}), series.shape());
            }
        }
        return true;
    } catch (const InputError& error) {
        EXPECT_TRUE(error.file()) << error.what();
        return false;
    }
}

class Corruption : public testing::TestWithParam<Format> {
protected:
    ScratchFolder folder;
    path file = GetParam().write(folder.path());
    std::string intact = load(file);
    std::mt19937 random{static_cast<unsigned>(GTEST_FLAG_GET(random_seed))}; // 0, unless a run asks for another
};

TEST_P(Corruption, AFileCutAnywhereLoadsOrIsRefused) {
    ASSERT_TRUE(loadsOrIsRefused(folder.path()));
    for (int round = 0; round < 30; ++round) {
        const std::size_t size =
            random() % (round % 2 == 0 ? intact.size() : std::min<std::size_t>(intact.size(), 1500));
        SCOPED_TRACE("cut to " + std::to_string(size));
        save(file, intact.substr(0, size));
        loadsOrIsRefused(folder.path());
    }
}

TEST_P(Corruption, AFileWithWrongBytesLoadsOrIsRefused) {
    for (int round = 0; round < 100; ++round) {
        SCOPED_TRACE("round " + std::to_string(round));
        save(file, corrupted(intact, random));
        loadsOrIsRefused(folder.path());
    }
}

INSTANTIATE_TEST_SUITE_P(EachFormat, Corruption, testing::ValuesIn(formats), testing::PrintToStringParamName());

TEST(TableCorruption, ATableWithWrongBytesGivesFiniteNumbersOrIsRefused) {
    const ScratchFolder folder;
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        const path file =
            save(folder / "a.csv", corrupted("title\r\nx;day\r\n\"1,5\";13.05.2024\r\n2;\"6 May 2024\"", random));
        try {
            for (const TableRow& row : readTable(file, {"x", "day"})) {
                EXPECT_TRUE(std::isfinite(row.number("x")) && row.date("day").ok());
            }
        } catch (const InputError& error) {
            EXPECT_EQ(error.file(), file);
        }
    }
}

TEST(NameCorruption, ANameWithWrongBytesGivesRealDatesOrNone) {
    std::mt19937 random(1);
    const auto today = std::chrono::year(2026) / 1 / 1;
    for (int round = 0; round < 300; ++round) {
        for (const auto date :
             hintsFromNames(corrupted("ID 47/6 May 2024/P-1_05-06-2024_OD_BAF.png", random), today).dates) {
            EXPECT_TRUE(date.ok() && date <= today);
        }
    }
}

} // namespace
} // namespace retinacast::test

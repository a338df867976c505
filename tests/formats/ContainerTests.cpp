// ZIP files, discs, and files in formats that are only named.
#include "formats/Expectations.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/ExportedFiles.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"

#include <QByteArray>
#include <QtEnvironmentVariables>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;

class ZipFiles : public InFolder {
protected:
    ZipFiles() {
        fs::create_directory(temporary);
        qputenv("TMPDIR", temporary.string());
    }
    ~ZipFiles() override { m_before.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", m_before); }

    path zip(const std::vector<ZipEntry>& entries) { return save(folder / "export.zip", zipFile(entries)); }

    path temporary = folder / ".temporary";
    std::string vol = volFile(inferiorFirst());

private:
    QByteArray m_before = qgetenv("TMPDIR");
};

TEST_F(ZipFiles, ItsFilesArePrivateAndLastAsLongAsTheirSeries) {
    const path file =
        zip({{"M\x81ller\\OD/", ""}, {"M\x81ller\\OD/a.vol", vol}, {"__MACOSX/._a.vol", "x"}, {"notes", "x"}});
    {
        const Series series = listSeries(file).series.at(0);
        EXPECT_EQ(series.shownSource(), file / u8"Müller/OD/a.vol");
        EXPECT_EQ(load(series.files.at(0)), vol);
        const auto others = fs::perms::group_all | fs::perms::others_all;
        EXPECT_EQ(fs::directory_iterator(temporary)->status().permissions() & others, fs::perms::none);
        EXPECT_LE(greyError(loadScan(series)), 1);
    }
    EXPECT_TRUE(fs::is_empty(temporary));
    EXPECT_EQ(readScan(folder.path(), {}, &warnings).source, file / u8"Müller/OD/a.vol");
    EXPECT_EQ(joined(warnings),
              (file / "notes").string() + ": is not a scan or a picture in a format that Retinacast reads.\n");
    save(folder / "unpacked.vol", vol);
    EXPECT_EQ(readScan(folder.path()).source, folder / "unpacked.vol");
}

TEST_F(ZipFiles, WhatACrashLeftIsRemovedButNotWhatIsInUse) {
    const Series inUse = listSeries(zip({{"a.vol", vol}})).series.at(0);
    const path own = fs::directory_iterator(temporary)->path();
    const std::string lock = load(own / "lock");
    save(temporary / "retinacast-zip-left/lock", "2000000000" + lock.substr(lock.find('\n'))); // no such process
    listSeries(folder / "export.zip");
    EXPECT_FALSE(fs::exists(temporary / "retinacast-zip-left"));
    EXPECT_LE(greyError(loadScan(inUse)), 1);
}

TEST_F(ZipFiles, NoEntryLeavesItsFolder) {
    const Listing listing = listSeries(zip({{"../../../up.vol", vol},
                                            {"a\\..\\..\\..\\..\\back.vol", vol},
                                            {(folder / "absolute.vol").string(), vol},
                                            {"C:\\drive.vol", vol},
                                            {.name = "link", .bytes = folder.path().string(), .unixMode = 0120777},
                                            {"link/through.vol", vol},
                                            {"good.vol", vol}}));
    EXPECT_EQ(listing.series.at(0).source.filename(), "good.vol");
    EXPECT_EQ(std::ranges::count_if(fs::recursive_directory_iterator(folder.path()),
                                    [](const auto& entry) { return entry.path().extension() == ".vol"; }),
              1);
    EXPECT_THAT(joined(listing.warnings), HasSubstr("holds \"../../../up.vol\", which would lie outside it"));
}

TEST_F(ZipFiles, WhatCannotBeUnpackedIsRefusedWithItsCause) {
    EXPECT_THAT(refusalOfScan(zip({{"a", vol, 3'000'000'000}, {"b", vol, 3'000'000'000}})),
                HasSubstr("limit of 4 GiB"));
    EXPECT_THAT(refusalOfScan(zip({{"a", vol, 100}})), HasSubstr("\"a\", which cannot be unpacked"));
    EXPECT_THAT(refusalOfScan(zip({{.name = "a", .bytes = vol, .flags = 1}})), HasSubstr("with a password"));
    EXPECT_THAT(refusalOfScan(zip({{"in.zip", zipFile({{"a", vol}})}})),
                HasSubstr("export.zip/in.zip: is a ZIP file inside"));
    EXPECT_THAT(refusalOfScan(zip({{"a.vol", vol.substr(0, 3000)}})), HasSubstr("export.zip/a.vol: is cut short"));
    EXPECT_THAT(refusalOfScan(zip({})), HasSubstr("export.zip: holds no scan"));
    EXPECT_THAT(refusalOfScan(zip({{"[Content_Types].xml", "x"}, {"a", vol}})), HasSubstr("is not a scan"));
    EXPECT_THAT(refusalOfScan(save(folder / "cut", zipFile({{"a", vol}}).substr(0, 500))),
                HasSubstr("damaged or cut short"));
    EXPECT_THAT(refusalOfScan(save(folder / "flipped", zipFile({{"a", vol}}).put(300, 12345))),
                HasSubstr("cannot be unpacked"));
    EXPECT_TRUE(fs::is_empty(temporary));
}

using Containers = InFolder;

TEST_F(Containers, ADiscsPreviewsAreLeftOutUnlessTheirFolderIsOpened) {
    saveDicomStudy(folder / "disc/DICOM", inferiorFirst(), {});
    save(folder / "disc/DICOMDIR", "index");
    save(folder / "faf.tif", tiffFile({paintedFundus(0)}));
    for (int number = 0; number < 3; ++number) {
        save(folder / "disc/web/1" / std::to_string(number), tiffFile({paintedBScan(number)}));
    }
    const Listing listing = listSeries(folder.path());
    EXPECT_EQ(std::ranges::count(listing.series, "TIFF", &Series::format), 1);
    EXPECT_THAT(joined(listing.warnings), HasSubstr("web: holds pictures that were taken for a disc's previews"));
    EXPECT_EQ(readScan(folder / "disc/web").bscanCount(), 3);
}

TEST_F(Containers, OtherFormatsAreNamedWithWhatToExport) {
    for (const auto& [name, start, advice] : {std::tuple("a", "RIFF1234AVI LIST", "is a video"),
                                              {"a", "1234ftypmp42", "is a video"},
                                              {"a", "1234ftypheic", "HEIC. Export it as PNG"},
                                              {"a.png", "%PDF-1.7", "is a PDF document. Export"},
                                              {"a", "7z\xBC\xAF", "unpack it"},
                                              {"a.OCT", "1234", "(Optovue"},
                                              {"a.opt", "1234", "(Optopol). Export the scan as DICOM"},
                                              {"x.xml", "<?xml?><NAVIS-EX>", "(Nidek)"}}) {
        EXPECT_THAT(refusalOfScan(save(folder / name, start)), HasSubstr(advice));
    }
}

} // namespace
} // namespace retinacast::test

#include "formats/Expectations.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"

namespace retinacast::test {
namespace {

class Xml : public InFolder {
protected:
    void replace(const std::string& old, const std::string& replacement) {
        std::string text = load(file);
        save(file, text.replace(text.find(old), old.size(), replacement));
    }

    path file = saveXmlExport(folder / "export", inferiorFirst());
};

TEST_F(Xml, AFollowUpHasItsOwnDate) {
    const Scan scan = readScan(file);
    EXPECT_EQ(scan.acquisition, (Acquisition{testPatient, Eye::Right, Timestamp{visitDate, 12h}}));
    EXPECT_EQ(scan.localizer->modality, Modality::Infrared);
    EXPECT_TRUE(std::isnan((*scan.deviceLayers)[Boundary::Orpe](0, 0)));
    EXPECT_EQ(listSeries(folder.path()).series.size(), 2);
}

TEST_F(Xml, NeverOpensAPictureOutsideItsFolder) {
    std::filesystem::rename(folder / "export/B3.tif", folder / "B3.tif");
    replace(R"(file:///\\host\export\B3.tif)", "../B3.tif");
    EXPECT_TRUE(hasGapAt(readScan(file, {}, &warnings), 4));
    replace("../B3.tif", (folder / "B3.tif").string());
    EXPECT_TRUE(hasGapAt(readScan(file), 4));
    EXPECT_THAT(joined(warnings), HasSubstr(R"("B3.tif", which is not in its folder)"));
}

TEST_F(Xml, ARescaledPictureIsNotGivenTheStatedScale) {
    save(folder / "export/B3.tif", tiffFile({fundusPicture()}));
    save(folder / "export/localizer.tif", tiffFile({GreyImage(50, 60)}));
    const Scan scan = readScan(file, {}, &warnings);
    EXPECT_TRUE(hasGapAt(scan, 4) && !scan.localizer);
    EXPECT_THAT(joined(warnings), HasSubstr("has 60 × 50 pixels, but its XML file says 120 × 100"));
}

TEST_F(Xml, TheLightSourceTellsFaf) {
    replace("<LightSource>IR", "<LightSource>BAF");
    EXPECT_EQ(readFundus(file).modality, Modality::Faf);
    replace("<LightSource>BAF", "<LightSource>IRAF");
    EXPECT_EQ(readFundus(file).modality, Modality::Other);
}

} // namespace
} // namespace retinacast::test

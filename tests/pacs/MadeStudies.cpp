#include "pacs/MadeStudies.h"

#include "progression/SimulatedAnalysis.h"

#include <format>

namespace retinacast::test {
namespace {

MadeStudy::More attributesOf(const MadeStudy& study, int number, const char* modality, MadeStudy::More more) {
    more.insert({{"SpecificCharacterSet", "ISO_IR 192"},
                 {"PatientID", study.id},
                 {"PatientName", study.name},
                 {"PatientBirthDate", "19800531"},
                 {"PatientSex", "F"},
                 {"StudyInstanceUID", study.uid},
                 {"StudyDate", study.day},
                 {"StudyTime", "091500"},
                 {"StudyID", "S7"},
                 {"AccessionNumber", "A" + study.day},
                 {"StudyDescription", "Netzhaut, jährlich"},
                 {"AcquisitionDateTime", study.day + "120000"},
                 {"Modality", modality},
                 {"SeriesInstanceUID", std::format("{}.{}", study.uid, number)},
                 {"SOPInstanceUID", std::format("{}.{}.1", study.uid, number)}});
    return more;
}

int seedOf(const MadeStudy& study, int number) {
    return 17 * study.uid.back() + number;
}

std::filesystem::path fileIn(const MadeStudy& study, const MadeStudy::More& attributes) {
    return study.folder / std::format("{:x}-{}", std::hash<std::string>()(study.id), attributes.at("SOPInstanceUID"));
}

std::filesystem::path photograph(const MadeStudy& study, int number, const GreyImage& grey,
                                 const MadeStudy::More& more) {
    const MadeStudy::More attributes = attributesOf(study, number, "OP", more);
    return savePhotograph(fileIn(study, attributes), grey, {.attributes = attributes});
}

const MadeStudy::More ofFaf{{"ImageType", R"(ORIGINAL\PRIMARY\\AF)"}, {"SeriesDescription", "Blue autofluorescence"}};

} // namespace

std::filesystem::path MadeStudy::faf(int number, const More& more) const {
    More all = more;
    all.insert_range(ofFaf);
    return infrared(number, all);
}

std::filesystem::path MadeStudy::infrared(int number, const More& more) const {
    return photograph(*this, number, fundusPicture(seedOf(*this, number)), more);
}

std::filesystem::path MadeStudy::scan(int number, std::optional<int> localizer, Compression compression) const {
    More attributes = attributesOf(*this, number, "OPT", {});
    for (int frame = 0; localizer && frame < bscanCount; ++frame) {
        attributes[std::format(
            "PerFrameFunctionalGroupsSequence[{}].OphthalmicFrameLocationSequence[0].ReferencedSOPInstanceUID",
            frame)] = std::format("{}.{}.1", uid, *localizer);
    }
    return saveTomogram(fileIn(*this, attributes), superiorFirst(seedOf(*this, number)),
                        {.compression = compression,
                         .positions = localizer ? Positions::OnLocalizer : Positions::InPatient,
                         .attributes = attributes});
}

std::vector<std::filesystem::path> MadeStudy::scanInFrames(int number) const {
    std::vector<std::filesystem::path> files;
    for (const StoredBScan& bscan : superiorFirst(seedOf(*this, number))) {
        const std::string place = std::to_string(files.size() + 1);
        const More attributes =
            attributesOf(*this, number, "OPT",
                         {{"SOPInstanceUID", std::format("{}.{}.{}", uid, number, place)}, {"InstanceNumber", place}});
        files.push_back(saveTomogram(fileIn(*this, attributes), {bscan},
                                     {.positions = Positions::InPatient, .attributes = attributes}));
    }
    return files;
}

std::vector<std::filesystem::path> MadeStudy::simulatedVisit(int months) const {
    const SimulatedEye eye = eyeWithSmallLesion();
    const Scan scan = scanEye(eye, months, {.bscans = 25, .ascans = 128}).scan;
    const auto [axial, lateral, between] = *scan.spacing;
    Stack stack;
    for (double mm = 0; const BScan& bscan : scan.bscans) {
        stack.push_back({bscan.grey, {}, {0, mm}, {6, mm}});
        mm += between / 1000;
    }
    const std::string measures = "SharedFunctionalGroupsSequence[0].PixelMeasuresSequence[0].";
    const More ofScan =
        attributesOf(*this, 1, "OPT",
                     {{measures + "PixelSpacing", std::format("{:.6f}\\{:.6f}", axial / 1000, lateral / 1000)},
                      {measures + "SliceThickness", std::format("{:.6f}", between / 1000)}});
    const Fundus picture = plainFafOf(eye, months, {.pixels = 512}).fundus;
    More more = ofFaf;
    more["PixelSpacing"] = std::format("{0:.6f}\\{0:.6f}", picture.pixelSize->xUm / 1000);
    return {saveTomogram(fileIn(*this, ofScan), stack, {.positions = Positions::InPatient, .attributes = ofScan}),
            photograph(*this, 2, picture.grey, more)};
}

} // namespace retinacast::test

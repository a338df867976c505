#include "workflow/FafResults.h"

#include "base/Naming.h"
#include "base/WholeFile.h"
#include "formats/Json.h"
#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "image/Pixelwise.h"
#include "registration/RegistrationFiles.h"

#include <ostream>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

constexpr const char* registrationFile = "faf-registration.json";
constexpr const char* gradesFile = "faf-grades.png";
constexpr const char* ddafFile = "faf-ddaf.nrrd";

Json fieldsJson(const std::optional<PerEtdrsField>& values) {
    Json json;
    for (std::size_t field = 0; values && field < values->size(); ++field) {
        json[etdrsFieldNames[field]] = (*values)[field];
    }
    return json;
}

Json figuresJson(const LesionFigures& figures) {
    return {{"areaMm2", figures.areaMm2},
            {"rootAreaMm", figures.rootAreaMm()},
            {"isLowerBound", figures.lowerBound},
            {"darkness", orNull(figures.darkness)},
            {"foci", figures.foci},
            {"foveaDistanceMm", orNull(figures.foveaDistanceMm)},
            {"etdrsMm2", fieldsJson(figures.fieldsMm2)}};
}

Json regionsJson(const FafAnalysis& faf) {
    const FafReading* reading = faf.reading().get();
    const LesionBasis& basis = faf.lesion().basis;
    if (reading == nullptr || faf.gradesAuthor() != Author::Program || faf.lesion().marks.disc ||
        basis.model != reading->model) {
        return {};
    }
    constexpr std::array grades{"none", "qdaf", "ddaf"};
    Json regions = Json::array();
    for (int index = 0; const FafRegion& region : reading->regions) {
        const bool overruled = std::ranges::contains(basis.overruled, index++);
        Point sum;
        forEachPixelOf(region.pixels, [&](int row, int column) { sum = sum + pixelAt(row, column); });
        const int pixels = pixelsIn(region.pixels);
        regions.push_back({{"grade", grades.at(std::to_underlying(gradeOf(region, basis.thresholds, overruled)))},
                           {"centre", {sum.x / pixels, sum.y / pixels}},
                           {"areaMm2", pixels * faf.picture().pixelSize.areaMm2()},
                           {"darkness", region.darkness},
                           {"doubtful", region.doubtful},
                           {"settledByOtherVisits", overruled}});
    }
    return regions;
}

Json lesionJson(const FafAnalysis& faf) {
    if (!faf.measurements()) {
        return {};
    }
    constexpr std::array sources{"proposed", "imported", "corrected"};
    const FafMeasurements& measured = *faf.measurements();
    constexpr std::array foveaSources{"person", "scan", "otherVisit", "picture"};
    const LesionBasis& basis = faf.lesion().basis;
    const Json thresholds{{"ddaf", basis.thresholds.ddaf}, {"qdaf", basis.thresholds.qdaf}};
    const auto areaOf = [&](const Runs& pixels) { return pixelsIn(pixels) * faf.picture().pixelSize.areaMm2(); };
    const std::optional<Point> fovea = faf.fovea();
    return {{"source", sources.at(static_cast<std::size_t>(faf.gradesAuthor()))},
            {"model", basis.model.empty() ? Json() : Json(basis.model)},
            {"thresholds", faf.gradesAuthor() == Author::Program ? thresholds : Json()},
            {"approved", faf.areGradesApproved()},
            {"ddaf", figuresJson(measured.ddaf)},
            {"qdaf", figuresJson(measured.qdaf)},
            {"daf", figuresJson(measured.daf)},
            {"fovea", measured.fovea ? Json(nameOf(*measured.fovea)) : Json()},
            {"foveaPixel", fovea ? Json{fovea->x, fovea->y} : Json()},
            {"foveaSource", fovea ? Json(foveaSources.at(std::to_underlying(*faf.foveaSource()))) : Json()},
            {"discPlacedByHand", faf.lesion().marks.disc.has_value()},
            {"etdrsCoverage", fieldsJson(measured.fieldCoverage)},
            {"flecksMm2", faf.reading() && !faf.reading()->refusal ? Json(areaOf(faf.reading()->flecks)) : Json()},
            {"unjudgedMm2", areaOf(basis.unseen)},
            {"doubtfulDdafMm2", faf.doubtfulDdafMm2()},
            {"regions", regionsJson(faf)}};
}

std::string registrationJsonOf(const FafAnalysis& faf) {
    const bool onLocalizer = faf.target() && faf.target()->kind != Target::Kind::RasterMap;
    const ScaleSource fixedScale = onLocalizer             ? faf.scan()->localizer->scaleSource
                                   : faf.scan() != nullptr ? faf.scan()->scaleSource
                                                           : ScaleSource::Unknown;
    const Target none{Target::Kind::RasterMap, {{}, faf.picture().pixelSize}};
    return registrationJson(
        *faf.registration(), faf.target() ? *faf.target() : none, faf.picture().pixelSize,
        {.approved = faf.isRegistrationApproved(),
         .estimated = fixedScale == ScaleSource::Nominal || faf.fundus().scaleSource == ScaleSource::Nominal,
         .simulated = faf.fundus().acquisition.simulated});
}

} // namespace

std::vector<Message> lesionCaveatsOf(const FafAnalysis& faf) {
    const LesionBasis& basis = faf.lesion().basis;
    if (!faf.grades()) {
        return basis.refusal ? std::vector{*basis.refusal} : std::vector<Message>();
    }
    std::vector<Message> caveats;
    if (faf.doubtfulDdafMm2() > 0) {
        caveats.push_back(Message("%1 mm² may or may not be DDAF; a grader should decide.",
                                  std::round(100 * faf.doubtfulDdafMm2()) / 100));
    }
    if (!basis.unseen.empty()) {
        caveats.push_back(Message("Part of the FAF is too dark to judge."));
    }
    if (!basis.thresholds.areOff() && !basis.model.empty()) {
        caveats.push_back(Message("Regions count as DDAF only from %1 % darkness, and as QDAF from %2 %.",
                                  100 * basis.thresholds.ddaf, 100 * basis.thresholds.qdaf));
    }
    if (faf.foveaSource() == FoveaSource::Picture) {
        caveats.push_back(Message("The fovea is estimated from the FAF alone, so the figures about it are less sure."));
    }
    return caveats;
}

std::vector<Message> fafCaveatsOf(const Analysis& analysis) {
    std::vector<Message> caveats;
    if (!analysis.fafAnalysis()) {
        if (analysis.faf()) {
            caveats.push_back(Message(
                "The FAF has no scale, so it is neither registered nor measured. Give the size of its pixels."));
        }
        return caveats;
    }
    const FafAnalysis& faf = *analysis.fafAnalysis();
    caveats = lesionCaveatsOf(faf);
    const Registration* registration = analysis.hasScan() ? faf.registration().get() : nullptr;
    if (registration != nullptr && !registration->ok()) {
        caveats.push_back(
            Message("The FAF is not registered to the scan, so no forecast uses it. %1", *registration->failure));
    } else if (registration != nullptr && !faf.isRegistrationApproved()) {
        caveats.push_back(Message("The FAF's registration has not been approved by a grader."));
        if (auto caveat = caveatOf(*registration, faf.target()->picture.pixelSize, faf.picture().pixelSize)) {
            caveats.push_back(std::move(*caveat));
        }
    }
    if (faf.grades() && !faf.areGradesApproved() && faf.gradesAuthor() != Author::File) {
        caveats.push_back(Message("The FAF's lesion has not been approved by a grader."));
    }
    if (!faf.isOfSameVisit()) {
        caveats.push_back(
            Message("The FAF was taken %1 days from the scan, so no forecast uses it.", std::abs(*faf.daysFromScan())));
    }
    return caveats;
}

Message unknownOrder() {
    return Message("The file does not say which B-scan is superior, so superior and inferior may be swapped, and those "
                   "ETDRS fields are left empty.");
}

std::string fafJson(const Analysis& analysis) {
    if (!analysis.faf()) {
        return Json().dump();
    }
    const Fundus& fundus = *analysis.faf();
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    const bool tried = faf != nullptr && analysis.hasScan() && faf->registration();
    Json caveats = Json::array();
    for (const Message& caveat : fafCaveatsOf(analysis)) {
        caveats.push_back(caveat.text());
    }
    return Json{
        {"acquired", iso8601OrNull(fundus.acquisition.acquired)},
        {"shape", {fundus.grey.rows(), fundus.grey.columns()}},
        {"spacingUm", fundus.pixelSize ? Json{fundus.pixelSize->xUm, fundus.pixelSize->yUm} : Json()},
        {"scaleSource", nameOf(fundus.scaleSource)},
        {"estimated", fundus.scaleSource == ScaleSource::Nominal},
        {"simulated", fundus.acquisition.simulated},
        {"registration", tried ? Json::parse(registrationJsonOf(*faf)) : Json()},
        {"lesion", faf != nullptr ? lesionJson(*faf) : Json()},
        {"reason", faf != nullptr && faf->lesion().basis.refusal ? Json(faf->lesion().basis.refusal->text()) : Json()},
        {"caveats", caveats}}
        .dump();
}

std::string lesionFileJson(const Analysis& analysis) {
    Json json{{"eye", nameOf(analysis.faf()->acquisition.eye)},
              {"status", analysis.fafAnalysis()->grades() ? "ok" : "withheld"}};
    json.update(Json::parse(fafJson(analysis)));
    if (const Json lesion = json["lesion"]; !lesion.is_null()) {
        json.update(lesion);
    }
    json.erase("lesion");
    json.erase("registration");
    return json.dump(2) + '\n';
}

std::vector<fs::path> fafFiles() {
    return {registrationFile, gradesFile, ddafFile};
}

void writeFafResults(const FafAnalysis& faf, const fs::path& folder) {
    if (faf.registration()) {
        streamWhole(folder / registrationFile, [&](std::ostream& stream) { stream << registrationJsonOf(faf); });
    }
    if (faf.grades()) {
        saveGrades(faf, folder / gradesFile);
    }
    if (faf.toEnFace() && faf.grades()) {
        const Scan& scan = *faf.scan();
        writeMap(folder / ddafFile, *faf.ddafOverScan(scan.bscanCount(), scan.ascans()),
                 scan.spacing.transform(&ScanSpacing::enFace), scan.acquisition.simulated);
    }
}

std::optional<Mask> outlineOnFaf(const FafAnalysis& faf, const Forecast& forecast) {
    return faf.fromScannedArea(forecast.mask.rows(), forecast.mask.columns()).transform([&](const Affine& toFaf) {
        return mostlySet(warped(asMap(forecast.mask), toFaf, faf.fundus().grey.rows(), faf.fundus().grey.columns()));
    });
}

FafAnalysis withLandmarksFrom(const FafAnalysis& faf, const fs::path& file) {
    if (!faf.target()) {
        throw InputError(file, Message("cannot be used: the scan has no localizer and is no raster with a scale."));
    }
    return faf.withLandmarks(withFixedFrame(readLandmarks(file, faf.picture()), faf.target()->toFrame.inverse()));
}

void saveLandmarks(const FafAnalysis& faf, const fs::path& file) {
    writeLandmarks(file, withFixedFrame(faf.registration()->landmarks, faf.target()->toFrame));
}

FafAnalysis withGradesFrom(const FafAnalysis& faf, const fs::path& file) {
    const GreyImage picture = readPicture(file);
    const GreyImage& grey = faf.fundus().grey;
    return faf.withGrades(naming(file, [&] { return gradesOfPicture(picture, grey.rows(), grey.columns()); }),
                          Author::File);
}

void saveGrades(const FafAnalysis& faf, const fs::path& file) {
    writePng(file, pictureOfGrades(*faf.grades()), faf.fundus().acquisition.simulated);
}

} // namespace retinacast

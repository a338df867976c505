#include "formats/E2eFacts.h"

#include "formats/Heidelberg.h"
#include "formats/ModalityWords.h"
#include "formats/StoredScan.h"

#include <set>

namespace retinacast::formats::e2e {
namespace {

constexpr std::uint64_t mostBytes = 4096;

std::vector<Bytes> payloads(const Database& database, const SeriesKey& key, std::initializer_list<Type> types) {
    std::vector<Bytes> found;
    if (const auto records = database.find(key); records != database.end()) {
        for (const Record& record : records->second) {
            if (std::ranges::contains(types, record.type)) {
                found.push_back(record.read(mostBytes));
            }
        }
    }
    return found;
}

Patient patientOf(const Bytes& record) {
    const auto birth = fromOleDate(record.atOrZero<double>(93));
    return {record.text(102, 21), fullName(record.text(0, 31), record.text(31, 51)),
            birth ? std::optional(birth->date) : std::nullopt};
}

Modality modalityOfCode(std::uint32_t code) {
    if (code == 10 || code == 17 || code == 47) {
        return Modality::Faf;
    }
    if (code == 6 || code == 33) {
        return Modality::Infrared;
    }
    constexpr std::array<std::uint32_t, 16> others{2, 3, 4, 5, 18, 27, 28, 34, 36, 37, 39, 40, 42, 43, 44, 48};
    return std::ranges::contains(others, code) ? Modality::Other : Modality::Unknown;
}

/// A list of UTF-16 names, of which only the plain letters matter.
Modality modalityOfNames(const Bytes& record) {
    std::string names;
    for (std::size_t at = 8; record.holds(at, 2); at += 2) {
        const auto letter = record.at<std::uint16_t>(at);
        names += letter < 128 ? static_cast<char>(letter) : ' ';
    }
    return meaningOfWords(names).modality;
}

void learnSeries(SeriesFacts& facts, const Bytes& record) {
    const auto type = record.atOrZero<std::uint32_t>(0);
    const std::uint32_t kind = type > 700 ? type % 50 : 0; // angiography and other lenses add multiples of 50
    if (kind == 2 || kind == 3) {
        facts.pattern = ScanPattern::Raster;
    } else if (kind == 4 || kind == 7) {
        facts.pattern = ScanPattern::Radial;
    }
    constexpr std::array<std::uint32_t, 4> anteriorStructures{6, 10, 11, 13};
    facts.anterior = type / 100 == 8 || std::ranges::contains(anteriorStructures, record.atOrZero<std::uint32_t>(15));
    facts.wideLens = type / 100 == 9;
    facts.modalities = {modalityOfCode(record.atOrZero<std::uint32_t>(4)),
                        modalityOfCode(record.atOrZero<std::uint32_t>(8))};
}

Eye eyeOf(const Database& database, const SeriesKey& key, const std::filesystem::path& file, FileWarnings& warnings) {
    std::set<Eye> eyes;
    for (const auto& [type, offset] : std::initializer_list<std::pair<Type, std::size_t>>{
             {Type::Series, 14}, {Type::NewerSeries, 14}, {Type::FundusSettings, 2}, {Type::SeriesEye, 4}}) {
        for (const Bytes& record : payloads(database, key, {type})) {
            eyes.insert(eyeNamed(record.text(offset, 1)));
        }
    }
    return statedEye(eyes, file, warnings);
}

/// What the camera was set to, or else what was entered for this eye at the visit.
std::optional<double> cornealRadiusMmOf(const Database& database, const SeriesKey& key, Eye eye) {
    std::optional<double> radiusMm;
    const auto take = [&](double stated) { radiusMm = within(stated, 5, 12) ? stated : radiusMm; };
    for (const Bytes& measures : payloads(database, {key.patient, key.visit}, {Type::EyeMeasures})) {
        take(eye != Eye::Unknown && eyeNamed(measures.text(0, 1)) == eye ? measures.atOrZero<double>(17) : 0);
    }
    // Each picture has such a record, and one is enough.
    const Records& records = database.at(key);
    if (const auto camera = std::ranges::find_last(records, Type::Camera, &Record::type); !camera.empty()) {
        take(camera.front().read(mostBytes).atOrZero<double>(457));
    }
    return radiusMm;
}

Bytes settingsOf(const SeriesFacts& facts, std::int32_t slice) {
    const auto found = slice < 0 ? facts.fundusSettings.begin() : facts.fundusSettings.find(slice);
    return found == facts.fundusSettings.end() ? Bytes() : found->second;
}

} // namespace

double SeriesFacts::fieldDegrees(std::int32_t slice) const {
    const auto degrees = settingsOf(*this, slice).atOrZero<std::uint16_t>(24);
    return degrees <= 200 ? degrees : 0;
}

Acquisition SeriesFacts::ofPicture(std::int32_t slice) const {
    return takenAt(settingsOf(*this, slice).atOrZero<std::uint64_t>(4));
}

Acquisition SeriesFacts::takenAt(std::uint64_t fileTime) const {
    Acquisition result = acquisition;
    result.acquired = clinicTime(fromFileTime(fileTime), acquisition.acquired);
    return result;
}

AngularScale SeriesFacts::scaleAt(double focusDioptres) const {
    const bool focused = within(focusDioptres, -30, 30) && std::abs(focusDioptres) > 1e-9;
    if (!focused && !cornealRadiusMm) {
        return {};
    }
    constexpr double usualRadiusMm = 7.7;
    const double power =
        17.21 / cornealRadiusMm.value_or(usualRadiusMm) + 1.247 + (focused ? focusDioptres / 17.455 : 0);
    // The formula is known to be the device's only for the 30° lens, and a follow-up keeps its baseline's scale.
    const bool exact = focused && cornealRadiusMm && !wideLens && fieldDegrees(-1) <= 35 && !followUp;
    return {1023.02 / power, exact ? ScaleSource::Device : ScaleSource::Nominal};
}

SeriesFacts factsOf(const Database& database, const SeriesKey& key, const std::filesystem::path& file,
                    FileWarnings& warnings) {
    SeriesFacts facts;
    const std::vector<Bytes> patients = payloads(database, {key.patient}, {Type::Patient});
    if (patients.empty()) {
        warnings.push_back({file, Message("has a series without a patient record.")});
    } else {
        facts.acquisition.patient = patientOf(patients.back());
    }
    for (const Bytes& visit : payloads(database, {key.patient, key.visit}, {Type::Visit, Type::NewerVisit})) {
        if (const auto date = fromOleDate(visit.atOrZero<double>(6))) {
            facts.acquisition.acquired = date;
        }
    }
    facts.acquisition.eye = eyeOf(database, key, file, warnings);
    for (const Bytes& record : payloads(database, key, {Type::Series, Type::NewerSeries})) {
        learnSeries(facts, record);
    }
    facts.cornealRadiusMm = cornealRadiusMmOf(database, key, facts.acquisition.eye);
    facts.followUp = std::ranges::contains(database.at(key), Type::Baseline, &Record::type);
    for (const Record& record : database.at(key)) {
        if (record.type == Type::FundusSettings && record.channel <= 0) {
            facts.fundusSettings[record.slice] = record.read(mostBytes);
        } else if (record.type == Type::FirstModality || record.type == Type::SecondModality) {
            Modality& modality = facts.modalities[record.type == Type::FirstModality ? 0 : 1];
            modality = modality == Modality::Unknown ? modalityOfNames(record.read(mostBytes)) : modality;
        }
    }
    return facts;
}

} // namespace retinacast::formats::e2e

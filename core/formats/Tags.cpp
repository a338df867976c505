#include "formats/Tags.h"

#include "formats/Values.h"

#include <zlib.h>

#include <format>

namespace retinacast::formats {
namespace {

constexpr const char* prefix = "retinacast-";

/// The one of `values` with this name, or else the first.
template <class T>
T named(const std::string& name, std::initializer_list<T> values) {
    const auto found = std::ranges::find(values, name, [](T value) { return nameOf(value); });
    return found == values.end() ? *values.begin() : *found;
}

std::string checksumOf(const Scan& scan) {
    uLong checksum = 0;
    for (const BScan& bscan : scan.bscans) {
        checksum = crc32_z(checksum, bscan.grey.values().data(), bscan.grey.values().size());
    }
    return std::format("{:08x}", checksum);
}

} // namespace

Tags Tags::ofResult(bool simulated) {
    Tags tags;
    tags.set("content", "result");
    tags.setSimulated(simulated);
    return tags;
}

Tags Tags::ofLayers(const Scan& scan, std::optional<Point> fovea) {
    Tags tags = ofResult(scan.acquisition.simulated);
    tags.set("scan-crc32", checksumOf(scan));
    if (fovea) {
        tags.set("fovea", std::format("{} {}", fovea->x, fovea->y));
    }
    return tags;
}

Tags Tags::of(const Scan& scan) {
    Tags tags;
    tags.set("content", "volume");
    tags.set(scan.acquisition);
    tags.set("pattern", nameOf(scan.pattern));
    tags.set("scale-source", nameOf(scan.scaleSource));
    tags.set("first-scan", scan.orderAssumed ? "superior, assumed" : "superior");
    std::string absent;
    for (int index = 0; index < scan.bscanCount(); ++index) {
        if (scan.bscan(index).isAbsent()) {
            absent += (absent.empty() ? "" : " ") + std::to_string(index);
        }
    }
    tags.set("absent-bscans", absent);
    return tags;
}

Tags Tags::of(const Fundus& fundus) {
    Tags tags;
    tags.set("content", "fundus");
    tags.set(fundus.acquisition);
    tags.set("modality", nameOf(fundus.modality));
    tags.set("scale-source", nameOf(fundus.scaleSource));
    if (fundus.pixelSize) {
        tags.set("pixel-um", std::format("{} {}", fundus.pixelSize->xUm, fundus.pixelSize->yUm));
    }
    return tags;
}

void Tags::setSimulated(bool simulated) {
    set("simulated", simulated ? "true" : "");
}

Acquisition Tags::acquisition() const {
    Acquisition acquisition;
    acquisition.eye = eyeNamed(get("eye"));
    acquisition.simulated = get("simulated") == "true";
    acquisition.patient.id = get("patient");
    if (const std::string date = get("date"); date.size() == 10) {
        acquisition.acquired =
            timestampOf(dateOf(numberIn(date.substr(0, 4)), numberIn(date.substr(5, 2)), numberIn(date.substr(8))));
    }
    return acquisition;
}

std::optional<Point> Tags::fovea() const {
    return pair("fovea");
}

bool Tags::nameAnotherScanThan(const Scan& scan) const {
    const std::string checksum = get("scan-crc32");
    return !checksum.empty() && checksum != checksumOf(scan);
}

std::vector<bool> Tags::absentBScans(int count) const {
    std::vector<bool> absent(static_cast<std::size_t>(count));
    const std::string list = get("absent-bscans");
    for (const std::string_view word : wordsIn(list)) {
        if (const double index = numberIn(word); index >= 0 && index < count) {
            absent[static_cast<std::size_t>(index)] = true;
        }
    }
    return absent;
}

void Tags::describe(StoredScan& scan) const {
    using enum ScanPattern;
    if (isVolume()) {
        scan.pattern = named(get("pattern"), {Other, Raster, Line, Circle, Radial});
        scan.order = get("first-scan") == "superior" ? StoredOrder::SuperiorFirst : StoredOrder::AssumedSuperiorFirst;
        scan.scaleSource = scaleSource();
    }
}

void Tags::describe(Series& fundus) const {
    using enum Modality;
    if (!isFundus()) {
        return;
    }
    fundus.modality = named(get("modality"), {Unknown, Faf, Infrared, Other});
    if (const auto size = pair("pixel-um"); size && !fundus.pixelSize) {
        fundus.pixelSize = plausiblePixelSize(size->x, size->y);
    }
    setPixelSize(fundus, fundus.pixelSize, scaleSource());
}

void Tags::set(const std::string& key, std::string_view value) {
    if (!value.empty()) {
        m_entries[prefix + key] = value;
    }
}

void Tags::set(const Acquisition& acquisition) {
    set("eye", nameOf(acquisition.eye));
    setSimulated(acquisition.simulated);
    if (acquisition.simulated) {
        std::string id = acquisition.patient.id;
        std::erase_if(id, [](unsigned char letter) { return letter < ' ' || letter == '\\'; });
        set("patient", id);
        set("date", acquisition.acquired ? iso8601(acquisition.acquired->date) : "");
    }
}

std::string Tags::get(const std::string& key) const {
    const auto found = m_entries.find(prefix + key);
    return found == m_entries.end() ? "" : found->second;
}

std::optional<Point> Tags::pair(const std::string& key) const {
    const std::string text = get(key);
    const std::vector<std::string_view> words = wordsIn(text);
    if (words.size() != 2) {
        return std::nullopt;
    }
    const Point point{numberIn(words[0]), numberIn(words[1])};
    return std::isfinite(length(point)) ? std::optional(point) : std::nullopt;
}

ScaleSource Tags::scaleSource() const {
    return named(get("scale-source"), {ScaleSource::User, ScaleSource::Device, ScaleSource::Nominal});
}

} // namespace retinacast::formats

#include "lesions/FafReading.h"

#include "faf/FafInput.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "lesions/LogOddsMap.h"
#include "registration/Filters.h"

namespace retinacast {
namespace {

// In log-odds.
constexpr float faintLevel = -1.4F; // 20 %
constexpr float sureLevel = 1.4F;
constexpr float refusingLevel = 0.9F;

constexpr double leastSureShare = 0.35;    // of all that may belong to a region, or it is doubtful
constexpr float palestDoubtfulDdaf = 0.2F; // paler is uneven light
constexpr double smallestQdafMm2 = 0.05;
constexpr double smallestDiscMm2 = 0.05;
constexpr double smallestUnseenMm2 = 0.25;

Map least(const Map& first, const Map& second) {
    return combined(first, second, [](float a, float b) { return std::min(a, b); });
}

/// The network was taught nothing outside the field. There the map takes its neighbours' highest value for one pixel,
/// so that a lesion which leaves the field reaches its very edge, and is known to be cut.
Map carriedToTheEdge(const Map& logOdds, const Map& field) {
    Map carried = logOdds;
    for (int row = 0; row < field.rows(); ++row) {
        for (int column = 0; column < field.columns(); ++column) {
            if (!std::isnan(field(row, column))) {
                continue;
            }
            float& value = carried(row, column) = noLevel;
            for (const auto& [down, across] : sideSteps) {
                if (field.contains(row + down, column + across) && !std::isnan(field(row + down, column + across))) {
                    value = std::max(value, logOdds(row + down, column + across));
                }
            }
        }
    }
    return carried;
}

Map likeMap(const Map& map, const Map& model) {
    return resized(map, model.rows(), model.columns());
}

/// The mean probability over a mask.
double meanOver(const Map& logOdds, const Mask& mask) {
    double sum = 0;
    forEachPixelOf(runsOf(mask), [&](int row, int column) { sum += probabilityOf(logOdds(row, column)); });
    return sum / countSet(mask);
}

/// `field` is missing outside the camera's, in the pixels of the coarser maps.
std::optional<Message> refusalOf(const FafEvidence& evidence, const Map& field, PixelSize size) {
    constexpr double middleUm = 2000;
    const Mask inField = knownIn(field);
    Mask middle = inField;
    const Point centre = fieldCentreOf(field);
    forEachPixelOf(runsOf(inField), [&](int row, int column) {
        middle(row, column) = distanceUm(centre, pixelAt(row, column), size) < middleUm ? 1 : 0;
    });
    if (countSet(middle) == 0 || evidence.dark > refusingLevel || meanOver(evidence.unseen, middle) > 0.5) {
        return Message("The picture is too dark or too noisy to be graded.");
    }
    if (evidence.foreign > refusingLevel) {
        return Message("The picture does not look like blue autofluorescence, so it is not graded.");
    }
    if (evidence.blurred > refusingLevel) {
        return Message("The picture is too blurred to be graded.");
    }
    return std::nullopt;
}

/// The middle of the strongest bell, if that holds enough of a whole one: less means that the fovea is out of view, or
/// could be anywhere.
std::optional<Point> foveaIn(const Map& logOdds, PixelSize size) {
    constexpr double reachUm = 800;
    const Map heat = transformed(logOdds, probabilityOf);
    const Map broad = smoothed(heat, 250 / size.xUm);
    const auto peak = static_cast<int>(std::ranges::max_element(broad.values()) - broad.values().begin());
    const Point near = pixelAt(peak / heat.columns(), peak % heat.columns());
    Point sum;
    double mass = 0;
    double weights = 0;
    for (int row = 0; row < heat.rows(); ++row) {
        for (int column = 0; column < heat.columns(); ++column) {
            if (const double own = heat(row, column); distanceUm(near, pixelAt(row, column), size) < reachUm) {
                sum = sum + pixelAt(row, column) * (own * own);
                weights += own * own;
                mass += own;
            }
        }
    }
    return mass * size.areaMm2() > 0.4 * FafEvidence::foveaBellMm2 ? std::optional(sum * (1 / weights)) : std::nullopt;
}

/// Each hull of all that may be a lesion gives its likely parts, or else one faint region.
std::vector<FafRegion> regionsOf(const LogOddsMap& field, Grade grade, double smallestMm2) {
    const std::vector<Runs> hulls = field.partsOver(faintLevel, smallestMm2);
    Grid<std::size_t> hullAt(field.logOdds().rows(), field.logOdds().columns());
    for (std::size_t index = 0; index < hulls.size(); ++index) {
        fill(hullAt, hulls[index], index);
    }
    std::vector<FafRegion> regions;
    std::vector<int> likelyPixels(hulls.size());
    const std::vector<Runs> likely = field.partsOver(0, smallestMm2);
    for (const Runs& part : likely) {
        likelyPixels[hullAt(part.front().row, part.front().first)] += pixelsIn(part);
    }
    for (const Runs& part : likely) {
        const std::size_t hull = hullAt(part.front().row, part.front().first);
        const double possible = 1.0 * pixelsIn(hulls[hull]) * pixelsIn(part) / likelyPixels[hull];
        regions.push_back({.grade = grade,
                           .pixels = field.onFaf(part),
                           .doubtful = field.countOver(part, sureLevel) < leastSureShare * possible});
    }
    for (std::size_t index = 0; grade == Grade::Ddaf && index < hulls.size(); ++index) {
        if (likelyPixels[index] == 0 && field.countOver(hulls[index], sureLevel) == 0) { // a sure one is a speck
            regions.push_back({.pixels = field.onFaf(hulls[index], faintLevel), .doubtful = true, .faint = true});
        }
    }
    std::erase_if(regions, [](const FafRegion& region) { return region.pixels.empty(); });
    return regions;
}

/// The log-odds of DDAF against the likelier of QDAF and healthy retina, so that the likeliest of the three wins.
Map atrophyOf(const FafEvidence& evidence) {
    return combined(evidence.ddaf, likeMap(evidence.qdaf, evidence.ddaf), [](float ddaf, float qdaf) {
        const float other = probabilityOf(-ddaf);
        const float qdafShare = std::min(probabilityOf(qdaf) / std::max(other, 1e-6F), 1.0F);
        return ddaf - std::log(std::max(qdafShare, 1 - qdafShare));
    });
}

/// QDAF, and the DDAF that it borders on, so that no gap is left between the two.
Map dimmingOf(const FafEvidence& evidence) {
    return combined(evidence.qdaf, likeMap(evidence.ddaf, evidence.qdaf), [](float qdaf, float ddaf) {
        const float either = std::min(probabilityOf(qdaf) + (qdaf > faintLevel ? probabilityOf(ddaf) : 0), 0.999F);
        return std::max(std::log(either / (1 - either)), noLevel);
    });
}

DarknessScale scaleOf(const FafEvidence& evidence, const Picture& shown, const Map& retina) {
    const Map lesion =
        combined(evidence.ddaf, likeMap(evidence.qdaf, retina), [](float a, float b) { return std::max(a, b); });
    const Mask healthy = where(retina, lesion, [](float seen, float dark) { return seen > 0 && dark < 0; });
    const Mask disc = where(likeMap(evidence.disc, retina), [](float logOdds) { return logOdds > 0; });
    const bool hasEnough = countSet(healthy) > countSet(knownIn(shown.grey)) / 20;
    return darknessScaleOf(shown, hasEnough ? healthy : knownIn(shown.grey), disc);
}

void measureDarkness(FafReading& reading, const Picture& faf) {
    Mask ddaf(reading.rows, reading.columns);
    for (FafRegion& region : reading.regions) { // DDAF comes first
        Runs own;
        forEachPixelOf(region.pixels, [&](int row, int column) {
            if (ddaf(row, column) == 0) {
                append(own, row, column);
            }
        });
        region.darkness = reading.scale.darknessOf(faf.grey, own);
        if (region.grade == Grade::Ddaf && !region.faint) {
            fill(ddaf, own, std::uint8_t{1});
        }
    }
}

} // namespace

FafReading readingOf(const Picture& faf, const FafEvidence& evidence, std::string model) {
    const auto sizeOf = [&](const Map& map) {
        return PixelSize{faf.pixelSize.xUm * faf.grey.columns() / map.columns(),
                         faf.pixelSize.yUm * faf.grey.rows() / map.rows()};
    };
    const Map field = likeMap(evidence.grey, evidence.unseen);
    const auto inField = [&](const Map& logOdds) { return carriedToTheEdge(logOdds, field); };
    // Nothing is a lesion on the disc, or where there is too little light.
    const Map retina = combined(evidence.disc, evidence.unseen, [](float a, float b) { return -std::max(a, b); });
    const Map fineRetina = likeMap(inField(retina), evidence.ddaf);
    FafReading reading;
    reading.model = std::move(model);
    reading.rows = faf.grey.rows();
    reading.columns = faf.grey.columns();
    reading.scale = scaleOf(evidence, {evidence.grey, sizeOf(evidence.grey)}, fineRetina);
    reading.refusal = refusalOf(evidence, field, sizeOf(field));
    if (reading.refusal) {
        return reading;
    }
    LogOddsMap ddaf(carriedToTheEdge(least(atrophyOf(evidence), fineRetina), evidence.grey), faf);
    ddaf.fillPinholes();
    reading.regions = regionsOf(ddaf, Grade::Ddaf, smallestLesionMm2);
    LogOddsMap qdaf(inField(least(dimmingOf(evidence), retina)), faf);
    qdaf.fillDarkHoles(field);
    reading.regions.append_range(regionsOf(qdaf, Grade::Qdaf, smallestQdafMm2));
    measureDarkness(reading, faf);
    std::erase_if(reading.regions, [](const FafRegion& region) {
        return std::isnan(region.darkness) || (region.isDoubtfulDdaf() && region.darkness < palestDoubtfulDdaf);
    });
    reading.flecks = LogOddsMap(inField(least(evidence.flecks, retina)), faf).allOnFaf(0);
    reading.disc = LogOddsMap(inField(evidence.disc), faf).allOnFaf(smallestDiscMm2);
    reading.unseen = LogOddsMap(inField(evidence.unseen), faf).allOnFaf(smallestUnseenMm2);
    reading.fovea =
        foveaIn(inField(evidence.fovea), sizeOf(field))
            .transform(rescaling(1.0 * reading.columns / field.columns(), 1.0 * reading.rows / field.rows()));
    return reading;
}

FafReading withDiscAt(FafReading reading, const Picture& faf, PlacedDisc disc) {
    Grades circle(reading.rows, reading.columns);
    paintStroke(circle, disc.centre, disc.centre, distanceUm(disc.centre, disc.rim, faf.pixelSize), faf.pixelSize,
                Grade::Ddaf);
    const Mask field = knownIn(faf.grey);
    const Mask placed = where(atLeast(circle, Grade::Ddaf), field, std::logical_and());
    Mask healthy = where(field, placed, std::greater());
    for (const FafRegion& region : reading.regions) {
        fill(healthy, region.pixels, std::uint8_t{0});
    }
    fill(healthy, reading.unseen, std::uint8_t{0});
    fill(healthy, reading.disc, std::uint8_t{0}); // what was taken for the disc is dark, whatever it is
    reading.disc = runsOf(placed);

    const double shrunk = std::min(1.0, faf.pixelSize.xUm / fafPixelUm); // so that noise darkens the vessels alike
    const Map grey =
        resized(faf.grey, static_cast<int>(reading.rows * shrunk), static_cast<int>(reading.columns * shrunk));
    const auto onGrey = [&](const Mask& mask) { return mostlySet(likeMap(asMap(mask), grey)); };
    reading.scale = darknessScaleOf({grey, {faf.pixelSize.xUm / shrunk, faf.pixelSize.yUm / shrunk}},
                                    onGrey(countSet(healthy) > countSet(field) / 20 ? healthy : field), onGrey(placed));
    measureDarkness(reading, faf);
    return reading;
}

} // namespace retinacast

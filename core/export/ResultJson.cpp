#include "export/ResultFiles.h"
#include "formats/Json.h"
#include "layers/Doubt.h"
#include "workflow/FafResults.h"
#include "workflow/ForecastRate.h"
#include "workflow/Headline.h"

#include <set>

namespace retinacast {
namespace {

Json scanJson(const Scan& scan) {
    const std::optional<ScanSpacing>& spacing = scan.spacing;
    return {{"acquired", iso8601OrNull(scan.acquisition.acquired)},
            {"shape", {scan.bscanCount(), scan.rows(), scan.ascans()}},
            {"spacingUm", spacing ? Json{spacing->axialUm, spacing->lateralUm, spacing->betweenUm} : Json()},
            {"scaleSource", nameOf(scan.scaleSource)},
            {"orderAssumed", scan.orderAssumed}};
}

Json layersJson(const Analysis& analysis) {
    if (!analysis.segmentation()) {
        return {};
    }
    constexpr std::array sources{"network", "given", "corrected"};
    const Segmentation& segmentation = *analysis.segmentation();
    Json doubtful = Json::array();
    for (const DoubtfulBScan& entry : rankByDoubt(segmentation)) {
        doubtful.push_back({{"bscan", entry.bscan}, {"doubt", entry.doubt}});
    }
    const std::optional<Point>& fovea = segmentation.fovea;
    return {{"source", sources.at(std::to_underlying(analysis.linesAuthor()))},
            {"fovea", fovea ? Json{{"bscan", fovea->y}, {"ascan", fovea->x}} : Json()},
            {"doubtfulBScans", doubtful}};
}

Json measurementsJson(const Analysis& analysis) {
    if (!analysis.measurements()) {
        return {};
    }
    const OctLesions& lesions = *analysis.measurements();
    Json json;
    const auto add = [&](const std::string& band, const BandLoss& loss) {
        json[band + "LossMm2"] = orNull(loss.areaMm2);
        json[band + "LossIsLowerBound"] = loss.lowerBound;
        json[band + "Coverage"] = loss.coverage;
        json[band + "LossMask"] = band + "-loss.nrrd";
    };
    add("ez", lesions.ezLoss);
    add("rpe", lesions.rpeLoss);
    json["estimated"] = lesions.estimated;
    json["status"] = lesions.withheld ? "withheld" : "ok";
    json["reason"] = orNull(lesions.withheld.transform(&Message::text));
    return json;
}

Json thicknessJson(const Thickness& thickness) {
    const auto fieldsJson = [](const FieldsUm& fields) {
        Json json;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            json[std::string(etdrsFieldNames[field])] = orNull(fields[field]);
        }
        return json;
    };
    return {{"centralSubfieldUm", orNull(thickness.retinaUm.front())},
            {"retinaUm", fieldsJson(thickness.retinaUm)},
            {"outerRetinaUm", fieldsJson(thickness.outerRetinaUm)}};
}

Json projectionJson(const Analysis& analysis, const Prognosed& prognosis) {
    std::set<int> horizons(prognosisMonths.begin(), prognosisMonths.end());
    for (const Forecast& forecast : freshForecasts(analysis)) {
        horizons.insert(forecast.card.months);
    }
    Json areas = Json::array();
    if (!prognosis) {
        for (const int months : horizons) {
            areas.push_back({{"months", months}, {"areaMm2", nullptr}, {"rangeMm2", nullptr}, {"isLowerBound", false}});
        }
        return {{"rootGrowthMmPerYear", publishedRootGrowthMmPerYear},
                {"areas", areas},
                {"reason", prognosis.error().text()}};
    }
    for (const int months : horizons) {
        const Prediction area = prognosis->areaMm2After(months);
        areas.push_back({{"months", months},
                         {"areaMm2", area.expected},
                         {"rangeMm2", {area.interval.low, area.interval.high}},
                         {"isLowerBound", prognosis->start.area.lowerBound}});
    }
    const auto foveaJson = [](const FoveaOutlook& fovea) { // an infinite time is written as null
        return Json{{"distanceUm", fovea.distanceUm},
                    {"rangeMonths", {fovea.months.interval.low, fovea.months.interval.high}}};
    };
    return {{"rootGrowthMmPerYear", prognosis->rootMmPerYear().expected},
            {"areas", areas},
            {"reason", nullptr},
            {"measure", nameOf(prognosis->measure)},
            {"fromMm2", prognosis->start.area.number},
            {"estimated", prognosis->estimated},
            {"visits", prognosis->visits},
            {"fellowVisits", prognosis->fellowVisits},
            {"population", prognosis->course.population.isPublished() ? "published" : "centre"},
            {"edgeMmPerYear", orNull(prognosis->edgeMmPerYear)},
            {"fovea", orNull(prognosis->fovea.transform(foveaJson))}};
}

Json rangeJson(const std::optional<Range>& range) {
    return range ? Json{range->low, range->high} : Json();
}

Json rateJson(const ForecastRate& rate) {
    return {{"rootMmPerYear", rate.rootMmPerYear},
            {"range", rangeJson(rate.range)},
            {"pace", nameOf(paceOf(rate.rootMmPerYear))},
            {"from", rate.fromFaf ? "ddaf" : "rpe-loss"}};
}

Json forecastJson(const Forecast& forecast, const Analysis& analysis) {
    const ModelCard& card = forecast.card;
    Json json{{"months", card.months},
              {"status", forecast.withheld ? "withheld" : "ok"},
              {"reason", forecast.withheld ? Json(forecast.withheld->text()) : Json()},
              {"areaMm2", nullptr},
              {"trainedOn", nameOf(card.trainedOn)},
              {"testedOn", card.validation ? Json(nameOf(card.validation->testedOn)) : Json()},
              {"slab", nameOf(card.slab)},
              {"contributionsMm2", Json::object()}};
    if (forecast.withheld) {
        return json;
    }
    json["areaMm2"] = forecast.areaMm2;
    for (const Contribution& contribution : forecast.contributions) {
        json["contributionsMm2"][contribution.member] = contribution.areaMm2;
    }
    const PredictedGrowth growth = predictedGrowthOf(analysis, forecast);
    json["newAtrophyMm2"] = growth.areaMm2;
    for (const Contribution& share : growth.shares) {
        json["growthSharesMm2"][share.member] = share.areaMm2;
    }
    json["areaRangeMm2"] = rangeJson(forecast.areaRangeMm2);
    json["growth"] = orNull(rateOf(analysis, forecast).transform(rateJson));
    json["isLowerBound"] = forecast.lowerBound;
    json["estimated"] = analysis.scan().scaleSource == ScaleSource::Nominal;
    json["centralWindowOnly"] = forecast.frame.isWindow();
    json["threshold"] = analysis.outlineSettings().threshold;
    for (const MemberOutput& member : forecast.members) {
        json["members"].push_back(member.name);
    }
    return json;
}

} // namespace

std::string resultJson(const Analysis& analysis, const Prognosed& prognosis) {
    Json forecasts = Json::array();
    for (const Forecast& forecast : freshForecasts(analysis)) {
        forecasts.push_back(forecastJson(forecast, analysis));
    }
    const Json json{{"version", RETINACAST_VERSION},
                    {"eye", nameOf(analysis.scan().acquisition.eye)},
                    {"simulated", analysis.scan().acquisition.simulated},
                    {"scan", scanJson(analysis.scan())},
                    {"layers", layersJson(analysis)},
                    {"whyFieldsAreEmpty", analysis.isOrderKnown() ? Json() : Json(unknownOrder().text())},
                    {"measurements", measurementsJson(analysis)},
                    {"thickness", orNull(analysis.thickness().transform(thicknessJson))},
                    {"faf", Json::parse(fafJson(analysis))},
                    {"headline", ensembleLeads(analysis) ? "forecasts" : "projection"},
                    {"projection", projectionJson(analysis, prognosis)},
                    {"forecasts", forecasts}};
    return textOf(json);
}

} // namespace retinacast

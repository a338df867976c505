#include "cli/ReadingOptions.h"
#include "cli/Terminal.h"
#include "formats/Json.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

std::vector<double> spacingOf(const Series& series) {
    if (series.spacing) {
        return {series.spacing->axialUm, series.spacing->lateralUm, series.spacing->betweenUm};
    }
    return series.pixelSize ? std::vector{series.pixelSize->xUm, series.pixelSize->yUm} : std::vector<double>();
}

Json toJson(const Series& series) {
    const auto& [patient, eye, acquired, simulated] = series.acquisition;
    const bool isScan = series.kind == SeriesKind::Oct;
    const std::vector<double> spacing = spacingOf(series);
    Json json{
        {"kind", isScan ? "oct" : "fundus"},
        {"modality", nameOf(series.modality)},
        {"eye", nameOf(eye)},
        {"acquired", iso8601OrNull(acquired)},
        {"patient", {{"id", patient.id}, {"name", patient.name}, {"birthDate", iso8601OrNull(patient.birthDate)}}},
        {"shape", series.shape()},
        {"spacingUm", spacing.empty() ? Json() : Json(spacing)},
        {"scaleSource", nameOf(series.scaleSource)},
        {"simulated", simulated},
        {"format", series.format},
        {"file", Message("%1", series.shownSource()).text()}};
    if (isScan) {
        json["pattern"] = nameOf(series.pattern);
        json["orderKnown"] = !series.orderUnknown;
    } else {
        json["localizer"] = series.isLocalizer;
    }
    return json;
}

void printJson(const Listing& listing) {
    Json json{{"series", Json::array()}, {"warnings", Json::array()}};
    for (const Series& series : listing.series) {
        json["series"].push_back(toJson(series));
    }
    for (const FileWarning& warning : listing.warnings) {
        json["warnings"].push_back(warning.text());
    }
    std::cout << textOf(json);
}

template <class T>
std::string product(const std::vector<T>& factors) {
    std::string text;
    for (const T factor : factors) {
        text += Message(text.empty() ? "%1" : " × %1", factor).text();
    }
    return text;
}

void printSeries(std::size_t index, const Series& series) {
    const auto& [patient, eye, acquired, simulated] = series.acquisition;
    const auto line = [](std::string_view label, const std::string& value) {
        std::cout << std::format("   {:<11}{}\n", label, value.empty() ? "unknown" : withoutControls(value));
    };
    const std::string title =
        series.kind == SeriesKind::Oct
            ? std::format("OCT scan, {}", nameOf(series.pattern))
            : std::format("{}, modality {}", series.isLocalizer ? "Localizer" : "Picture", nameOf(series.modality));
    std::cout << std::format("{}  {}{}\n", index, title, simulated ? ", simulated" : "");
    line("file", Message("%1 (%2)", series.shownSource(), series.format).text());
    line("patient",
         patient.id.empty() || patient.name.empty() ? patient.id + patient.name : patient.id + ", " + patient.name);
    line("born", patient.birthDate ? iso8601(*patient.birthDate) : "");
    line("eye", std::string(nameOf(eye)));
    line("acquired", acquired ? iso8601(*acquired) : "");
    line("shape", product(series.shape()));
    const std::vector<double> spacing = spacingOf(series);
    line("spacing", spacing.empty() ? "" : std::format("{} µm ({})", product(spacing), nameOf(series.scaleSource)));
    if (series.orderUnknown) {
        line("first scan", "");
    }
}

struct Info {
    std::filesystem::path file;
    bool json = false;

    void describe(Options& options) {
        options.add("FILE", file, "A file or a folder").required();
        options.flag("--json", json, "Print JSON");
    }

    void run() const {
        ProgressLine line("Looking");
        const Listing listing = listSeries(file, line.progress());
        line.wipe();
        if (json) {
            printJson(listing);
            return;
        }
        for (std::size_t index = 0; index < listing.series.size(); ++index) {
            printSeries(index, listing.series[index]);
        }
        warn(listing.warnings);
    }
};

} // namespace

void addInfoCommand(CommandLine& commands) {
    commands.add<Info>("info", "List the scans and fundus pictures in a file or folder");
}

} // namespace retinacast

#include "base/Message.h"
#include "forecast/Example.h"
#include "image/Pixelwise.h"
#include "learning/ModelFile.h"

#include <ATen/ops/empty.h>
#include <nlohmann/json.hpp>

namespace retinacast {
namespace {

constexpr float storedMissing = std::numeric_limits<float>::max(); // a model file holds only finite numbers

/// Calls `visit(name, map)` for each of an example's maps.
template <class AnExample, class Visit>
void forEachMap(AnExample& example, Visit visit) {
    for (const Feature feature : allFeatures) {
        visit(std::string(nameOf(feature)), example.maps.maps[feature]);
    }
    visit("baseline", example.baseline);
    visit("outcome", example.outcome);
    visit("prognosis", example.prognosis);
}

std::string prefixOf(std::size_t index) {
    return std::to_string(index) + '.';
}

Example exampleOf(const nlohmann::json& entry, const NamedTensors& tensors, const std::string& prefix) {
    Example example;
    entry.at("patient").get_to(example.patient);
    entry.at("scan").get_to(example.scanFingerprint);
    entry.at("simulated").get_to(example.simulated);
    example.maps.eye = entry.at("eye") == "OD" ? Eye::Right : Eye::Left;
    example.maps.frame = {entry.at("widthMm").get<double>(), entry.at("heightMm").get<double>()};
    const auto load = [&](const std::string& name, Map& map) {
        if (const auto found = tensors.find(prefix + name); found != tensors.end()) {
            const at::Tensor tensor = found->second.view({framePixels, framePixels});
            map = Map(framePixels, framePixels);
            const std::span stored(tensor.const_data_ptr<float>(), map.values().size());
            std::ranges::replace_copy(stored, map.values().begin(), storedMissing, missing);
        }
    };
    forEachMap(example, load);
    Map known;
    load("known", known);
    example.maps.known = mostlySet(known);
    return example;
}

} // namespace

void writeExampleFile(const std::filesystem::path& file, const std::string& note, const Examples& examples) {
    ModelFile contents;
    nlohmann::json entries = nlohmann::json::array();
    for (const Example* example : examples) {
        const auto store = [&](const std::string& name, const Map& map) {
            if (!map.empty()) {
                const at::Tensor tensor = at::empty({map.rows(), map.columns()}, at::kFloat);
                std::ranges::replace_copy_if(
                    map.values(), tensor.data_ptr<float>(), [](float value) { return std::isnan(value); },
                    storedMissing);
                contents.tensors[prefixOf(entries.size()) + name] = tensor;
            }
        };
        forEachMap(*example, store);
        store("known", asMap(example->maps.known));
        entries.push_back({{"patient", example->patient},
                           {"scan", example->scanFingerprint},
                           {"simulated", example->simulated},
                           {"eye", nameOf(example->maps.eye)},
                           {"widthMm", example->maps.frame.scanWidthMm},
                           {"heightMm", example->maps.frame.scanHeightMm}});
    }
    contents.card = nlohmann::json{{"format", 1}, {"kind", "examples"}, {"note", note}, {"examples", entries}}.dump();
    writeModelFile(file, contents);
}

ExampleFile readExampleFile(const std::filesystem::path& file) {
    const ModelFile contents = readModelFile(file);
    const auto unusable = [&] { return InputError(file, Message("does not hold training examples.")); };
    try {
        const nlohmann::json card = nlohmann::json::parse(contents.card);
        if (card.at("kind") != "examples" || card.at("format") != 1) {
            throw unusable();
        }
        ExampleFile result{card.at("note").get<std::string>(), {}};
        for (const nlohmann::json& entry : card.at("examples")) {
            result.examples.push_back(exampleOf(entry, contents.tensors, prefixOf(result.examples.size())));
            if (result.examples.back().maps.known.empty()) {
                throw unusable();
            }
        }
        return result;
    } catch (const nlohmann::json::exception&) {
        throw unusable();
    } catch (const c10::Error&) {
        throw unusable();
    }
}

} // namespace retinacast

#include "forecast/ModelCard.h"

#include "base/Message.h"

#include <nlohmann/json.hpp>

namespace retinacast {
namespace {

using nlohmann::json;

/// Reads a card's fields, and names the one that is wrong.
class CardReader {
public:
    CardReader(const std::string& text, std::filesystem::path file)
        : m_card(json::parse(text, nullptr, false)), m_file(std::move(file)) {
        if (!m_card.is_object()) {
            throw InputError(m_file, Message("has a card that is not a JSON object."));
        }
    }

    /// `path` is the field's keys with slashes between them.
    bool has(const std::string& path) const {
        const json::json_pointer pointer("/" + path);
        return m_card.contains(pointer) && !m_card.at(pointer).is_null();
    }

    template <class T>
    T get(const std::string& path) const {
        try {
            return m_card.at(json::json_pointer("/" + path)).get<T>();
        } catch (const json::exception&) {
            throw wrong(path);
        }
    }

    int whole(const std::string& path, int lowest, int highest) const {
        const auto number = get<double>(path);
        if (number < lowest || number > highest || number != std::floor(number)) {
            throw InputError(
                m_file, Message("has a card whose \"%1\" is not a whole number from %2 to %3.", path, lowest, highest));
        }
        return static_cast<int>(number);
    }

    std::optional<Range> range(const std::string& path) const {
        if (!has(path)) {
            return std::nullopt;
        }
        const auto [low, high] = get<std::pair<double, double>>(path);
        return Range{low, high};
    }

    DataOrigin origin(const std::string& path) const {
        for (const DataOrigin origin : {DataOrigin::Simulation, DataOrigin::Patients}) {
            if (get<std::string>(path) == nameOf(origin)) {
                return origin;
            }
        }
        throw wrong(path);
    }

    CohortSize size(const std::string& path) const {
        return {whole(path + "/patients", 0, 1'000'000'000), whole(path + "/eyes", 0, 1'000'000'000)};
    }

    InputError wrong(const std::string& path) const {
        return {m_file, Message("has a card without a usable \"%1\".", path)};
    }

private:
    json m_card;
    std::filesystem::path m_file;
};

std::vector<MemberCard> membersOf(const CardReader& reader, Slab slab, const std::filesystem::path& file) {
    std::vector<MemberCard> members;
    for (const std::string& name : reader.get<std::vector<std::string>>("features")) {
        const std::optional<Feature> feature = featureNamed(name);
        if (feature ? !std::ranges::contains(featuresOf(slab), *feature) : name != lesionMember) {
            throw InputError(file, Message("asks for the feature \"%1\", which %2 does not have.", name, nameOf(slab)));
        }
        if (std::ranges::contains(members, name, &MemberCard::name)) {
            throw InputError(file, Message("lists the feature \"%1\" twice.", name));
        }
        const auto [centre, scale] = reader.get<std::pair<double, double>>("normalization/" + name);
        if (!(scale > 0)) {
            throw reader.wrong("normalization/" + name);
        }
        members.push_back({name, centre, scale, reader.range("familiarMedians/" + name)});
    }
    if (std::ranges::all_of(members, [](const MemberCard& member) { return member.name == lesionMember; })) {
        throw reader.wrong("features");
    }
    return members;
}

int patientsBeatingPrognosis(const CardReader& reader) {
    const std::string test = "heldOut/ensembleAgainst/prognosis/absoluteAreaErrorMm2";
    const bool beats = reader.has(test + "/p") && reader.get<double>(test + "/p") < 0.05 &&
                       reader.get<double>(test + "/medianDifference") < 0;
    return beats ? reader.whole(test + "/patients", 0, reader.size("heldOut").patients) : 0;
}

Validation validationOf(const CardReader& reader) {
    // The figure that holds whether or not a visit has a FAF.
    const std::string fromOctAlone = "heldOut/methods/ensemble-without-faf-lesion";
    const std::string method = reader.has(fromOctAlone + "/dice/median") ? fromOctAlone : "heldOut/methods/ensemble";
    const auto median = [&](const std::string& score) {
        return reader.has(score + "/median") ? std::optional(reader.get<double>(score + "/median")) : std::nullopt;
    };
    return {.testedOn = reader.origin("heldOut/testedOn"),
            .size = reader.size("heldOut"),
            .medianDice = median(method + "/dice"),
            .medianGrowthDice = median(method + "/growthDice"),
            .uniformMedianGrowthDice = median("heldOut/methods/uniform-growth/growthDice"),
            .rootAreaErrorMm = reader.range("heldOut/rootAreaErrorMm"),
            .patientsBeatingPrognosis = patientsBeatingPrognosis(reader)};
}

} // namespace

std::string_view nameOf(DataOrigin origin) {
    return origin == DataOrigin::Patients ? "patients" : "simulation";
}

bool ModelCard::hasLesionMember() const {
    return std::ranges::contains(members, lesionMember, &MemberCard::name);
}

ModelCard parseCard(const std::string& json, const std::filesystem::path& file) {
    const CardReader reader(json, file);
    if (const int format = reader.whole("format", 1, 1'000'000); format != 1) {
        throw InputError(file, Message("has a card of format %1, which needs a newer Retinacast.", format));
    }
    if (const auto kind = reader.get<std::string>("kind"); kind != "ensemble") {
        throw InputError(file, Message("is a model of the kind \"%1\", not a forecast ensemble.", kind));
    }
    const std::optional<Slab> slab = slabNamed(reader.get<std::string>("slab"));
    if (!slab) {
        throw reader.wrong("slab");
    }
    ModelCard card;
    card.months = reader.whole("months", 1, longestHorizonMonths);
    card.slab = *slab;
    card.width = reader.whole("width", 1, largestWidth);
    card.members = membersOf(reader, *slab, file);
    card.trainedOn = reader.origin("trainedOn");
    if (reader.has("trainingCohort")) {
        card.trainingSize = reader.size("trainingCohort");
    }
    if (reader.has("trainingScans")) {
        card.trainingScans = reader.get<std::vector<std::string>>("trainingScans");
    }
    if (reader.has("heldOut")) {
        card.validation = validationOf(reader);
    }
    card.json = json;
    return card;
}

} // namespace retinacast

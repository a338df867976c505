#include "forecast/Batches.h"

#include "forecast/Statistics.h"

#include <random>

namespace retinacast {
namespace {

constexpr int cropPixels = 64;

class Chance {
public:
    Chance(std::uint64_t seed, int round) : m_engine(seed * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(round)) {}

    float between(float low, float high) {
        return std::lerp(low, high, static_cast<float>(m_engine() >> 40U) / 0x1p24F);
    }
    float around(float centre, float reach) { return between(centre - reach, centre + reach); }
    bool happens(float share) { return between(0, 1) < share; }
    int below(std::ptrdiff_t count) { return static_cast<int>(m_engine() % static_cast<std::uint64_t>(count)); }

    template <class T>
    void shuffle(std::vector<T>& values) {
        std::ranges::shuffle(values, m_engine);
    }

private:
    std::mt19937_64 m_engine;
};

/// One example in the frame and the network's view, not yet normalised.
struct Sample {
    std::vector<Map> maps;
    Map truth;
    Map baseline;
};

Sample sampleOf(const Example& example, const std::vector<MemberCard>& members) {
    Sample sample;
    for (const MemberCard& member : members) {
        sample.maps.push_back(throughTheMirror(mapFor(member, example.maps, &example.baseline), example.maps.eye));
    }
    const auto framed = [&](const Map& shares) {
        Map lesion = example.maps.frame.fromScannedArea(shares);
        std::ranges::transform(
            lesion.values(), example.maps.maps[Feature::Mean].values(), lesion.values().begin(),
            [](float share, float data) { return std::isnan(share + data) ? missing : std::round(share); });
        return throughTheMirror(std::move(lesion), example.maps.eye);
    };
    sample.truth = framed(example.outcome);
    sample.baseline = framed(example.baseline);
    return sample;
}

/// The top left corner of a crop: more often than not, of one that holds part of the lesion's border.
std::pair<int, int> cornerOf(const Map& truth, Chance& random) {
    constexpr int last = framePixels - cropPixels;
    std::vector<std::pair<int, int>> border;
    for (int row = 0; row < framePixels; ++row) {
        for (int column = 1; column < framePixels; ++column) {
            if (truth(row, column) + truth(row, column - 1) == 1) {
                border.emplace_back(row, column);
            }
        }
    }
    if (border.empty() || random.happens(0.4F)) {
        // Drawn past the limits, or the frame's edges would hardly ever be seen.
        const auto place = [&] { return std::clamp(random.below(last + 32) - 16, 0, last); };
        return {place(), place()};
    }
    const auto [row, column] = border[static_cast<std::size_t>(random.below(std::ssize(border)))];
    const auto place = [&](int at) { return std::clamp(at - cropPixels / 4 - random.below(cropPixels / 2), 0, last); };
    return {place(row), place(column)};
}

void cropAndFlip(Sample& sample, Chance& random) {
    const auto [top, left] = cornerOf(sample.truth, random);
    const bool upsideDown = random.happens(0.5F);
    const bool mirrored = random.happens(0.5F);
    const auto crop = [&](Map& map) {
        Map part(cropPixels, cropPixels);
        for (int row = 0; row < cropPixels; ++row) {
            std::copy_n(&map(top + (upsideDown ? cropPixels - 1 - row : row), left), cropPixels, &part(row, 0));
        }
        map = mirrored ? mirroredLeftRight(std::move(part)) : std::move(part);
    };
    std::ranges::for_each(sample.maps, crop);
    crop(sample.truth);
    crop(sample.baseline);
}

/// Takes away rows or columns, as absent B-scans and a smaller scan do.
void loseData(Sample& sample, Chance& random) {
    const auto lose = [&](int first, int count, bool rows) {
        const auto blank = [&](Map& map) {
            for (int across = first; across < std::min(first + count, cropPixels); ++across) {
                for (int along = 0; along < cropPixels; ++along) {
                    (rows ? map(across, along) : map(along, across)) = missing;
                }
            }
        };
        std::ranges::for_each(sample.maps, blank);
        blank(sample.truth);
    };
    if (random.happens(0.15F)) {
        const int first = random.below(cropPixels);
        lose(first, 2 + random.below(7), true);
    }
    if (random.happens(0.2F)) {
        const int count = 2 + random.below(24);
        const int first = random.happens(0.5F) ? 0 : cropPixels - count;
        lose(first, count, random.happens(0.6F));
    }
}

/// Another display curve, light that falls off, B-scans of uneven brightness, and lines placed a little otherwise.
void varyAppearance(Sample& sample, const std::vector<MemberCard>& members, Chance& random) {
    const float gain = std::exp(random.around(0, 0.3F));
    const float offset = random.around(0, 20);
    const float slopeDown = random.around(0, 0.15F) / cropPixels;
    const float slopeAcross = random.around(0, 0.15F) / cropPixels;
    const float stripes = random.between(0, 0.08F);
    Map light(cropPixels, cropPixels);
    for (int row = 0; row < cropPixels; ++row) {
        const float stripe = random.around(1, stripes);
        for (int column = 0; column < cropPixels; ++column) {
            light(row, column) =
                gain * stripe * (1 + slopeDown * static_cast<float>(row) + slopeAcross * static_cast<float>(column));
        }
    }
    for (std::size_t index = 0; index < members.size(); ++index) {
        const std::optional<Feature> feature = featureNamed(members[index].name);
        if (!feature) {
            continue;
        }
        using enum Feature;
        const bool isGrey = feature == Mean || feature == Max || feature == Min || feature == Median;
        const bool followsLight = isGrey || feature == Std;
        const float ownGain = std::exp(random.around(0, isGrey ? 0.05F : 0.25F));
        const auto ownShift = static_cast<float>(members[index].scale) * random.around(0, 0.2F);
        const float shift = feature == Thickness ? 0 : ownShift + (isGrey ? offset : 0);
        const std::span<float> values = sample.maps[index].values();
        std::ranges::transform(values, light.values(), values.begin(), [&](float value, float lit) {
            return value * ownGain * (followsLight ? lit : 1) + shift;
        });
    }
}

void append(Batch& batch, const Sample& sample, const std::vector<MemberCard>& members) {
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Map input = normalized(sample.maps[index], members[index]);
        batch.inputs.insert(batch.inputs.end(), input.values().begin(), input.values().end());
    }
    batch.truth.insert(batch.truth.end(), sample.truth.values().begin(), sample.truth.values().end());
    batch.baseline.insert(batch.baseline.end(), sample.baseline.values().begin(), sample.baseline.values().end());
    batch.pixels = sample.truth.rows();
    ++batch.eyes;
}

/// Half of the eyes hear all features, and the others a random few. The lesion member is heard by half of either.
void appendHeard(Batch& batch, const std::vector<MemberCard>& members, Chance& random) {
    const float keptShare = random.happens(0.5F) ? 1 : random.between(0.3F, 0.9F);
    int certain = 0;
    do {
        certain = random.below(std::ssize(members));
    } while (members[static_cast<std::size_t>(certain)].name == lesionMember);
    for (int index = 0; const MemberCard& member : members) {
        const bool kept = random.happens(member.name == lesionMember ? 0.5F : keptShare);
        batch.heard.push_back(index++ == certain || kept ? 1 : 0);
    }
}

/// The examples of this step: each epoch goes through all of them in a new order.
Examples shareOf(Examples examples, const Recipe& recipe, int step) {
    const int count = static_cast<int>(examples.size());
    const int stepsPerEpoch = (count + batchSize - 1) / batchSize;
    Chance(recipe.seed, -1 - step / stepsPerEpoch).shuffle(examples);
    const int first = step % stepsPerEpoch * batchSize;
    Examples share;
    for (int index = first; index < first + batchSize; ++index) {
        if (index < count || recipe.preset != Preset::Paper) {
            share.push_back(examples[static_cast<std::size_t>(index % count)]);
        }
    }
    return share;
}

} // namespace

Batch batchOf(const Recipe& recipe, const std::vector<MemberCard>& members, const Examples& examples, int step) {
    Batch batch;
    Chance random(recipe.seed, step);
    for (const Example* example : shareOf(examples, recipe, step)) {
        Sample sample = sampleOf(*example, members);
        if (recipe.preset == Preset::Paper) {
            batch.heard.insert(batch.heard.end(), members.size(), 1);
        } else {
            cropAndFlip(sample, random);
            varyAppearance(sample, members, random);
            loseData(sample, random);
            appendHeard(batch, members, random);
        }
        append(batch, sample, members);
    }
    return batch;
}

std::vector<MemberCard> describeMembers(const std::vector<std::string>& names, const Examples& examples) {
    std::vector<MemberCard> members;
    for (const std::string& name : names) {
        MemberCard& member = members.emplace_back(name);
        const std::optional<Feature> feature = featureNamed(name);
        if (!feature) {
            member.centre = member.scale = 0.5;
            continue;
        }
        double count = 0;
        double sum = 0;
        double squares = 0;
        std::vector<double> medians;
        for (const Example* example : examples) {
            const Map& map = example->maps.maps[*feature];
            medians.push_back(medianOf(map));
            for (const double value : map.values()) {
                if (!std::isnan(value)) {
                    ++count;
                    sum += value;
                    squares += value * value;
                }
            }
        }
        member.centre = sum / count;
        member.scale = std::sqrt(std::max(squares / count - member.centre * member.centre, 1e-6));
        member.familiar = {quantileOf(medians, 0) - 2 * member.scale, quantileOf(medians, 1) + 2 * member.scale};
    }
    return members;
}

} // namespace retinacast

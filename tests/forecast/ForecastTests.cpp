#include "forecast/Forecaster.h"
#include "forecast/Job.h"
#include "forecast/MadeEye.h"
#include "forecast/PredictedGrowth.h"
#include "forecast/Suitability.h"
#include "image/MaskEdges.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <numeric>

namespace retinacast {
namespace {

using test::MadeEye;
using testing::HasSubstr;
using testing::IsNan;

constexpr double pixelMm2 = 36.0 / (128 * 128);

Forecast forecastOf(const MadeEye& eye) {
    const Forecaster model(RETINACAST_FIXTURES "/pytorch-ensemble.safetensors", Device::Cpu);
    Forecast forecast = model.forecast(eye.scan, eye.segmentation, featureMaps(eye.scan, eye.segmentation));
    drawOutlines({&forecast, 1});
    return forecast;
}

std::string reasonFor(const MadeEye& eye) {
    return forecastOf(eye).withheld.value_or(Message("none")).text();
}

double largestDifference(const Map& a, const Map& b) {
    return std::transform_reduce(a.values().begin(), a.values().end(), b.values().begin(), 0.0F, std::ranges::max,
                                 [](float x, float y) { return std::abs(x - y); });
}

TEST(NetworkFrame, StretchesOnlyScansNearSixMillimetres) {
    const NetworkFrame frame{5.5, 3};
    EXPECT_DOUBLE_EQ(frame.pixelSize().xUm, 5500.0 / 128);
    EXPECT_DOUBLE_EQ(frame.pixelSize().yUm, 6000.0 / 128);
    EXPECT_FALSE(frame.isWindow());
    const Map framed = frame.fromScannedArea(Map(25, 512, 7));
    EXPECT_THAT(framed(31, 0), IsNan());
    EXPECT_FLOAT_EQ(framed(32, 0), 7);
    EXPECT_FLOAT_EQ(framed(95, 127), 7);
    EXPECT_THAT(framed(96, 127), IsNan());
}

TEST(NetworkFrame, IsAWindowOnALargerScan) {
    const NetworkFrame frame{12, 6};
    EXPECT_TRUE(frame.isWindow());
    Map columns(1, 1200);
    std::iota(columns.values().begin(), columns.values().end(), 0.5F); // in hundredths of a mm
    const Map framed = frame.fromScannedArea(columns);
    EXPECT_NEAR(framed(0, 0), 300 + 300.0 / 128, 0.1);
    const Map back = frame.toScannedArea(framed);
    EXPECT_THAT(back(0, 31), IsNan());
    EXPECT_NEAR(back(0, 40), 40.5 * 1200 / 128, 0.1);
}

TEST(Forecaster, MirroredEyesGetMirroredForecasts) {
    const MadeEye left;
    MadeEye right;
    right.scan.acquisition.eye = Eye::Right;
    const Forecast unmirrored = forecastOf(right);
    for (BScan& bscan : right.scan.bscans) {
        bscan.grey = mirroredLeftRight(bscan.grey);
    }
    for (Map& line : right.segmentation.layers) {
        line = mirroredLeftRight(line);
    }
    const Forecast expected = forecastOf(left);
    EXPECT_LT(largestDifference(mirroredLeftRight(forecastOf(right).probability), expected.probability), 1e-4);
    EXPECT_GT(largestDifference(unmirrored.probability, expected.probability), 1e-2) << "the eye must matter";
}

TEST(Forecaster, MembersGetTheirOwnMapNormalised) {
    const Forecast forecast = forecastOf(MadeEye());
    ASSERT_EQ(forecast.members.at(0).name, "thickness");
    EXPECT_FLOAT_EQ(forecast.members[0].input(120, 120), (14 * 4 - 50) / 20.0F);
    EXPECT_FLOAT_EQ(forecast.members[0].input(53, 42), -50 / 20.0F);
}

TEST(Forecaster, MissingDataStaysMissing) {
    MadeEye eye;
    eye.segmentation.ungradable[8] = true;
    eye.scan.spacing->lateralUm /= 2;
    const Forecast forecast = forecastOf(eye);
    EXPECT_EQ(countSet(forecast.known), 128 * 124);
    EXPECT_THAT(forecast.probability(33, 60), IsNan());
    EXPECT_EQ(forecast.winner(33, 60), -1);
    EXPECT_THAT(forecast.probability(0, 0), testing::Not(IsNan()));
    EXPECT_EQ(forecast.members[1].input(33, 60), 0);
    EXPECT_EQ(forecast.members[1].input(0, 10), 0) << "beside the scan";
}

TEST(Forecaster, UnsuitableScansGetAReason) {
    const auto reasonAfter = [](auto change) {
        MadeEye eye;
        change(eye);
        return reasonFor(eye);
    };
    EXPECT_EQ(reasonFor(MadeEye({{3, 3}, 2})), "none");
    EXPECT_THAT(reasonFor(MadeEye({}, 1, 7)), HasSubstr("7 B-scans"));
    EXPECT_THAT(reasonFor(MadeEye({}, 1, 16)), HasSubstr("375 µm apart"));
    EXPECT_THAT(reasonAfter([](MadeEye& eye) { eye.scan.acquisition.eye = Eye::Unknown; }),
                HasSubstr("right or a left"));
    EXPECT_THAT(reasonAfter([](MadeEye& eye) { eye.scan.pattern = ScanPattern::Radial; }), HasSubstr("not a raster"));
    EXPECT_THAT(reasonAfter([](MadeEye& eye) { eye.scan.spacing->lateralUm = 10; }), HasSubstr("0.64 mm across"));
    EXPECT_THAT(reasonAfter([](MadeEye& eye) { eye.segmentation.confidence = uniformLayers(32, 64, 0.2F); }),
                HasSubstr("No retina was found"));
    const auto addDisc = [](MadeEye& eye) {
        for (int bscan = 12; bscan < 20; ++bscan) {
            std::ranges::fill(eye.segmentation.layers[Boundary::Orpe].row(bscan).subspan(24, 16), missing);
        }
    };
    EXPECT_THAT(reasonAfter(addDisc), HasSubstr("optic disc"));
}

TEST(Forecaster, MapsOutsideTheTrainingRangeAreUnfamiliar) {
    const FramedMaps maps = test::madeExamples(1).front().maps;
    ModelCard card;
    card.members = {{"thickness", 0, 1, Range{40, 70}}};
    EXPECT_FALSE(whyUnfamiliar(card, maps));
    card.members[0].familiar = Range{60, 70};
    EXPECT_THAT(whyUnfamiliar(card, maps).value().text(), HasSubstr("thickness map has a median of 56"));
}

/// Each member is silent except in the first pixels, where these are its margins: a positive one is its atrophy
/// activation, a negative one its background's.
Forecast votes(const std::vector<std::pair<std::string, std::vector<float>>>& members) {
    Forecast forecast;
    forecast.known = Mask(128, 128, 1);
    for (const auto& [name, margins] : members) {
        MemberOutput member{name, {}, Map(128, 128, 0.1F), Map(128, 128)};
        for (int column = 1; const float margin : margins) {
            (margin > 0 ? member.atrophy : member.background)(1, column++) = std::abs(margin);
        }
        forecast.members.push_back(member);
    }
    return forecast;
}

std::vector<double> sharesInPixels(const Forecast& forecast) {
    std::vector<double> shares;
    shares.reserve(forecast.contributions.size());
    for (const Contribution& contribution : forecast.contributions) {
        shares.push_back(contribution.areaMm2 / pixelMm2);
    }
    return shares;
}

auto isNear(const std::vector<double>& values) {
    return testing::Pointwise(testing::DoubleNear(1e-9), values);
}

TEST(Outlines, ShapleySharesMatchThoseWorkedOutByHand) {
    // Pixel 1: a alone finds it. Pixel 2: a or b does. Pixel 3: b would, but c overrules it.
    Forecast forecast = votes({{"a", {2, 2, -1}}, {"b", {-1, 3, 2}}, {"c", {-1, -1, -5}}});
    drawOutlines({&forecast, 1});
    EXPECT_DOUBLE_EQ(forecast.areaMm2, 2 * pixelMm2);
    EXPECT_THAT(sharesInPixels(forecast), isNear({1.5, 1, -0.5}));
    EXPECT_FLOAT_EQ(forecast.probability(1, 2), 1 / (1 + std::exp(-2.0F)));
    EXPECT_EQ(forecast.winner(1, 2), 1);
    EXPECT_FALSE(forecast.lowerBound);

    drawOutlines({&forecast, 1}, {.switchedOff = {"c"}});
    EXPECT_THAT(sharesInPixels(forecast), isNear({1.5, 1.5}));
    drawOutlines({&forecast, 1}, {.threshold = 0.8});
    EXPECT_DOUBLE_EQ(forecast.areaMm2, pixelMm2);
    drawOutlines({&forecast, 1}, {.switchedOff = {"a", "b", "c"}});
    EXPECT_EQ(forecast.areaMm2, 0);
}

TEST(Outlines, ALaterOneContainsTheEarlierAndItsSharesStillSum) {
    std::mt19937 random(1);
    const auto margins = [&] {
        std::vector<float> values(100);
        std::ranges::generate(values, [&] { return std::normal_distribution<float>()(random); });
        return values;
    };
    std::array forecasts{votes({{"a", margins()}, {"b", margins()}}),
                         votes({{"c", margins()}, {"a", margins()}, {"d", margins()}})};
    drawOutlines(forecasts);
    for (int column = 0; column < 128; ++column) {
        EXPECT_EQ(forecasts[1].mask(1, column),
                  forecasts[0].probability(1, column) > 0.5F || forecasts[1].probability(1, column) > 0.5F);
    }
    for (const Forecast& forecast : forecasts) {
        const std::vector<double> shares = sharesInPixels(forecast);
        EXPECT_NEAR(std::reduce(shares.begin(), shares.end()), countSet(forecast.mask), 1e-9);
    }
}

/// Whether these members alone predict atrophy in a pixel of the first row, at any of the horizons.
bool predictsAlone(std::span<const Forecast> forecasts, std::span<const std::string> names, int column, double odds) {
    return std::ranges::any_of(forecasts, [&](const Forecast& forecast) {
        float atrophy = -INFINITY;
        float background = -INFINITY;
        for (const MemberOutput& member : forecast.members) {
            if (std::ranges::contains(names, member.name)) {
                atrophy = std::max(atrophy, member.atrophy(1, column));
                background = std::max(background, member.background(1, column));
            }
        }
        return std::exp(atrophy - background) > odds;
    });
}

/// By going through every order in which the members can join.
std::map<std::string, double> sharesByEveryOrder(std::span<const Forecast> forecasts, std::vector<std::string> names,
                                                 int column, double odds) {
    std::map<std::string, double> shares;
    const double orders = std::tgamma(static_cast<double>(names.size()) + 1);
    do {
        for (std::size_t count = 1; count <= names.size(); ++count) {
            shares[names[count - 1]] += (predictsAlone(forecasts, std::span(names).first(count), column, odds) -
                                         predictsAlone(forecasts, std::span(names).first(count - 1), column, odds)) /
                                        orders;
        }
    } while (std::ranges::next_permutation(names).found);
    return shares;
}

TEST(Outlines, SharesOfSevenMembersMatchBruteForce) { // their subsets take more than one word
    const std::vector<std::string> names{"a", "b", "c", "d", "e", "f", "g"};
    std::mt19937 random(23);
    const auto margins = [&] {
        std::vector<float> values(5);
        std::ranges::generate(values, [&] { return std::normal_distribution<float>()(random); });
        return values;
    };
    Forecast forecast = votes({{"a", margins()},
                               {"b", margins()},
                               {"c", margins()},
                               {"d", margins()},
                               {"e", margins()},
                               {"f", margins()},
                               {"g", margins()}});
    drawOutlines({&forecast, 1});
    std::vector<double> expected(names.size());
    for (int column = 1; column <= 5; ++column) {
        for (std::size_t index = 0; const auto& [name, share] : sharesByEveryOrder({&forecast, 1}, names, column, 1)) {
            expected[index++] += share;
        }
    }
    EXPECT_GT(std::ranges::max(expected), 0.3);
    EXPECT_THAT(sharesInPixels(forecast), isNear(expected));
}

TEST(PredictedGrowth, SharesMatchBruteForceAndTheWinnerLeadsInEachPixel) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        const auto margins = [&] {
            std::vector<float> values(100);
            std::ranges::generate(values, [&] { return std::normal_distribution<float>()(random); });
            return values;
        };
        std::array forecasts{
            votes({{"b", margins()}, {"a", margins()}, {"e", margins()}}),
            votes({{"c", margins()}, {"a", margins()}, {"d", margins()}, {"e", margins()}, {"b", margins()}})};
        const OutlineSettings settings = seed % 2 == 0 ? OutlineSettings() : OutlineSettings{0.6, {"e"}};
        const double odds = settings.threshold / (1 - settings.threshold);
        std::vector<std::string> names{"a", "b", "c", "d", "e"};
        names.resize(names.size() - settings.switchedOff.size());
        Map today(128, 128, 0.2F);
        std::ranges::fill(today.row(1).first(20), 0.7F);
        std::ranges::fill(today.row(1).subspan(90), missing);
        drawOutlines(forecasts, settings);
        const PredictedGrowth growth = predictedGrowth(forecasts, settings, today);

        std::map<std::string, double> expected;
        int pixels = 0;
        for (int column = 20; column < 90; ++column) {
            if (predictsAlone(forecasts, names, column, odds)) {
                const std::map<std::string, double> own = sharesByEveryOrder(forecasts, names, column, odds);
                const std::string& winner = forecasts[1].members.at(forecasts[1].winner(1, column)).name;
                for (const auto& [name, share] : own) {
                    expected[name] += share;
                    EXPECT_GE(own.at(winner), share - 1e-12) << seed << ' ' << column;
                }
                ++pixels;
            }
        }
        ASSERT_GT(pixels, 20);
        EXPECT_DOUBLE_EQ(growth.areaMm2, pixels * pixelMm2);
        for (const std::string& name : names) {
            EXPECT_NEAR(growth.shareMm2Of(name).value() / pixelMm2, expected[name], 1e-9) << seed << name;
        }
        const std::vector<std::size_t> order = membersByShare(forecasts[1], growth);
        for (std::size_t place = 1; place < names.size(); ++place) {
            EXPECT_GE(expected[forecasts[1].members[order[place - 1]].name] + 1e-9,
                      expected[forecasts[1].members[order[place]].name]);
        }
        EXPECT_TRUE(settings.switchedOff.empty() || forecasts[1].members[order.back()].name == "e");
    }
}

TEST(PredictedGrowth, AMemberThatOnlyFindsTodaysLesionHasNoShare) {
    Forecast forecast = votes({{"copier", {3, 3, 3, -1}}, {"seer", {-1, -1, -1, 2}}});
    drawOutlines({&forecast, 1});
    Map today(128, 128);
    std::ranges::fill(today.row(1).first(4), 1.0F);
    EXPECT_THAT(sharesInPixels(forecast), isNear({3, 1}));
    const PredictedGrowth growth = predictedGrowth({&forecast, 1}, {}, today);
    EXPECT_EQ(growth.shares.front().member, "seer");
    EXPECT_DOUBLE_EQ(growth.shares.front().areaMm2, pixelMm2);
    EXPECT_EQ(growth.shareMm2Of("copier"), 0);
}

TEST(Outlines, BesideMissingDataTheyAreLowerBounds) {
    Forecast forecast = votes({{"a", {2}}});
    forecast.known(2, 1) = 0;
    drawOutlines({&forecast, 1});
    EXPECT_TRUE(forecast.lowerBound);
}

TEST(Job, NamesNoPatientAndHoldsOutTheSameOnes) {
    std::vector<Example> examples(24);
    for (int index = 0; Example& example : examples) {
        example.patient = "mrn" + std::to_string(index % 12);
        example.scanFingerprint = std::to_string(index++);
        example.maps.known = Mask(framePixels, framePixels);
    }
    const test::ScratchFolder folder;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const auto heldOutScans = [&](const std::vector<Example>& all) {
            std::vector<std::string> scans;
            std::ranges::transform(splitByPatient(allOf(all), 0.25, seed).heldOut, std::back_inserter(scans),
                                   &Example::scanFingerprint);
            return scans;
        };
        writeJob(folder / "job", {.seed = seed}, examples);
        const std::vector<Example> packed = readExampleFile(folder / "job").examples;
        EXPECT_EQ(heldOutScans(packed), heldOutScans(examples));
        EXPECT_EQ(sizeOf(allOf(packed)).patients, 12);
        EXPECT_THAT(packed, testing::Each(testing::Field(&Example::patient, testing::Not(HasSubstr("mrn")))));
    }
}

TEST(ModelCard, AWrongFieldIsNamed) {
    const auto errorAfter = [](const std::string& from, const std::string& to) -> std::string {
        std::string json = R"({"format":1,"kind":"ensemble","months":6,"slab":"EZ5","features":["mean"],"width":8,)"
                           R"("normalization":{"mean":[1,2]},"trainedOn":"patients"})";
        try {
            const ModelCard card = parseCard(json.replace(json.find(from), from.size(), to), "m");
            return card.wasTestedOnPatients() ? "tested" : "unvalidated";
        } catch (const InputError& error) {
            return error.what();
        }
    };
    EXPECT_EQ(errorAfter("", ""), "unvalidated");
    EXPECT_THAT(errorAfter("1", "2"), HasSubstr("newer Retinacast"));
    EXPECT_THAT(errorAfter("ensemble", "layers"), HasSubstr("not a forecast ensemble"));
    EXPECT_THAT(errorAfter("6", "6.5"), HasSubstr("months"));
    EXPECT_THAT(errorAfter("\"mean\"", "\"thickness\""), HasSubstr("EZ5 does not have"));
    EXPECT_THAT(errorAfter("\"mean\"", "\"mean\",\"mean\""), HasSubstr("twice"));
    EXPECT_THAT(errorAfter("\"mean\"", ""), HasSubstr("features"));
    EXPECT_THAT(errorAfter("[1,2]", "[1,0]"), HasSubstr("normalization/mean"));
    EXPECT_THAT(errorAfter("patients", "people"), HasSubstr("trainedOn"));
    EXPECT_THAT(errorAfter("{", ""), HasSubstr("not a JSON object"));
}

} // namespace
} // namespace retinacast

#include "forecast/Study.h"

#include <format>

namespace retinacast {
namespace {

std::vector<StudyTest> testsOf(const std::vector<StudyArm>& arms) {
    std::vector<StudyTest> tests;
    for (const StudyArm& first : arms) {
        for (const StudyArm& second : arms) {
            const bool againstMean = second.slab == first.slab && second.meanAlone;
            const bool againstEz5 = first.slab == Slab::ElmIrpe && second.slab == Slab::Ez5 && !second.meanAlone;
            if (first.meanAlone || second.months != first.months || !(againstMean || againstEz5)) {
                continue;
            }
            for (const Score score : {Score::SoftDice, Score::GrowthDice}) {
                tests.push_back({first.months, first.name(), second.name(), score,
                                 compare(first.evaluation.method(ensembleMethod),
                                         second.evaluation.method(ensembleMethod), score)});
            }
        }
    }
    return tests;
}

std::string cell(double value) {
    return std::isnan(value) ? "" : std::format("{:.6g}", value);
}

} // namespace

std::string StudyArm::name() const {
    return std::format("{}-{}", nameOf(slab), meanAlone ? "mean" : "all");
}

Study runStudy(const StudyPlan& plan, const ExampleProvider& examplesFor, const std::filesystem::path& modelsFolder,
               TrainingOptions options, const Progress& progress) {
    options.keepFinished = true;
    Study study{plan.recipe, {}, {}};
    const double each = 1.0 / static_cast<double>(plan.horizons.size() * plan.slabs.size());
    double done = 0;
    for (const int months : plan.horizons) {
        for (const Slab slab : plan.slabs) {
            const std::vector<Example> examples = examplesFor(months, slab);
            if (splitByPatient(allOf(examples), plan.recipe.heldOutShare, plan.recipe.seed).heldOut.empty()) {
                throw InputError(Message("Too few patients have a follow-up after %1 months to hold any out.", months));
            }
            for (const bool meanAlone : {false, true}) {
                StudyArm& arm = study.arms.emplace_back(months, slab, meanAlone);
                Recipe recipe = plan.recipe;
                recipe.months = months;
                recipe.slab = slab;
                recipe.members = meanAlone ? std::vector<std::string>{"mean"} : membersOf(slab);
                const double from = std::exchange(done, done + each * (meanAlone ? 0.1 : 0.9));
                const auto file = modelsFolder / std::format("{}-{}m.safetensors", arm.name(), months);
                arm.evaluation =
                    trainEnsemble(recipe, allOf(examples), file, options, progress.part(from, done)).value();
            }
        }
    }
    study.tests = testsOf(study.arms);
    return study;
}

std::string scoresCsv(const Study& study) {
    std::string text = "months,slab,features,method,score,median,low,high,patients,eyes,tested_on\n";
    for (const StudyArm& arm : study.arms) {
        for (const MethodScores& method : arm.evaluation.methods) {
            for (const Score score : allScores) {
                const Estimate& estimate = method.medians[score];
                text += std::format("{},{},{},{},{},{},{},{},{},{},{}\n", arm.months, nameOf(arm.slab),
                                    arm.meanAlone ? "mean" : "all", method.name, nameOf(score), cell(estimate.median),
                                    cell(estimate.low), cell(estimate.high), arm.evaluation.size.patients,
                                    arm.evaluation.size.eyes, nameOf(arm.evaluation.testedOn));
            }
        }
    }
    return text;
}

std::string testsCsv(const Study& study) {
    std::string text = "months,first,second,score,median_difference,patients,statistic,p,tested_on\n";
    for (const StudyTest& test : study.tests) {
        const SignedRankTest& ranks = test.comparison.test;
        text += std::format("{},{},{},{},{},{},{},{},{}\n", test.months, test.first, test.second, nameOf(test.score),
                            cell(test.comparison.medianDifference), ranks.pairs, cell(ranks.statistic), cell(ranks.p),
                            nameOf(originOf(study)));
    }
    return text;
}

DataOrigin originOf(const Study& study) {
    const auto isSimulated = [](const StudyArm& arm) { return arm.evaluation.testedOn == DataOrigin::Simulation; };
    return std::ranges::any_of(study.arms, isSimulated) ? DataOrigin::Simulation : DataOrigin::Patients;
}

} // namespace retinacast

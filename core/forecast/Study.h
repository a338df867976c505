#pragma once

#include "forecast/Training.h"

namespace retinacast {

/// The published experiment: for each horizon and slab, one model of all features and one of the mean alone.
struct StudyPlan {
    Recipe recipe; ///< its horizon, slab and members are replaced for each model
    std::vector<int> horizons{6, 12};
    std::vector<Slab> slabs{allSlabs.begin(), allSlabs.end()};
};

struct StudyArm {
    int months = 0;
    Slab slab = Slab::ElmIrpe;
    bool meanAlone = false;
    Evaluation evaluation;

    std::string name() const; ///< such as ELM-IRPE-all or EZ5-mean
};

struct StudyTest {
    int months = 0;
    std::string first; ///< the names of two arms
    std::string second;
    Score score = Score::SoftDice;
    Comparison comparison;
};

struct Study {
    Recipe recipe;
    std::vector<StudyArm> arms;

    /// All features against the mean alone in each slab, and ELM-IRPE against EZ5, by soft Dice and growth Dice.
    std::vector<StudyTest> tests;
};

using ExampleProvider = std::function<std::vector<Example>(int months, Slab slab)>;

/// Trains into an existing folder. The same call goes on where an earlier one stopped. Throws InputError.
Study runStudy(const StudyPlan& plan, const ExampleProvider& examplesFor, const std::filesystem::path& modelsFolder,
               TrainingOptions options = {}, const Progress& progress = {});

/// What it was tested on.
DataOrigin originOf(const Study& study);

/// A row for each arm, method and score.
std::string scoresCsv(const Study& study);
std::string testsCsv(const Study& study);

} // namespace retinacast

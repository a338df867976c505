#pragma once

#include "forecast/Example.h"
#include "forecast/Recipe.h"
#include "learning/Hardware.h"

#include <format>
#include <iostream>

// `retinacast-train --check`: whether a GPU computes what the CPU does, and how fast. See docs/gpu.md.
namespace retinacast {

/// The simulated eyes that the check works on, and a scratch folder.
class CheckedEyes {
public:
    /// A rehearsal on the CPU takes everything small.
    explicit CheckedEyes(bool isRehearsal);
    ~CheckedEyes();
    CheckedEyes(const CheckedEyes&) = delete;
    CheckedEyes& operator=(const CheckedEyes&) = delete;

    /// Without held-out patients, and at the preset's usual width.
    Recipe recipeOf(Preset preset, int steps) const;

    /// As many as are asked for, of a few that are repeated.
    Examples examplesFor(Preset preset, int count) const;

    bool isRehearsal;
    std::filesystem::path models = RETINACAST_MODELS;
    std::filesystem::path folder;
    Scan volume;
    Fundus faf;

private:
    std::vector<Example> m_paperExamples;
    std::vector<Example> m_defaultExamples;
};

/// Prints each difference beside its limit.
class Findings {
public:
    void add(std::string_view what, double difference, double limit) {
        const bool passes = difference <= limit;
        m_allPass = m_allPass && passes;
        std::cout << std::format("  {:<64}{:>9.2g}  at most {:<7}{}\n", what, difference, limit,
                                 passes ? "ok" : "FAILED");
    }

    bool allPass() const { return m_allPass; }

private:
    bool m_allPass = true;
};

void compareOutputs(const CheckedEyes& eyes, const Processor& gpu, Findings& findings);
void compareTraining(const CheckedEyes& eyes, const Processor& gpu, Findings& findings);
void printTimes(const CheckedEyes& eyes, const Processor& gpu);

} // namespace retinacast

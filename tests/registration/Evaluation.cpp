// The figures of docs/validation.md: faf-evaluation [FIRST_SEED [COUNT]]
#include "Trials.h"
#include "image/Quantile.h"

#include <format>
#include <iostream>

using namespace retinacast::test;

namespace {

std::string spelled(std::optional<double> errorUm) {
    return errorUm ? std::format("{:.1f}", *errorUm) : "failed";
}

void summarize(const std::vector<Trial>& trials, const char* name, std::optional<double> Trial::* error, int limitUm) {
    std::vector<double> errors;
    for (const Trial& trial : trials) {
        if (trial.*error) {
            errors.push_back(*(trial.*error));
        }
    }
    std::cout << std::format("{}: {} of {} ok, {} within {} µm, median {:.1f} µm, worst {:.1f} µm\n", name,
                             errors.size(), trials.size(),
                             std::ranges::count_if(errors, [=](double um) { return um <= limitUm; }), limitUm,
                             retinacast::quantileOf(errors, 0.5), errors.empty() ? 0 : std::ranges::max(errors));
}

void evaluate(std::uint64_t firstSeed, std::uint64_t count) {
    std::vector<Trial> trials;
    std::cout << "seed pixels degrees localizerUm mapUm stranger\n";
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        const Trial& trial = trials.emplace_back(runTrial(seed));
        std::cout << std::format("{} {} {} {} {} {}\n", seed, trial.camera.pixels, trial.camera.fieldDegrees,
                                 spelled(trial.localizerErrorUm), spelled(trial.mapErrorUm),
                                 trial.strangerAccepted ? "accepted" : "refused")
                  << std::flush;
    }
    summarize(trials, "Through the localizer", &Trial::localizerErrorUm, 60);
    summarize(trials, "To the mean map", &Trial::mapErrorUm, 100);
    std::cout << std::format("Strangers accepted: {}\n", std::ranges::count(trials, true, &Trial::strangerAccepted));
}

} // namespace

int main(int argc, char** argv) {
    try {
        evaluate(argc > 1 ? std::stoull(argv[1]) : 1000, argc > 2 ? std::stoull(argv[2]) : 100);
        return 0;
    } catch (const std::exception&) {
        std::cerr << "usage: faf-evaluation [FIRST_SEED [COUNT]]\n";
        return 2;
    }
}

#include "cli/ArchiveOptions.h"
#include "cli/Terminal.h"
#include "tasks/Refit.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

class PopulationCommand {
public:
    void describe(Options& options) {
        addArchiveOption(options, m_folder);
        options.flag("--refit", m_refit, "Fits them to the archive's approved visits, and uses them from now on");
        options.flag("--published", m_published, "Returns to the published figures");
    }

    void run() const {
        if (m_refit && m_published) {
            throw UsageError("--refit cannot go with --published");
        }
        const Archive archive = Archive::open(m_folder);
        if (m_refit) {
            ProgressLine line("Fitting");
            refitPopulation(archive, Models(Device::Cpu), line.progress());
        } else if (m_published) {
            storePopulation(archive, {});
        }
        const Population used = populationOf(archive);
        std::cout << (used.isPublished() ? "The prognoses use the published figures.\n"
                                         : std::format("The prognoses use figures fitted to {} eyes of {} patients.\n",
                                                       used.eyes, used.patients))
                  << std::format("Growth of the area's root: {:.3f} mm a year\nSpread between eyes: {:.3f} mm a year\n"
                                 "Correlation of fellow eyes: {:.2f}\nGrading error: {:.3f} mm\n",
                                 used.rootMmPerYear, used.spreadMmPerYear, used.fellowCorrelation, used.errorRootMm);
    }

private:
    std::filesystem::path m_folder;
    bool m_refit = false;
    bool m_published = false;
};

} // namespace

void addPopulationCommand(CommandLine& commands) {
    commands.add<PopulationCommand>("population", "Show or refit the growth figures that an archive's prognoses use");
}

} // namespace retinacast

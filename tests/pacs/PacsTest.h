#pragma once

#include "pacs/MadeStudies.h"
#include "pacs/Orthanc.h"
#include "support/Program.h"
#include "tasks/Fetch.h"
#include "tasks/Import.h"

#include <gmock/gmock.h>

namespace retinacast::test {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::UnorderedElementsAre;

/// What it throws, or that it does not.
inline std::string failureOf(const std::function<void()>& work) {
    try {
        work();
        return "no failure";
    } catch (const ExplainedError& error) {
        return error.what();
    }
}

inline void expectOneSentence(const Outcome& outcome, const std::string& words) {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr(words), testing::EndsWith(".\n")));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
}

class PacsTest : public testing::Test {
protected:
    /// As the command does it.
    Fetched fetch(const PacsServer& server, const Progress& progress = {}) const {
        Fetched fetched =
            fetchStudies(server, findStudies(server, {.patientId = "P-1"}), archive, FetchWhat::New, progress);
        std::vector<ImportRequest> requests;
        for (const Series& series : fetched.listing.series) {
            if (isWorthImporting(series)) {
                requests.emplace_back(series);
            }
        }
        fetched.noteWhenImported(requests);
        importAll(archive, requests,
                  {[](const auto&, const auto&) {},
                   [](const auto&, const auto& error) { ADD_FAILURE() << error.what(); },
                   [](const auto& error) { ADD_FAILURE() << error.what(); }});
        return fetched;
    }

    /// Of all patients, such as "P-1 2024-05-06 OCT 7 with localizer".
    std::vector<std::string> contents() const {
        std::vector<std::string> lines;
        for (const PatientRecord& patient : archive.patients()) {
            for (const VisitRecord& visit : archive.visits(patient.key)) {
                for (const SeriesRecord& series : visit.series) {
                    std::string& line = lines.emplace_back(
                        std::format("{} {} {}", patient.patient.id, iso8601(*visit.date), nameOf(series.modality)));
                    if (series.isScan()) {
                        line += std::format(" {}{}", series.bscans,
                                            archive.scan(series.key).localizer ? " with localizer" : "");
                    }
                }
            }
        }
        return lines;
    }

    Outcome command(const std::string& action,
                    const std::vector<std::filesystem::path>& more = {"--patient", "P-1"}) const {
        std::vector<std::filesystem::path> words{"pacs",         action,      "--server",
                                                 pacs.address(), "--archive", folder / "archive"};
        words.append_range(more);
        return runCli(words);
    }

    ScratchFolder folder;
    Archive archive = Archive::openOrCreate(folder / "archive");
    Orthanc pacs;
    MadeStudy first{folder / "made"};
    MadeStudy second{folder / "made", "1.2.3.2", "20250107"};
};

} // namespace retinacast::test

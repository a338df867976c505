#include "support/Program.h"
#include "trial/MadeTrial.h"

namespace retinacast::test {
namespace {

class TrialCommands : public MadeTrial {
protected:
    TrialCommands() : MadeTrial(false) {}

    /// What it printed on both streams.
    std::string run(const std::string& user, std::vector<std::filesystem::path> arguments, int status = 0) const {
        arguments.insert(arguments.begin(), {"USER=" + user, RETINACAST_CLI});
        arguments.insert(arguments.end(), {"--archive", placeFor(user)});
        const Outcome outcome = runProgram("env", arguments);
        EXPECT_EQ(outcome.status, status) << arguments[2] << ": " << outcome.errors;
        return outcome.out + outcome.errors;
    }
};

TEST_F(TrialCommands, LeadATrialFromItsBeginningToItsEndAndRefuseItsGraders) {
    addFaf(ada);
    lead.add(madeScan(seen(bob), 1));
    EXPECT_EQ(run("owner", {"trial-begin", "T1", "--graders", "ann, ben", "--adjudicator", "cy", "--measures",
                            "ddaf,ezLoss", "--limit-mm2", "0.15", "--faf-thresholds", "80,50", "--patient", ada.id}),
              "Cases added: 1.\n");
    trial = trialsOf(lead).at(0);
    EXPECT_EQ(trial.plan.frozen.darkness, (DarknessThresholds{0.8, 0.5}));
    EXPECT_EQ(trial.plan.frozen.fafModel.size(), 64);
    EXPECT_EQ(run("owner", {"trial-add", "T1", "--all-patients"}), "Cases added: 1.\n");
    sign("ann", verdictOf(2));
    sign("ben", verdictOf(2.1));

    EXPECT_THAT(run("ann", {"trial-list"}),
                testing::MatchesRegex("T1 M.{5}/1 OS lesion: Signed\nT1 .* lines: Not begun\n"));
    for (const char* command : {"list", "log", "cohort", "criteria", "sample-size"}) {
        EXPECT_THAT(run("ann", {command}, 1), HasSubstr("ann grades in the trial T1"));
    }
    EXPECT_THAT(run("ann", {"confirm", "1"}, 1), HasSubstr("ann grades in the trial T1"));
    EXPECT_THAT(run("cy", {"export", "--out", scratch / "leak"}, 1), HasSubstr("cy grades in the trial T1"));
    EXPECT_THAT(run("owner", {"trial-agreement", "T1"}),
                testing::AllOf(HasSubstr("names are unverified"), HasSubstr("DDAF: ann minus ben"),
                               HasSubstr("Dice (pairs: 1): mean 0.976")));
    run("owner", {"trial-export", "T1", "--out", scratch / "tables"});
    EXPECT_THAT(filesIn(scratch / "tables").at("trial-results.csv"), HasSubstr(",2.0500,"));
    EXPECT_THAT(run("owner", {"trial-close", "T1"}, 1), HasSubstr("Unfinished cases: 1."));
    run("owner", {"trial-close", "T1", "--unfinished"});
    EXPECT_THAT(run("ann", {"trial-list"}), HasSubstr("The trial T1 is closed."));
}

} // namespace
} // namespace retinacast::test

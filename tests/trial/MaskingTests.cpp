#include "archive/Packing.h"
#include "trial/MadeTrial.h"

namespace retinacast::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class PlainSql : public MadeTrial {
protected:
    PlainSql() : MadeTrial(true) {
        addFaf(ada);
        begin();
        sign("ben", verdictOf(7.77));
    }

    /// All rows of all tables and views that the role may read.
    std::string allReadableBy(const std::string& role) const {
        std::string all;
        for (const std::string& name :
             database
                 ->sql(role, "SELECT format('%I.%I', nspname, relname) FROM pg_class JOIN pg_namespace n ON n.oid = "
                             "relnamespace WHERE relkind IN ('r', 'v') AND nspname !~ '^(pg_|information_)' ORDER BY 1")
                 .rows) {
            const SqlAnswer answer = database->sql(role, "SELECT * FROM " + name);
            EXPECT_EQ(answer.error.contains("permission denied"), name.starts_with("public.")) << name << answer.error;
            for (const std::string& row : answer.rows) {
                all.append(name).append(": ").append(row).append("\n");
            }
        }
        return all;
    }
};

TEST_F(PlainSql, AGraderReadsNoOtherReadingAndNothingOfThePatient) {
    sign("ann", verdictOf(1.11));
    const std::string readable = allReadableBy("ann");
    EXPECT_THAT(readable, HasSubstr("|1.11|"));
    for (const std::string& secret : {std::string("7.77"), std::string("|ben|"), sha256Of("an outline of 7.77"), ada.id,
                                      ada.name, std::string("1990-"), std::string("2024-")}) {
        EXPECT_THAT(readable, Not(HasSubstr(secret)));
    }
    sign("ben", verdictOf(1.12, "now they agree"));
    EXPECT_EQ(allReadableBy("ann"), readable) << "nothing that she sees depends on the other's reading";

    EXPECT_THAT(allReadableBy("cy"), IsEmpty()) << "nor does the adjudicator see readings that agree";
    EXPECT_THAT(allReadableBy("stranger"), IsEmpty());
    EXPECT_THAT(database->sql("ann", "SET ROLE ben").error, HasSubstr("permission denied"));
}

TEST_F(PlainSql, AGraderChangesNeitherTheLogNorASignedReading) {
    const std::vector<std::string> log = database->sql("owner", "SELECT * FROM log ORDER BY 1").rows;
    for (const char* statement :
         {"UPDATE log SET what = NULL", "DELETE FROM log", "TRUNCATE log", "INSERT INTO log (what) VALUES ('[]')",
          "UPDATE trial_values SET number = 1", "UPDATE trials SET is_open = 0", "DELETE FROM masked.chunks"}) {
        EXPECT_THAT(database->sql("ben", statement).error, HasSubstr("permission denied")) << statement;
    }
    EXPECT_THAT(database->sql("ben", "SELECT desk_value(1, 'ddaf', 1, 0), desk_sign(1, '', 'again', '')").rows,
                ElementsAre("f|f"));
    EXPECT_THAT(database->sql("stranger", "SELECT desk_draft(1, 0, '', 0, 0, 'person', '', 'x')").rows,
                ElementsAre("f"));
    EXPECT_EQ(database->sql("owner", "SELECT * FROM log ORDER BY 1").rows, log);

    const std::string change =
        "SELECT desk_draft(1, 1, 'o', 0, 0, 'person', '', 'x'); SELECT desk_value(1, 'ddaf', 1, 0);";
    EXPECT_THAT(database->sql("ben", change + "SELECT desk_sign(1, '', '', '')").rows, ElementsAre("f"))
        << "the database itself asks for the reason";
    EXPECT_EQ(theCase().countingReading(1)->values.at(Measure::Ddaf).number, 7.77);
    EXPECT_EQ(lead.log().front().signature.user, "ben");
}

TEST_F(PlainSql, StaffCannotGradeNorAlterWhatWasSigned) {
    database->admit("nurse");
    EXPECT_THAT([&] { addTrial(lead, {"T2", {"ann", "nurse"}, "cy", {Measure::Ddaf}}); },
                ThrowsMessage<InputError>(HasSubstr("nurse can read the archive")));
    EXPECT_THAT([&] { addTrial(lead, {"T2", {"ann", "nobody"}, "cy", {Measure::Ddaf}}); },
                ThrowsMessage<InputError>(HasSubstr("no role nobody")));
    EXPECT_THAT(database->sql("owner", "CALL admit('ann')").error, HasSubstr("grades in an open trial"));
    for (const char* statement :
         {"UPDATE trial_values SET number = 1", "DELETE FROM trial_values", "UPDATE trial_readings SET reason = 'x'",
          "DELETE FROM trial_readings", "DELETE FROM trial_cases", "DELETE FROM patients", "DELETE FROM series",
          "UPDATE trials SET limit_percent = 50", "INSERT INTO trial_values VALUES (1, 'qdaf', 1, 0)",
          "INSERT INTO trial_readings VALUES (9, 1, 'ann', '', 0, 0, '', 'person', '', 1, 1, '', '', '')"}) {
        EXPECT_THAT(database->sql("nurse", statement).error, HasSubstr("never change")) << statement;
    }
}

TEST_F(PlainSql, ATrialMovesToAnotherServerWithItsMasking) {
    lead.backup(scratch / "copy");
    const TestDatabase other;
    Archive::restore(scratch / "copy", other.address());
    EXPECT_THAT(other.sql("ben", "SELECT number FROM masked.desk_readings").rows, ElementsAre("7.77"));
    const Archive ann = Archive::open(other.address("ann"));
    signReading(ann, openTask(ann, theCase().key), verdictOf(7.75));
    EXPECT_THAT(other.sql("ann", "SELECT number FROM masked.desk_readings").rows, ElementsAre("7.75"));
    EXPECT_DOUBLE_EQ(resultOf(casesOf(Archive::open(other.address()), trial.key).at(0), Measure::Ddaf)->number, 7.76);
}

} // namespace
} // namespace retinacast::test

#pragma once

#include "archive/Desk.h"
#include "archive/MadeSeries.h"
#include "support/TestDatabase.h"
#include "trial/Enrolment.h"
#include "trial/TrialWords.h"

#include <gmock/gmock.h>

namespace retinacast::test {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

/// An archive that the lead "owner" has open, in a folder or on a server. Ann and Ben grade, and Cy adjudicates.
class MadeTrial : public testing::Test {
protected:
    explicit MadeTrial(bool onServer)
        : database(onServer ? std::make_unique<TestDatabase>() : nullptr), lead(as("owner")) {
        for (const char* role : {"ann", "ben", "cy"}) {
            placeFor(role); // a server makes the role
        }
    }

    std::filesystem::path placeFor(const std::string& user) const {
        return database ? std::filesystem::path(database->address(user)) : scratch / "archive";
    }

    Archive as(const std::string& user) const {
        if (!signedIn.contains(user)) {
            signedIn.emplace(user, Archive::openOrCreate(placeFor(user), user));
        }
        return signedIn.at(user);
    }

    Imported addFaf(const Patient& patient, std::chrono::year_month_day date = may6) {
        return lead.add(madeFaf(seen(patient, Eye::Left, date), ++seed));
    }

    void begin(const TrialPlan& plan = {"T1", {"ann", "ben"}, "cy", {Measure::Ddaf}}) {
        trial = addTrial(lead, plan);
        std::set<PatientKey> patients;
        for (const PatientRecord& record : lead.patients()) {
            patients.insert(record.key);
        }
        enrol(lead, trial, patients);
    }

    TrialCase theCase(std::size_t index = 0) const { return casesOf(lead, trial.key).at(index); }

    static Verdict verdictOf(double ddafMm2, const std::string& reason = {}) {
        Verdict verdict{
            madeWork(std::format("an outline of {}", ddafMm2)), {{Measure::Ddaf, Mask(1, 1000)}}, {}, reason};
        verdict.work.values = {{Measure::Ddaf, {ddafMm2}}};
        std::ranges::fill(verdict.outlines[Measure::Ddaf].row(0).first(std::lround(100 * ddafMm2)), 1);
        return verdict;
    }

    void sign(const std::string& user, const Verdict& verdict, std::size_t index = 0) const {
        const Archive desk = as(user);
        signReading(desk, openTask(desk, theCase(index).key), verdict);
    }

    ScratchFolder scratch;
    std::unique_ptr<TestDatabase> database;
    mutable std::map<std::string, Archive> signedIn;
    Archive lead;
    Trial trial;
    unsigned seed = 0;
};

} // namespace retinacast::test

#include "archive/StoredPopulation.h"

#include "archive/StoredCohort.h"
#include "archive/Transactions.h"

namespace retinacast {

Population storage::populationIn(Database& database) {
    Population population;
    for (Row& row :
         database.run("SELECT rate, spread, fellow_correlation, error, memory_years, patients, eyes FROM population")) {
        row.takeInto(population.rootMmPerYear, population.spreadMmPerYear, population.fellowCorrelation,
                     population.errorRootMm, population.memoryYears, population.patients, population.eyes);
    }
    return population;
}

Population populationOf(const Archive& archive) {
    storage::Snapshot snapshot(archive);
    return storage::populationIn(snapshot);
}

void storePopulation(const Archive& archive, const Population& population) {
    storage::Change change(archive);
    change.run("DELETE FROM population");
    if (population.isPublished()) {
        change.log(Message("Returned to the published growth figures."));
    } else {
        change.run("INSERT INTO population VALUES (?, ?, ?, ?, ?, ?, ?)", population.rootMmPerYear,
                   population.spreadMmPerYear, population.fellowCorrelation, population.errorRootMm,
                   population.memoryYears, population.patients, population.eyes);
        change.log(Message("Fitted the growth figures to %1 patients: rate %2 and spread %3 mm a year, fellow eyes' "
                           "correlation %4, grading error %5 mm.",
                           population.patients, population.rootMmPerYear, population.spreadMmPerYear,
                           population.fellowCorrelation, population.errorRootMm));
    }
    change.commit();
}

} // namespace retinacast

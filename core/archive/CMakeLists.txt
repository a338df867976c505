find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PostgreSQL REQUIRED) # libpq, for a time-out that Qt's driver lacks

retinacast_module(archive
  SOURCES
    Chunks.cpp Connection.cpp DeskCache.cpp Server.cpp ServerAddress.cpp ServerSchema.cpp Tables.cpp
    Archive.cpp ClaimedFolder.cpp Copies.cpp Database.cpp Files.cpp Identity.cpp Importing.cpp Moving.cpp
    Packing.cpp Patients.cpp Records.cpp Review.cpp Saving.cpp Schema.cpp Sha256.cpp StoredSeries.cpp
    StoredMatches.cpp
    Acuity.cpp ClinicalRecord.cpp StoredPopulation.cpp Transactions.cpp Versions.cpp Visits.cpp
    Confirmations.cpp Surveys.cpp
    EntryCriteria.cpp StoredCohort.cpp
    Desk.cpp TrialRows.cpp TrialSchema.cpp Trials.cpp
    FetchedObjects.cpp
  PUBLIC retinacast_formats retinacast_results
  PRIVATE retinacast_registration Qt6::Sql OpenSSL::Crypto PostgreSQL::PostgreSQL)

find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PostgreSQL REQUIRED) # libpq, for a time-out that Qt's driver lacks

retinacast_module(archive
  SOURCES
    Acuity.cpp Archive.cpp Chunks.cpp ClaimedFolder.cpp ClinicalRecord.cpp Confirmations.cpp Connection.cpp
    Copies.cpp Database.cpp Desk.cpp DeskCache.cpp EntryCriteria.cpp FetchedObjects.cpp Files.cpp Identity.cpp
    Importing.cpp Incoming.cpp Moving.cpp Packing.cpp Patients.cpp Records.cpp Review.cpp Saving.cpp Schema.cpp
    Server.cpp ServerAddress.cpp ServerSchema.cpp Sha256.cpp StoredCohort.cpp StoredMatches.cpp StoredPopulation.cpp
    StoredSeries.cpp Surveys.cpp Tables.cpp Transactions.cpp TrialRows.cpp TrialSchema.cpp Trials.cpp Versions.cpp
    Visits.cpp
  PUBLIC retinacast_formats retinacast_results
  PRIVATE retinacast_registration Qt6::Sql OpenSSL::Crypto PostgreSQL::PostgreSQL)

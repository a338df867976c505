find_package(OpenSSL REQUIRED COMPONENTS Crypto)

retinacast_module(archive
  SOURCES
    Archive.cpp ClaimedFolder.cpp Copies.cpp Database.cpp Files.cpp Identity.cpp Importing.cpp Moving.cpp
    Packing.cpp Patients.cpp Records.cpp Review.cpp Saving.cpp Schema.cpp Sha256.cpp StoredSeries.cpp
    Acuity.cpp ClinicalRecord.cpp StoredPopulation.cpp Transactions.cpp Versions.cpp Visits.cpp
    FetchedObjects.cpp
  PUBLIC retinacast_formats retinacast_results
  PRIVATE retinacast_registration Qt6::Sql OpenSSL::Crypto)

find_package(DCMTK CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS SSL)

retinacast_module(pacs
  SOURCES
    Association.cpp Inbox.cpp Receiver.cpp Retrieval.cpp Server.cpp Storing.cpp Studies.cpp Transport.cpp
  PUBLIC retinacast_archive
  PRIVATE Qt6::Core DCMTK::dcmnet DCMTK::dcmtls OpenSSL::SSL)

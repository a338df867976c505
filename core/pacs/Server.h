#pragma once

#include "base/Progress.h"
#include "formats/Limits.h"

// The hospital's picture archive; docs/pacs.md describes what is said to it. All that talks to it throws PacsError
// and Cancelled, and InputError for a setting that cannot be used.
namespace retinacast {

/// The server refused, broke off or sent what it should not have. Another request may fare better.
class PacsError : public ExplainedError {
public:
    using ExplainedError::ExplainedError;
};

/// It cannot be reached, or is silent.
class PacsUnavailable : public PacsError {
public:
    using PacsError::PacsError;
};

enum class RetrieveBy { Either, Get, Move };

struct PacsServer {
    std::string title;
    std::string host;
    int port = 104;

    std::string ownTitle = "RETINACAST";
    int receiverPort = 11112;
    RetrieveBy method = RetrieveBy::Either;
    int timeoutSeconds = 30; ///< of silence
    std::int64_t mostObjectBytes = formats::maxBytes;

    // PEM files. TLS is used when there are trusted certificates.
    std::filesystem::path trustedCertificates = {};
    std::filesystem::path ownCertificate = {};
    std::filesystem::path ownKey = {};

    bool usesTls() const { return !trustedCertificates.empty(); }
    std::string address() const; ///< TITLE@HOST:PORT
};

inline constexpr int longestPacsTimeoutSeconds = 3600;

/// From TITLE@HOST:PORT. Throws InputError.
PacsServer pacsServerAt(const std::string& address);

/// Throws InputError for the first setting that DICOM does not allow. It reads no file, and asks no one.
void requireUsable(const PacsServer& server);

} // namespace retinacast

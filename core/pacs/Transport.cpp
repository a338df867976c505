#include "pacs/Transport.h"

#include "formats/DicomFile.h"
#include "formats/Values.h"

#include <dcmtk/dcmnet/dcmtrans.h>
#include <dcmtk/dcmnet/dcompat.h> // the platform's sockets
#include <dcmtk/dcmtls/tlslayer.h>
#include <openssl/ssl.h>

#ifndef _WIN32
#include <netinet/tcp.h>
#endif

namespace retinacast::pacs {
namespace {

void requireLoaded(const std::filesystem::path& file, const OFCondition& status) {
    if (status.bad()) {
        throw InputError(file,
                         Message("is not a PEM file with the certificate or the unencrypted key that TLS needs."));
    }
}

std::unique_ptr<DcmTLSTransportLayer> tlsFor(const PacsServer& server, T_ASC_NetworkRole role) {
    using formats::utf8;
    constexpr DcmTLSSecurityProfile profile = TSP_Profile_BCP_195_RFC_8996;
    auto tls = std::make_unique<DcmTLSTransportLayer>(role, nullptr, true);
    requireLoaded(server.trustedCertificates,
                  tls->addTrustedCertificateFile(utf8(server.trustedCertificates).c_str(), DCF_Filetype_PEM));
    if (!server.ownKey.empty()) {
        tls->setPrivateKeyPasswd(""); // or OpenSSL would ask on the terminal
        requireLoaded(server.ownCertificate,
                      tls->setCertificateFile(utf8(server.ownCertificate).c_str(), DCF_Filetype_PEM, profile));
        requireLoaded(server.ownKey, tls->setPrivateKeyFile(utf8(server.ownKey).c_str(), DCF_Filetype_PEM));
    }
    tls->setCertificateVerification(DCV_requireCertificate);

    // DCMTK checks the chain alone, which any other machine of the hospital would pass.
    X509_VERIFY_PARAM* checks = SSL_CTX_get0_param(tls->getNativeHandle());
    const bool isAddress = X509_VERIFY_PARAM_set1_ip_asc(checks, server.host.c_str()) == 1;
    if ((!isAddress && X509_VERIFY_PARAM_set1_host(checks, server.host.c_str(), 0) != 1) ||
        tls->setTLSProfile(profile).bad() || tls->activateCipherSuites().bad()) {
        throw PacsUnavailable(Message("TLS could not be set up."));
    }
    if (!isAddress && role == NET_REQUESTOR) {
        tls->setClientSNI(server.host.c_str());
    }
    return tls;
}

} // namespace

class WatchedTransport::Line : public DcmTransportConnection {
public:
    Line(WatchedTransport& watch, DcmTransportConnection* inner)
        : DcmTransportConnection(watch.m_socket), m_watch(watch), m_inner(inner) {}

    /// DCMTK's own time-outs count from the start of a packet, so any wait but a mere look lasts as long as ours.
    OFBool networkDataAvailable(int seconds) override {
        if (seconds == 0) {
            return m_inner->networkDataAvailable(0);
        }
        for (int waited = 0; !m_watch.isOver(); ++waited) {
            if (waited >= m_watch.m_server.timeoutSeconds) {
                m_watch.m_reason = std::make_exception_ptr(silenceOf(m_watch.m_server));
            } else if (m_inner->networkDataAvailable(1)) {
                return true;
            }
        }
        return false;
    }

    ssize_t read(void* buffer, size_t size) override {
        if (m_watch.m_bytesLeft < 0) {
            m_watch.m_reason =
                std::make_exception_ptr(PacsError(Message("%1 sent an object of more than %2 MiB, which is the limit.",
                                                          m_watch.m_server.address(), m_watch.m_allowedBytes >> 20)));
        }
        const ssize_t count = networkDataAvailable(1) ? m_inner->read(buffer, size) : 0;
        m_watch.m_bytesLeft -= count;
        return count;
    }

    ssize_t write(void* buffer, size_t size) override { return m_watch.isOver() ? 0 : m_inner->write(buffer, size); }

    OFCondition serverSideHandshake() override { return checked(m_inner->serverSideHandshake()); }
    OFCondition clientSideHandshake() override { return checked(m_inner->clientSideHandshake()); }
    OFCondition renegotiate(const char* suite) override { return m_inner->renegotiate(suite); }
    void close() override { m_inner->close(); }
    void closeTransportConnection() override { m_inner->closeTransportConnection(); }
    unsigned long getPeerCertificateLength() override { return m_inner->getPeerCertificateLength(); }
    unsigned long getPeerCertificate(void* buffer, unsigned long size) override {
        return m_inner->getPeerCertificate(buffer, size);
    }
    OFBool isTransparentConnection() override { return false; }
    OFString& dumpConnectionParameters(OFString& text) override { return m_inner->dumpConnectionParameters(text); }

private:
    OFCondition checked(const OFCondition& handshake) {
        if (handshake.bad()) {
            m_watch.m_reason = std::make_exception_ptr(PacsUnavailable(
                Message("TLS with %1 failed (%2); it needs a certificate that is trusted, in date and made out to %3.",
                        m_watch.m_server.address(), handshake.text(), m_watch.m_server.host)));
        }
        return handshake;
    }

    WatchedTransport& m_watch;
    std::unique_ptr<DcmTransportConnection> m_inner;
};

WatchedTransport::WatchedTransport(const PacsServer& server, T_ASC_NetworkRole role, Progress progress)
    : m_server(server), m_progress(std::move(progress)) {
    requireUsable(server);
    formats::silenceDcmtk();
    dcmDisableGethostbyaddr.set(true);
    dcmSocketSendTimeout.set(server.timeoutSeconds);
    dcmSocketReceiveTimeout.set(server.timeoutSeconds);
    m_tls = server.usesTls() ? tlsFor(server, role) : nullptr;
}

WatchedTransport::~WatchedTransport() = default;

DcmTransportConnection* WatchedTransport::createConnection(DcmNativeSocketType socket, OFBool) {
    m_socket = socket;
    const int yes = 1; // DCMTK writes a packet in pieces, and the later ones would wait for a delayed acknowledgement
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&yes), sizeof yes);
    DcmTransportConnection* inner = m_tls ? m_tls->createConnection(socket, true) : new DcmTCPConnection(socket);
    return inner != nullptr ? new Line(*this, inner) : nullptr;
}

void WatchedTransport::throwReason() const {
    if (m_reason) {
        std::rethrow_exception(m_reason);
    }
}

bool WatchedTransport::isOver() {
    try {
        m_progress.report(0);
    } catch (const Cancelled&) {
        m_reason = std::current_exception();
    }
    return m_reason != nullptr;
}

PacsUnavailable silenceOf(const PacsServer& server) {
    return PacsUnavailable(Message("%1 did not answer within %2 s.", server.address(), server.timeoutSeconds));
}

} // namespace retinacast::pacs

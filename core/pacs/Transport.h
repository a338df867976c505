#pragma once

#include "pacs/Server.h"

#include <dcmtk/config/osconfig.h>
#include <dcmtk/dcmnet/assoc.h>
#include <dcmtk/dcmnet/dcmlayer.h>

#include <memory>

class DcmTLSTransportLayer;

namespace retinacast::pacs {

/// Makes one connection, plain or with TLS, and watches it. DCMTK cannot be interrupted and takes data of any size, so
/// the connection plays dead after a request to stop, a silence or too many bytes, and the reason is kept here.
class WatchedTransport : public DcmTransportLayer {
public:
    WatchedTransport(const PacsServer& server, T_ASC_NetworkRole role, Progress progress);
    ~WatchedTransport() override;

    DcmTransportConnection* createConnection(DcmNativeSocketType socket, OFBool isSecure) override;
    DcmNativeSocketType socket() const { return m_socket; }

    /// How much may be read from now on.
    void allow(std::int64_t bytes) { m_allowedBytes = m_bytesLeft = bytes; }

    /// If this object ended the connection.
    void throwReason() const;

private:
    class Line;

    bool isOver();

    const PacsServer& m_server;
    Progress m_progress;
    std::unique_ptr<DcmTLSTransportLayer> m_tls;
    DcmNativeSocketType m_socket = DCMNET_INVALID_SOCKET;
    std::int64_t m_allowedBytes = 0;
    std::int64_t m_bytesLeft = 0;
    std::exception_ptr m_reason;
};

PacsUnavailable silenceOf(const PacsServer& server);

} // namespace retinacast::pacs

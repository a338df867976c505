#pragma once

#include "pacs/Inbox.h"

#include <dcmtk/dcmnet/dcmtrans.h>

#include <list>

namespace retinacast::pacs {

/// Listens for the objects of a C-MOVE while it lives, and only on the address by which we reach the server.
class MoveReceiver {
public:
    MoveReceiver(const Association& toServer, Progress progress);

    /// Answers a new call and the next request of each caller, without waiting. False if no object came.
    bool serve(PacsInbox& inbox);

    bool hasCallers() const { return !m_callers.empty(); }

    /// Why the last call came to nothing, if it did.
    const std::optional<Message>& failedCall() const { return m_failedCall; }

private:
    void answerCall();

    const PacsServer& m_server;
    Progress m_progress;
    DcmNativeSocketType m_socket;
    DcmTCPConnection m_port; ///< polls and closes the socket
    std::list<Association> m_callers;
    std::optional<Message> m_failedCall;
};

} // namespace retinacast::pacs

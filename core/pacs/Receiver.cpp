#include "pacs/Receiver.h"

#include <dcmtk/dcmnet/dcompat.h> // the platform's sockets

namespace retinacast::pacs {
namespace {

constexpr int mostCallers = 16;

} // namespace

MoveReceiver::MoveReceiver(const Association& toServer, Progress progress)
    : m_server(toServer.server()), m_progress(std::move(progress)), m_socket(::socket(AF_INET, SOCK_STREAM, 0)),
      m_port(m_socket) {
    if (m_server.usesTls() && m_server.ownCertificate.empty()) {
        throw PacsUnavailable(Message("Fetching from %1 by C-MOVE with TLS needs a certificate and a key of our own.",
                                      m_server.address()));
    }
    sockaddr_in own{};
    auto* address = reinterpret_cast<sockaddr*>(&own);
    socklen_t size = sizeof own;
    const bool isKnown = getsockname(toServer.socket(), address, &size) == 0;
    own.sin_port = htons(static_cast<std::uint16_t>(m_server.receiverPort));
    const int yes = 1; // or the port would stay taken for a minute after a fetch
    setsockopt(m_socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof yes);
    if (!isKnown || bind(m_socket, address, sizeof own) != 0 || listen(m_socket, mostCallers) != 0) {
        throw PacsUnavailable(
            Message("Port %1, on which the images are to arrive, is in use or not allowed.", m_server.receiverPort));
    }
}

void MoveReceiver::answerCall() {
    const DcmNativeSocketType caller = accept(m_socket, nullptr, nullptr);
    if (caller == DCMNET_INVALID_SOCKET) {
        return;
    }
    try {
        m_callers.emplace_back(m_server, caller, m_progress);
        m_failedCall.reset();
    } catch (const PacsError& error) { // it may have been someone else, and the server may yet call
        m_failedCall = error.message();
    }
}

bool MoveReceiver::serve(PacsInbox& inbox) {
    if (std::ssize(m_callers) < mostCallers && m_port.networkDataAvailable(0)) {
        answerCall();
    }
    bool anyCame = false;
    m_callers.remove_if([&](Association& caller) {
        if (!caller.hasData()) {
            return false;
        }
        try {
            const std::optional<DimseCommand> command = caller.receive();
            if (command && command->CommandField == DIMSE_C_STORE_RQ) {
                anyCame = true;
                inbox.take(caller, *command);
            } else if (command && command->CommandField == DIMSE_C_ECHO_RQ) {
                caller.answer(*command, STATUS_Success);
            } else {
                return true;
            }
            return false;
        } catch (const PacsUnavailable&) {
            throw;
        } catch (const PacsError& error) {
            inbox.noteFailure(error.message());
            return true;
        }
    });
    return anyCame;
}

} // namespace retinacast::pacs

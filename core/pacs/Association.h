#pragma once

#include "pacs/Transport.h"

#include <dcmtk/dcmnet/dimse.h>

#include <array>
#include <bit>
#include <span>

namespace retinacast::pacs {

/// The classes that a fetch takes, and the transfer syntaxes that it can read, the uncompressed ones first.
std::span<const char* const> imageClasses();
std::span<const char* const> readableSyntaxes();

/// DCMTK's structs begin as zero bytes, though some of their enumerations have no such value.
template <class T>
T zeroed() {
    return std::bit_cast<T>(std::array<std::byte, sizeof(T)>());
}

inline T_DIMSE_Message requestOfKind(T_DIMSE_Command kind) {
    auto request = zeroed<T_DIMSE_Message>();
    request.CommandField = kind;
    return request;
}

struct DimseCommand : T_DIMSE_Message {
    T_ASC_PresentationContextID context = 0;
};

/// A conversation with the server, which must outlive it. Without `release` the connection is just closed.
class Association {
public:
    /// Calls the server and proposes these classes. For C-GET it also offers to take the imageClasses.
    Association(const PacsServer& server, const std::vector<std::string>& classes, const Progress& progress);

    /// Answers a call on a socket, which it then owns. It takes only imageClasses that are meant for our title.
    Association(const PacsServer& server, DcmNativeSocketType socket, const Progress& progress);

    const PacsServer& server() const { return m_server; }
    DcmNativeSocketType socket() const { return m_transport.socket(); }
    bool offers(const char* sopClass) const;
    bool hasData() const;

    /// Fills in the number and the class of one of the requests in `command`, and sends that with the data.
    template <class Request>
    void ask(T_DIMSE_Message& command, Request& request, const char* sopClass, DcmDataset* data) {
        request.MessageID = m_association->nextMsgID++;
        request.DataSetType = data != nullptr ? DIMSE_DATASET_PRESENT : DIMSE_DATASET_NULL;
        OFStandard::strlcpy(request.AffectedSOPClassUID, sopClass, sizeof request.AffectedSOPClassUID);
        send(command, sopClass, data);
    }

    /// Nothing once the other side has released the association.
    std::optional<DimseCommand> receive();

    /// The next command, which must be one of these.
    DimseCommand expect(std::initializer_list<T_DIMSE_Command> kinds);

    // The data that a command announced.
    std::unique_ptr<DcmDataset> receiveData();
    void receiveFile(const DimseCommand& store, const std::filesystem::path& file);
    void skipObject();

    void answer(const DimseCommand& storeOrEcho, DIC_US status);
    void release();

private:
    void send(T_DIMSE_Message& command, const char* sopClass, DcmDataset* data);
    void startNetwork(T_ASC_NetworkRole role);
    void check(const OFCondition& status) const;
    PacsError rejection() const;

    struct Dropper {
        void operator()(T_ASC_Network* network) const { ASC_dropNetwork(&network); }
        void operator()(T_ASC_Association* association) const { ASC_destroyAssociation(&association); }
    };

    const PacsServer& m_server;
    WatchedTransport m_transport;
    std::unique_ptr<T_ASC_Network, Dropper> m_network;
    std::unique_ptr<T_ASC_Association, Dropper> m_association;
};

/// Such as A700, as conformance statements list it.
std::string statusText(DIC_US status);

PacsError nonsenseFrom(const PacsServer& server);

} // namespace retinacast::pacs

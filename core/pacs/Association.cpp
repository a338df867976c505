#include "pacs/Association.h"

#include "formats/Values.h"

#include <dcmtk/dcmdata/dcostrmf.h>
#include <dcmtk/dcmdata/dcuid.h>

#include <format>
#include <mutex>

namespace retinacast::pacs {
namespace {

constexpr std::int64_t mostAnswerBytes = 2 << 20;
constexpr int longestConnectSeconds = 10; // connecting cannot be cancelled

void propose(T_ASC_Parameters* parameters, const char* sopClass, std::span<const char* const> syntaxes,
             T_ASC_SC_ROLE role) {
    std::vector<const char*> list(syntaxes.begin(), syntaxes.end());
    const auto number = static_cast<T_ASC_PresentationContextID>(2 * ASC_countPresentationContexts(parameters) + 1);
    ASC_addPresentationContext(parameters, number, sopClass, list.data(), static_cast<int>(list.size()), role);
}

void proposeAll(T_ASC_Parameters* parameters, const std::vector<std::string>& classes) {
    for (const std::string& sopClass : classes) {
        propose(parameters, sopClass.c_str(), readableSyntaxes().first(2), ASC_SC_ROLE_DEFAULT);
    }
    if (std::ranges::contains(classes, UID_GETStudyRootQueryRetrieveInformationModel)) {
        // A context for each syntax, so that the server can send an object as it is stored. There may be 128.
        for (const char* sopClass : imageClasses()) {
            for (const char* const& syntax : readableSyntaxes()) {
                propose(parameters, sopClass, {&syntax, 1}, ASC_SC_ROLE_SCP);
            }
        }
    }
}

} // namespace

std::span<const char* const> imageClasses() {
    static constexpr std::array classes{UID_OphthalmicTomographyImageStorage,
                                        UID_OphthalmicPhotography8BitImageStorage,
                                        UID_OphthalmicPhotography16BitImageStorage,
                                        UID_WideFieldOphthalmicPhotographyStereographicProjectionImageStorage,
                                        UID_WideFieldOphthalmicPhotography3DCoordinatesImageStorage,
                                        UID_VLPhotographicImageStorage,
                                        UID_SecondaryCaptureImageStorage,
                                        UID_MultiframeGrayscaleByteSecondaryCaptureImageStorage,
                                        UID_MultiframeGrayscaleWordSecondaryCaptureImageStorage,
                                        UID_MultiframeTrueColorSecondaryCaptureImageStorage,
                                        UID_HeightMapSegmentationStorage};
    return classes;
}

std::span<const char* const> readableSyntaxes() {
    static constexpr std::array syntaxes{UID_LittleEndianExplicitTransferSyntax, UID_LittleEndianImplicitTransferSyntax,
                                         UID_JPEGProcess14SV1TransferSyntax,     UID_JPEGProcess14TransferSyntax,
                                         UID_JPEGLSLosslessTransferSyntax,       UID_JPEG2000LosslessOnlyTransferSyntax,
                                         UID_RLELosslessTransferSyntax,          UID_JPEG2000TransferSyntax,
                                         UID_JPEGLSLossyTransferSyntax,          UID_JPEGProcess1TransferSyntax,
                                         UID_JPEGProcess2_4TransferSyntax};
    return syntaxes;
}

Association::Association(const PacsServer& server, const std::vector<std::string>& classes, const Progress& progress)
    : m_server(server), m_transport(server, NET_REQUESTOR, progress) {
    progress.report(0);
    startNetwork(NET_REQUESTOR);
    T_ASC_Parameters* parameters = nullptr;
    check(ASC_createAssociationParameters(&parameters, ASC_MAXIMUMPDUSIZE,
                                          std::min(server.timeoutSeconds, longestConnectSeconds)));
    ASC_setAPTitles(parameters, server.ownTitle.c_str(), server.title.c_str(), nullptr);
    ASC_setPresentationAddresses(parameters, "", std::format("{}:{}", server.host, server.port).c_str());
    ASC_setTransportLayerType(parameters, server.usesTls());
    proposeAll(parameters, classes);
    T_ASC_Association* made = nullptr;
    const OFCondition status = ASC_requestAssociation(m_network.get(), parameters, &made);
    m_association.reset(made); // it owns the parameters, even after a failure
    if (status == DUL_ASSOCIATIONREJECTED) {
        throw rejection();
    }
    if (status.bad() && socket() == DCMNET_INVALID_SOCKET) {
        throw PacsUnavailable(
            Message("%1 cannot be reached; check its host and port, and that it is running.", server.address()));
    }
    m_transport.throwReason();
    if (status.bad()) {
        throw PacsError(Message("%1 did not take the call; check its port, and whether it expects TLS or a "
                                "certificate of ours.",
                                server.address()));
    }
}

Association::Association(const PacsServer& server, DcmNativeSocketType socket, const Progress& progress)
    : m_server(server), m_transport(server, NET_ACCEPTOR, progress) {
    {
        // DCMTK would listen on every address. It takes a socket of ours only through this variable.
        static std::mutex guard;
        const std::scoped_lock lock(guard);
        dcmExternalSocketHandle.set(socket);
        startNetwork(NET_ACCEPTOR);
        T_ASC_Association* made = nullptr;
        const OFCondition status = ASC_receiveAssociation(m_network.get(), &made, ASC_MAXIMUMPDUSIZE, nullptr, nullptr,
                                                          server.usesTls(), DUL_NOBLOCK, server.timeoutSeconds);
        dcmExternalSocketHandle.set(DCMNET_INVALID_SOCKET);
        m_association.reset(made);
        check(status);
    }
    T_ASC_Parameters* parameters = m_association->params;
    if (parameters->DULparams.calledAPTitle != server.ownTitle) {
        const T_ASC_RejectParameters why{ASC_RESULT_REJECTEDPERMANENT, ASC_SOURCE_SERVICEUSER,
                                         ASC_REASON_SU_CALLEDAETITLENOTRECOGNIZED};
        ASC_rejectAssociation(m_association.get(), &why);
        throw nonsenseFrom(server);
    }
    std::vector<const char*> classes{UID_VerificationSOPClass};
    classes.append_range(imageClasses());
    std::vector<const char*> syntaxes(std::from_range, readableSyntaxes());
    check(ASC_acceptContextsWithPreferredTransferSyntaxes(parameters, classes.data(), static_cast<int>(classes.size()),
                                                          syntaxes.data(), static_cast<int>(syntaxes.size())));
    check(ASC_acknowledgeAssociation(m_association.get()));
}

void Association::startNetwork(T_ASC_NetworkRole role) {
    T_ASC_Network* network = nullptr;
    check(ASC_initializeNetwork(role, m_server.receiverPort, m_server.timeoutSeconds, &network));
    m_network.reset(network);
    check(ASC_setTransportLayer(network, &m_transport, 0));
    m_transport.allow(mostAnswerBytes);
}

PacsError Association::rejection() const {
    auto why = zeroed<T_ASC_RejectParameters>();
    ASC_getRejectParameters(m_association->params, &why);
    if (why.reason == ASC_REASON_SU_CALLEDAETITLENOTRECOGNIZED) {
        return PacsError(Message("%1 refused the call, because its AE title is another.", m_server.address()));
    }
    if (why.result == ASC_RESULT_REJECTEDTRANSIENT) {
        return PacsError(Message("%1 is busy; try again later.", m_server.address()));
    }
    return PacsError(Message("%1 refused the call; its administrator must allow the AE title %2.", m_server.address(),
                             m_server.ownTitle));
}

void Association::check(const OFCondition& status) const {
    if (status.good()) {
        return;
    }
    m_transport.throwReason();
    if (status == DUL_PEERABORTEDASSOCIATION) { // DCMTK says the same of a connection that was closed
        throw PacsError(Message("%1 broke off the connection; try again, and if that lasts, ask its administrator "
                                "whether the AE title %2 may do this.",
                                m_server.address(), m_server.ownTitle));
    }
    throw PacsError(Message("The connection to %1 was lost; try again.", m_server.address()));
}

bool Association::offers(const char* sopClass) const {
    return ASC_findAcceptedPresentationContextID(m_association.get(), sopClass) != 0;
}

bool Association::hasData() const {
    return ASC_dataWaiting(m_association.get(), 0);
}

void Association::send(T_DIMSE_Message& command, const char* sopClass, DcmDataset* data) {
    if (!offers(sopClass)) {
        throw PacsError(Message("%1 does not offer %2 to the AE title %3.", m_server.address(),
                                dcmFindNameOfUID(sopClass, sopClass), m_server.ownTitle));
    }
    check(DIMSE_sendMessageUsingMemoryData(m_association.get(),
                                           ASC_findAcceptedPresentationContextID(m_association.get(), sopClass),
                                           &command, nullptr, data, nullptr, nullptr));
}

std::optional<DimseCommand> Association::receive() {
    m_transport.allow(mostAnswerBytes);
    auto command = zeroed<DimseCommand>();
    DcmDataset* detail = nullptr;
    const OFCondition status =
        DIMSE_receiveCommand(m_association.get(), DIMSE_BLOCKING, 0, &command.context, &command, &detail);
    delete detail;
    if (status == DUL_PEERREQUESTEDRELEASE) {
        ASC_acknowledgeRelease(m_association.get());
        return std::nullopt;
    }
    check(status);
    return command;
}

DimseCommand Association::expect(std::initializer_list<T_DIMSE_Command> kinds) {
    const std::optional<DimseCommand> command = receive();
    if (!command || !std::ranges::contains(kinds, command->CommandField)) {
        throw nonsenseFrom(m_server);
    }
    return *command;
}

std::unique_ptr<DcmDataset> Association::receiveData() {
    auto data = std::make_unique<DcmDataset>();
    DcmDataset* into = data.get();
    T_ASC_PresentationContextID context = 0;
    check(DIMSE_receiveDataSetInMemory(m_association.get(), DIMSE_BLOCKING, 0, &context, &into, nullptr, nullptr));
    return data;
}

void Association::receiveFile(const DimseCommand& store, const std::filesystem::path& file) {
    const auto unwritable = [] {
        return InputError(std::filesystem::temp_directory_path(),
                          Message("has no room for what the server sends, or cannot be written."));
    };
    DcmOutputFileStream* opened = nullptr;
    if (DIMSE_createFilestream(formats::utf8(file).c_str(), &store.msg.CStoreRQ, m_association.get(), store.context, 1,
                               &opened)
            .bad()) {
        throw unwritable();
    }
    std::unique_ptr<DcmOutputFileStream> stream(opened);
    m_transport.allow(m_server.mostObjectBytes);
    T_ASC_PresentationContextID context = store.context;
    const OFCondition status =
        DIMSE_receiveDataSetInFile(m_association.get(), DIMSE_BLOCKING, 0, &context, opened, nullptr, nullptr);
    const offile_off_t written = stream->tell();
    stream.reset();
    if (std::cmp_less(std::filesystem::file_size(file), written) || status.code() == DIMSEC_OUTOFRESOURCES) {
        throw unwritable();
    }
    check(status);
}

void Association::skipObject() {
    m_transport.allow(m_server.mostObjectBytes);
    DIC_UL bytes = 0;
    DIC_UL packets = 0;
    check(DIMSE_ignoreDataSet(m_association.get(), DIMSE_BLOCKING, 0, &bytes, &packets));
}

void Association::answer(const DimseCommand& storeOrEcho, DIC_US status) {
    const auto& [field, request] = static_cast<const T_DIMSE_Message&>(storeOrEcho);
    auto response = zeroed<T_DIMSE_C_StoreRSP>();
    response.DimseStatus = status;
    check(
        field == DIMSE_C_ECHO_RQ
            ? DIMSE_sendEchoResponse(m_association.get(), storeOrEcho.context, &request.CEchoRQ, status, nullptr)
            : DIMSE_sendStoreResponse(m_association.get(), storeOrEcho.context, &request.CStoreRQ, &response, nullptr));
}

void Association::release() {
    ASC_releaseAssociation(m_association.get()); // all was answered, so a failure changes nothing
}

std::string statusText(DIC_US status) {
    return std::format("{:04X}", status);
}

PacsError nonsenseFrom(const PacsServer& server) {
    return PacsError(Message("%1 gave an answer that DICOM does not allow.", server.address()));
}

} // namespace retinacast::pacs

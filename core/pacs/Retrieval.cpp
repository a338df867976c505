#include "pacs/Retrieval.h"

#include "pacs/Receiver.h"

#include <dcmtk/dcmdata/dcdeftag.h>

#include <ranges>
#include <thread>

namespace retinacast {
namespace pacs {
namespace {

using namespace std::chrono_literals;

constexpr const char* getModel = UID_GETStudyRootQueryRetrieveInformationModel;
constexpr const char* moveModel = UID_MOVEStudyRootQueryRetrieveInformationModel;
constexpr int mostFailuresInARow = 5;

DcmDataset identifierOf(const PacsOrder& order) {
    DcmDataset keys;
    keys.putAndInsertString(DCM_QueryRetrieveLevel, order.series.hasOtherObjects ? "IMAGE" : "SERIES");
    keys.putAndInsertString(DCM_StudyInstanceUID, order.studyUid.c_str());
    keys.putAndInsertString(DCM_SeriesInstanceUID, order.series.uid.c_str());
    if (order.series.hasOtherObjects) {
        const auto list = order.series.images | std::views::join_with('\\') | std::ranges::to<std::string>();
        keys.putAndInsertString(DCM_SOPInstanceUID, list.c_str());
    }
    return keys;
}

/// Nothing while the request is pending.
std::optional<DIC_US> outcomeOf(Association& association, const auto& response) {
    if (response.DataSetType != DIMSE_DATASET_NULL) {
        association.receiveData(); // lists what failed, which the inbox knows
    }
    return DICOM_PENDING_STATUS(response.DimseStatus) ? std::nullopt : std::optional(response.DimseStatus);
}

/// Each series has an association of its own, since some servers abort at an object that they cannot send.
class Retriever {
public:
    Retriever(const PacsServer& server, std::span<const PacsOrder> orders, const Progress& progress)
        : m_server(server), m_orders(orders), m_inbox(orders),
          m_progress([this, progress](double) { progress.report(m_inbox.fraction()); }) {}

    PacsDelivery run() {
        try {
            if (m_server.method != RetrieveBy::Move) {
                askForAll(&Retriever::get);
            }
            if (m_server.method != RetrieveBy::Get && !m_inbox.wasOfferedAnything()) {
                m_inbox.forgetFailure();
                askForAll(&Retriever::move);
            }
        } catch (const PacsUnavailable& error) {
            m_inbox.noteFailure(error.message());
        }
        return m_inbox.delivery();
    }

private:
    void askForAll(DIC_US (Retriever::*ask)(const PacsOrder&)) {
        for (int failures = 0; const PacsOrder& order : m_orders) {
            try {
                if (const DIC_US status = (this->*ask)(order); !m_inbox.hasAllOf(order)) {
                    m_inbox.noteFailure(Message("%1 did not hand over all that it lists (status %2).",
                                                m_server.address(), statusText(status)));
                }
            } catch (const PacsUnavailable&) {
                throw;
            } catch (const PacsError& error) {
                m_inbox.noteFailure(error.message());
            }
            failures = m_inbox.hasAllOf(order) ? 0 : failures + 1;
            if (failures == mostFailuresInARow && !m_inbox.wasOfferedAnything()) {
                return;
            }
        }
    }

    DIC_US get(const PacsOrder& order) {
        Association association(m_server, {getModel}, m_progress);
        DcmDataset keys = identifierOf(order);
        T_DIMSE_Message request = requestOfKind(DIMSE_C_GET_RQ);
        association.ask(request, request.msg.CGetRQ, getModel, &keys);
        std::optional<DIC_US> status;
        while (!status) {
            const DimseCommand command = association.expect({DIMSE_C_GET_RSP, DIMSE_C_STORE_RQ});
            if (command.CommandField == DIMSE_C_STORE_RQ) {
                m_inbox.take(association, command);
            } else {
                status = outcomeOf(association, command.msg.CGetRSP);
            }
        }
        association.release();
        return *status;
    }

    DIC_US move(const PacsOrder& order) {
        Association association(m_server, {moveModel}, m_progress);
        if (!m_receiver && association.offers(moveModel)) {
            m_receiver.emplace(association, m_progress);
        }
        DcmDataset keys = identifierOf(order);
        T_DIMSE_Message request = requestOfKind(DIMSE_C_MOVE_RQ);
        OFStandard::strlcpy(request.msg.CMoveRQ.MoveDestination, m_server.ownTitle.c_str(), sizeof(DIC_AE));
        association.ask(request, request.msg.CMoveRQ, moveModel, &keys);
        const std::chrono::seconds patience(m_server.timeoutSeconds);
        std::optional<DIC_US> status;
        while (!status) {
            if (!serveUntil([&] { return association.hasData(); }, patience)) {
                throw silenceOf(m_server);
            }
            status = outcomeOf(association, association.expect({DIMSE_C_MOVE_RSP}).msg.CMoveRSP);
        }
        if (status == STATUS_Success) { // some say so when they have only queued it
            serveUntil([&] { return m_inbox.wasOfferedAllOf(order); }, patience);
        }
        serveUntil([&] { return !m_receiver->hasCallers(); }, 1s); // or each side could wait for the other's release
        association.release();
        if (!m_inbox.wasOfferedAnything()) {
            throw PacsError(m_receiver->failedCall().value_or(
                Message("%1 sent nothing (status %2); its administrator must enter the AE title %3 with this "
                        "computer's address and port %4.",
                        m_server.address(), statusText(*status), m_server.ownTitle, m_server.receiverPort)));
        }
        return *status;
    }

    /// False once no object has come for so long.
    bool serveUntil(const std::function<bool()>& holds, std::chrono::seconds patience) {
        using Clock = std::chrono::steady_clock;
        for (auto deadline = Clock::now() + patience; !holds();) {
            m_progress.report(0);
            if (m_receiver->serve(m_inbox)) {
                deadline = Clock::now() + patience;
            } else if (Clock::now() > deadline) {
                return holds();
            } else {
                std::this_thread::sleep_for(5ms);
            }
        }
        return true;
    }

    const PacsServer& m_server;
    std::span<const PacsOrder> m_orders;
    PacsInbox m_inbox;
    Progress m_progress;
    std::optional<MoveReceiver> m_receiver;
};

} // namespace
} // namespace pacs

PacsDelivery retrieve(const PacsServer& server, std::span<const PacsOrder> orders, const Progress& progress) {
    return pacs::Retriever(server, orders, progress).run();
}

} // namespace retinacast

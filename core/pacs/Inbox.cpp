#include "pacs/Inbox.h"

#include "archive/Identity.h"
#include "formats/DicomFile.h"
#include "formats/DicomObject.h"

#include <QScopeGuard>

namespace retinacast::pacs {
namespace {

constexpr int mostStrays = 2000;

bool isAsOrdered(const std::filesystem::path& file, const std::string& uid, const PacsOrder& order) {
    try {
        const formats::DicomFile object(file);
        const formats::DicomItem top = object.root();
        return top.text(DCM_SOPInstanceUID) == uid && top.text(DCM_StudyInstanceUID) == order.studyUid &&
               tidied(formats::patientIn(top)).id == order.patientId;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

PacsInbox::PacsInbox(std::span<const PacsOrder> orders) {
    for (const PacsOrder& order : orders) {
        for (const std::string& uid : order.series.images) {
            m_ordered[uid] = &order;
        }
    }
}

void PacsInbox::take(Association& association, const DimseCommand& store) {
    const std::string uid = store.msg.CStoreRQ.AffectedSOPInstanceUID;
    if (!m_ordered.contains(uid) || !m_offered.insert(uid).second) {
        if (++m_strays > mostStrays) {
            throw PacsUnavailable(
                Message("%1 keeps sending objects that were not asked for.", association.server().address()));
        }
        association.skipObject();
        association.answer(store,
                           m_delivery.arrived.contains(uid) ? STATUS_Success : STATUS_STORE_Refused_NotAuthorized);
        return;
    }
    const PacsOrder& order = *m_ordered.at(uid);
    const std::filesystem::path file = order.fileOf(uid);
    auto removal = qScopeGuard([&] {
        std::error_code absent;
        std::filesystem::remove(file, absent);
    });
    association.receiveFile(store, file);
    if (isAsOrdered(file, uid, order)) {
        removal.dismiss();
        m_delivery.arrived.insert(uid);
        association.answer(store, STATUS_Success);
    } else {
        noteFailure(Message("%1 sent an object that is damaged or of another patient or study, which was refused.",
                            association.server().address()));
        association.answer(store, STATUS_STORE_Error_CannotUnderstand);
    }
}

bool PacsInbox::wasOfferedAllOf(const PacsOrder& order) const {
    return std::ranges::all_of(order.series.images, [&](const std::string& uid) { return m_offered.contains(uid); });
}

bool PacsInbox::hasAllOf(const PacsOrder& order) const {
    return std::ranges::all_of(order.series.images,
                               [&](const std::string& uid) { return m_delivery.arrived.contains(uid); });
}

double PacsInbox::fraction() const {
    return static_cast<double>(m_delivery.arrived.size()) / std::max(1.0, static_cast<double>(m_ordered.size()));
}

void PacsInbox::noteFailure(const Message& cause) {
    m_delivery.failure = m_delivery.failure.value_or(cause);
}

PacsDelivery PacsInbox::delivery() const {
    return {m_delivery.arrived, m_delivery.arrived.size() < m_ordered.size() ? m_delivery.failure : std::nullopt};
}

} // namespace retinacast::pacs

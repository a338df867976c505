#pragma once

#include "pacs/Association.h"
#include "pacs/Retrieval.h"

namespace retinacast::pacs {

/// Takes the objects that were ordered, and refuses all others.
class PacsInbox {
public:
    explicit PacsInbox(std::span<const PacsOrder> orders);

    /// Reads the object of a C-STORE request, and answers it.
    void take(Association& association, const DimseCommand& store);

    bool wasOfferedAnything() const { return !m_offered.empty(); }
    bool wasOfferedAllOf(const PacsOrder& order) const;
    bool hasAllOf(const PacsOrder& order) const;
    double fraction() const;

    /// Only the first cause is kept, since the others tend to follow from it.
    void noteFailure(const Message& cause);
    void forgetFailure() { m_delivery.failure.reset(); }

    PacsDelivery delivery() const;

private:
    std::map<std::string, const PacsOrder*> m_ordered;
    std::set<std::string> m_offered;
    int m_strays = 0;
    PacsDelivery m_delivery;
};

} // namespace retinacast::pacs

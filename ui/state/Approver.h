#pragma once

#include "state/Navigator.h"

namespace retinacast {

/// Approves the open visit, once each of its parts has been on the screen as it is now, and so has all that is
/// doubtful in them.
class Approver : public QObject {
    Q_OBJECT

public:
    explicit Approver(Navigator& navigator) : m_navigator(navigator), m_session(navigator.session()) {}

    /// A part counts as seen while its step is in sight and the overlays are on.
    void watch(QWidget* step, Part part);

    /// While a part is unseen, this shows it and approves nothing. With `goOn`, the next visit to review is opened.
    void approve(bool goOn);

Q_SIGNALS:
    void stepWanted(const QString& name);

private:
    bool isUnseen(Part part) const;
    std::optional<Part> firstUnseen() const;
    void leadTo(Part part);
    void approveAll(bool goOn);

    Navigator& m_navigator;
    Session& m_session;
    std::map<Part, QString> m_steps;
    std::map<Part, std::weak_ptr<const void>> m_seen;
};

} // namespace retinacast

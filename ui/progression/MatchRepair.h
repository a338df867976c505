#pragma once

#include "state/HistoryLoader.h"

#include <QWidget>

class QLabel;

namespace retinacast {

/// Names the visits that are left out and the first that could not be registered, each once and with its reason, and
/// offers the landmark editor. Hidden while there is none.
class MatchRepair : public QWidget {
    Q_OBJECT

public:
    explicit MatchRepair(Session& session);

    void display(const HistoryLoader::Shared& history);

    /// Opens the editor for a visit's picture of this kind, or else its other one, on that of the nearest visit that is
    /// registered.
    void openFor(const EyeHistory& eye, const VisitRecord& visit, ViewKind kind);

private:
    Session& m_session;
    QLabel* m_text;
    QWidget* m_button;
    std::function<void()> m_openFirst;
};

} // namespace retinacast

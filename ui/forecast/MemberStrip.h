#pragma once

#include "state/Session.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace retinacast {

class ScannedAreaView;

/// A panel for each member of a forecast's ensemble: the map it received, what it alone makes of it, and its share of
/// the area. A member can be switched off.
class MemberStrip : public QWidget {
    Q_OBJECT

public:
    /// The switches also go into `menu`.
    MemberStrip(Session& session, QMenu* menu);

    /// Null empties the strip. `coloured` adds each member's colour in the map of winners.
    void showForecast(const Forecast* forecast, bool coloured);

private:
    struct Panel {
        std::string member;
        QAction* action = nullptr;
        QCheckBox* used = nullptr;
        ScannedAreaView* input = nullptr;
        ScannedAreaView* activation = nullptr;
        QLabel* share = nullptr;
        QWidget* whole = nullptr;
    };

    void addPanel();
    void showMember(Panel& panel, const Forecast& forecast, const MemberOutput& member);
    void setUsed(const std::string& member, bool used);

    Session& m_session;
    QMenu* m_menu;
    QLabel* m_caption;
    QWidget* m_row;
    std::vector<Panel> m_panels;
};

} // namespace retinacast

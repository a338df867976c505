#pragma once

#include "forecast/ForecastPanel.h"

class QCheckBox;
class QGridLayout;

namespace retinacast {

class ScannedAreaView;
class ShareBar;

/// A panel for each member of a forecast's ensemble: the map it received, what it alone makes of it, and its share of
/// the growth, by which they are sorted. A member can be switched off.
class MemberGrid : public QWidget {
    Q_OBJECT

public:
    /// The switches also go into `menu`.
    MemberGrid(Session& session, const ForecastPanel& choice, QMenu* menu);

private:
    struct Panel {
        std::string member;
        std::shared_ptr<const MemberOutput> pictured; ///< the session changes far more often than this
        QAction* action = nullptr;
        QCheckBox* used = nullptr;
        ScannedAreaView* input = nullptr;
        ScannedAreaView* activation = nullptr;
        ShareBar* share = nullptr;
        QWidget* whole = nullptr;
    };

    void refresh();
    void addPanel();
    void arrange(const std::vector<std::size_t>& order);
    void showMember(Panel& panel, const Forecast& forecast, const MemberOutput& member);
    static void showPictures(const Panel& panel, const Forecast& forecast);
    void setUsed(const std::string& member, bool used);

    Session& m_session;
    const ForecastPanel& m_choice;
    QMenu* m_menu;
    QLabel* m_drivers;
    QLabel* m_caption;
    QGridLayout* m_grid;
    std::vector<std::size_t> m_order;
    std::vector<Panel> m_panels;
};

} // namespace retinacast

#pragma once

#include "forecast/ForecastPanel.h"
#include "views/Drawing.h"

class QComboBox;
class QStackedWidget;

namespace retinacast {

class EnFaceView;
class ImageView;

/// The forecasts over the FAF or a map, as the panel wants them, with the choice of that picture.
class GrowthPicture : public QWidget {
    Q_OBJECT

public:
    GrowthPicture(Session& session, ForecastPanel& panel);

private:
    enum class Backdrop { RegisteredFaf, FeatureMap, Hypertransmission, RetinalThickness, OuterThickness, Fundus };

    Backdrop backdrop() const;
    void showBackdrop();
    void showOnMap();
    void showOnFundus();

    /// `toPicture` takes the pixels of a forecast's masks to those of the view.
    void showOn(ImageView& view, const Affine& toPicture);
    Drawing outlines(const Affine& toPicture) const;
    Raster overlay(const Affine& toPicture) const;
    std::vector<std::pair<QString, QColor>> legend() const;

    Session& m_session;
    ForecastPanel& m_panel;
    std::optional<Backdrop> m_chosen; ///< the FAF, where it is registered, until the user chooses
    std::optional<Backdrop> m_shown;
    QComboBox* m_backdrops;
    QWidget* m_mapChooser;
    QStackedWidget* m_views;
    EnFaceView* m_map;
    ImageView* m_fundus;
    QLabel* m_fafNote;
};

} // namespace retinacast

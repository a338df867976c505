#pragma once

#include "views/CheckingMaps.h"
#include "views/SessionView.h"

namespace retinacast {

/// A picture of the scanned area, at any resolution, with the cursor on it. Its owner gives the picture.
class ScannedAreaView : public SessionView {
    Q_OBJECT

public:
    /// A tile is one of many small views: it has no scale bar and no marks.
    enum class Size { Full, Tile };

    ScannedAreaView(Session& session, Size size);

    void setAreaPicture(const QImage& image);

    /// The numbers behind the picture, at any resolution. The one at the cursor is shown as `text` writes it,
    /// until the next picture.
    void setAreaValues(Map values, std::function<QString(float)> text);

    /// Lays a picture over the scanned area. A null image removes the layer.
    void setAreaRaster(const QString& layer, const QImage& image, double opacity, bool smooth = true);

    /// The lines around a mask of the scanned area, for a drawing of this view.
    std::vector<Polyline> outline(const Mask& mask, const Polyline& style) const;

    std::optional<Point> toScan(Point inPicture) const override;

protected:
    bool isTile() const { return m_size == Size::Tile; }
    void refresh(bool) override {}
    void showCursor() override;
    Affine scanToPicture() const;

private:
    void showValue();

    Size m_size;
    Map m_values;
    std::function<QString(float)> m_valueText;
};

struct MapChoice {
    Slab slab = Slab::ElmIrpe;
    Feature feature = Feature::Mean;

    bool operator==(const MapChoice&) const = default;
};

/// A feature map: the one of the session's display, unless it is told another.
class EnFaceView : public ScannedAreaView {
    Q_OBJECT

public:
    explicit EnFaceView(Session& session, Size size = Size::Full);

    void setMap(MapChoice map, const QString& title);

    /// Shows this in place of the feature map; nothing to go back to that.
    void setCheckingMap(std::optional<CheckingMap> map);

    /// Frames the view, as the chosen one of several.
    void setChosen(bool chosen);

    /// Shown under the title.
    void setNotice(const QString& notice);

Q_SIGNALS:
    /// The picture is up to date, so overlays can be laid on it.
    void refreshed();

private:
    void refresh(bool newScan) override;
    void paintOverlay(QPainter& painter) override;
    void showMap();
    void showGrid();
    void showCaptions();
    MapChoice choice() const;
    std::shared_ptr<const void> source() const;

    std::optional<MapChoice> m_fixed;
    std::optional<CheckingMap> m_checking;
    QString m_title;
    QString m_notice;
    QString m_gridNotice;
    bool m_chosen = false;
    std::optional<ColourBar> m_mapBar;
    std::weak_ptr<const void> m_shownSource;
    MapChoice m_shownChoice;
};

/// With the feature's unit: grey levels, bits or µm. Kurtosis and skewness have none.
QString valueWithUnit(Feature feature, double value);

/// Black to white over this range of a feature.
ColourBar colourBarOf(Feature feature, Range range);

/// From black to white over the map's own range.
MapPicture greyPictureOf(const Map& map, Feature feature);

/// What to do when the session has no maps.
QString whyNoMaps(const Session& session);

} // namespace retinacast

#pragma once

#include "image/Grid.h"
#include "views/Drawing.h"

#include <functional>

namespace retinacast {

class Analysis;

/// The pictures of the scanned area by which a clinician checks atrophy.
enum class CheckingMap { Hypertransmission, RetinalThickness, OuterThickness, Faf };

inline constexpr std::array allCheckingMaps{CheckingMap::Hypertransmission, CheckingMap::RetinalThickness,
                                            CheckingMap::OuterThickness, CheckingMap::Faf};

QString titleOf(CheckingMap map);

struct MapPicture {
    QImage image = {}; ///< null when there is none
    Map values = {};
    std::function<QString(float)> valueText = {};
    std::optional<ColourBar> bar = {};
};

/// What the picture is made from; it need not be made again while this stays the same. Null when there is none.
std::shared_ptr<const void> sourceOf(CheckingMap map, const Analysis& analysis);

/// Needs a source.
MapPicture pictureOf(CheckingMap map, const Analysis& analysis);

/// The ETDRS fields' means of a thickness map, each in its place. Nothing for the other maps.
std::vector<Marker> fieldLabelsOf(CheckingMap map, const Analysis& analysis, const Affine& scanToPicture);

} // namespace retinacast

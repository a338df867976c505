#include "forecast/FramedMaps.h"

#include "image/Pixelwise.h"
#include "image/Resampling.h"

namespace retinacast {

FramedMaps framedMaps(const Scan& scan, const SlabMaps& maps) {
    FramedMaps framed;
    framed.eye = scan.acquisition.eye;
    framed.frame = {.scanWidthMm = scan.ascans() * scan.spacing->lateralUm / 1000,
                    .scanHeightMm = scan.bscanCount() * scan.spacing->betweenUm / 1000};
    for (const Feature feature : allFeatures) {
        if (!maps[feature].empty()) {
            framed.maps[feature] = framed.frame.fromScannedArea(maps[feature]);
        }
    }
    const Map data = resized(maps[Feature::Mean], framePixels, framePixels);
    const Map inFrame = framed.frame.toScannedArea(Map(framePixels, framePixels));
    framed.known = knownIn(combined(data, inFrame, std::plus()));
    return framed;
}

Map mapFor(const MemberCard& member, const FramedMaps& maps, const Map* lesion) {
    const std::optional<Feature> feature = featureNamed(member.name);
    return feature ? maps.maps[*feature] : maps.frame.fromScannedArea(*lesion);
}

Map normalized(const Map& map, const MemberCard& member) {
    return transformed(map, [&](float value) {
        return std::isnan(value) ? 0.0F : static_cast<float>((value - member.centre) / member.scale);
    });
}

Map throughTheMirror(Map map, Eye eye) {
    if (eye == Eye::Right) {
        return mirroredLeftRight(std::move(map));
    }
    return map;
}

} // namespace retinacast

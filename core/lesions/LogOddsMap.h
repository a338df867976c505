#pragma once

#include "lesions/Runs.h"
#include "registration/Picture.h"

namespace retinacast {

/// The log-odds of what is surely absent.
inline constexpr float noLevel = -8;

/// One of the FAF network's answers over a picture, in pixels of its own.
class LogOddsMap {
public:
    /// `faf` must outlive this object.
    LogOddsMap(Map logOdds, const Picture& faf);

    const Map& logOdds() const { return m_logOdds; }

    /// The connected parts over a level that have this area, in the map's pixels.
    std::vector<Runs> partsOver(float level, double smallestMm2) const;

    /// Holes under the smallest lesion's size are texture, not retina.
    void fillPinholes();

    /// Under macular pigment the network cannot see QDAF, but a spared centre would be brighter than the ring around
    /// it.
    void fillDarkHoles(const Map& grey);

    /// The FAF's own pixels of a part over this level. The edge lies where the log-odds cross it.
    Runs onFaf(const Runs& part, float level = 0) const;

    Runs allOnFaf(double smallestMm2) const;

    int countOver(const Runs& part, float level) const;

private:
    std::vector<Runs> holes() const;

    Map m_logOdds;
    const Picture& m_faf;
    Affine m_fromFaf;
    double m_pixelMm2;
};

} // namespace retinacast

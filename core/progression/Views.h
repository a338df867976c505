#pragma once

#include "lesions/FafMeasurements.h"
#include "lesions/Runs.h"
#include "registration/Vessels.h"
#include "results/Measure.h"
#include "results/SeriesKey.h"

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace retinacast {

/// One measure on a view's pixels.
struct Lesion {
    PackedMask mask;  ///< 0 where not known
    PackedMask known; ///< where it could be judged

    Map shares() const; ///< 0 or 1, and missing where not known
};

/// The picture by whose vessels a view is registered; a raster's may be its localizer. The vessels are traced when they
/// are first asked for, so a stored match spares that too.
class VesselPicture {
public:
    /// `fingerprint` differs whenever the picture, `toView` or the program does.
    VesselPicture(std::function<Picture()> picture, Affine toView, std::string fingerprint,
                  std::shared_ptr<const Vessels> traced)
        : m_picture(std::move(picture)), m_toView(toView), m_fingerprint(std::move(fingerprint)),
          m_vessels(std::move(traced)) {}

    Picture picture() const { return m_picture(); }
    const Affine& toView() const { return m_toView; }
    const std::string& fingerprint() const { return m_fingerprint; }
    std::shared_ptr<const Vessels> vessels() const;
    void forgetVessels() const; ///< frees their memory, until they are next asked for

private:
    std::function<Picture()> m_picture;
    Affine m_toView;
    std::string m_fingerprint;
    mutable std::mutex m_tracing;
    mutable std::shared_ptr<const Vessels> m_vessels;
};

/// What progression needs of a graded FAF, in its pixels, or of a raster, in (A-scan, B-scan).
struct View {
    Acquisition acquisition;
    GreyImage grey; ///< to look at; without a FAF's caption strip, which may name the patient
    PixelSize pixelSize;
    bool estimated = false; ///< the scale is nominal
    bool approved = false;
    bool isOrderKnown = true; ///< otherwise its superior and inferior fields count as unseen
    std::string method;       ///< what outlined its lesions: views that differ in it may differ by a step
    std::optional<Point> fovea;
    std::map<Measure, Lesion> lesions;
    PackedMask doubtful; ///< of a FAF: what may or may not be DDAF

    std::shared_ptr<const VesselPicture> vesselPicture; ///< null when it cannot be registered
    std::optional<SeriesKey> series;                    ///< in its archive
};

/// A field counts as wholly seen from this share on; a few A-scans that cannot be judged are usual.
inline constexpr double wholeEtdrsField = 0.95;

struct EtdrsAreas {
    PerEtdrsField mm2;
    PerEtdrsField coverage; ///< the share of each field that could be judged
};

/// Nothing unless the view has the measure, an eye, and a fovea at which the measure could be judged.
std::optional<EtdrsAreas> etdrsAreasOf(const View& view, Measure measure);

/// One eye at one visit. Either view may be null. Cheap to copy.
struct VisitViews {
    std::shared_ptr<const View> faf;
    std::shared_ptr<const View> oct;
    std::optional<Affine> fafToOct; ///< when the two are registered

    const View* of(ViewKind kind) const { return (kind == ViewKind::Faf ? faf : oct).get(); }
    bool has(SeriesKey series) const { return (faf && faf->series == series) || (oct && oct->series == series); }
    const Lesion* lesion(Measure measure) const; ///< null when it was not measured

    /// Between the pixels of two of its views; nothing when one is absent or they are not registered.
    std::optional<Affine> transform(ViewKind from, ViewKind to) const;
};

} // namespace retinacast

#pragma once

#include "features/FeatureMaps.h"
#include "features/RetinaMaps.h"
#include "forecast/Forecast.h"
#include "lesions/OctLesions.h"
#include "lesions/Thickness.h"
#include "workflow/Computed.h"
#include "workflow/FafAnalysis.h"

namespace retinacast {

class Models;

/// Everything known about one scan, and the one place that knows which result depends on which:
///
///     scan -> segmentation -> feature maps -> forecasts
///                          -> measurements
///                          -> the FAF's registration and lesion -> forecasts
///
/// Immutable and cheap to copy: each edit or run returns a new value that shares what did not change. An earlier
/// value can be kept for undo, or handed to another thread.
class Analysis {
public:
    explicit Analysis(Scan scan);

    /// Of a visit without OCT. Its FAF can be graded, and nothing else runs. Throws InputError as withFaf does.
    static Analysis ofFafAlone(Fundus faf);

    bool hasScan() const { return m_scan != nullptr; }
    bool hasScaledScan() const { return m_scan && m_scan->spacing; }
    const Scan& scan() const { return m_scan ? *m_scan : throw std::logic_error("the visit has no scan"); }
    /// Which B-scan is superior was stated, or the FAF's vessels match the scan's. Otherwise no figure is given for a
    /// superior or an inferior field.
    bool isOrderKnown() const;

    const Acquisition& acquisition() const { return m_scan ? m_scan->acquisition : m_faf->acquisition; }
    const std::shared_ptr<const Scan>& sharedScan() const { return m_scan; }
    const Computed<Segmentation>& segmentation() const { return m_segmentation; }
    Author linesAuthor() const { return m_linesAuthor; }
    bool areLinesApproved() const { return m_linesApproved; }
    const Computed<FeatureMaps>& featureMaps() const { return m_featureMaps; }  ///< always of the present lines
    const Computed<OctLesions>& measurements() const { return m_measurements; } ///< likewise
    const Computed<RetinaMaps>& retinaMaps() const { return m_retinaMaps; }     ///< likewise
    std::optional<Thickness> thickness() const;                                 ///< none for stale lines
    const Computed<Fundus>& faf() const { return m_faf; }
    const Computed<FafAnalysis>& fafAnalysis() const { return m_fafAnalysis; } ///< absent unless the FAF has a scale
    const Computed<std::vector<Forecast>>& forecasts() const { return m_forecasts; } ///< earliest horizon first
    const OutlineSettings& outlineSettings() const { return m_outlineSettings; }

    /// Takes these lines. The maps of the B-scans that changed and the areas follow at once; the forecasts become
    /// stale if a map changed. Throws InputError when the scan has no scale.
    [[nodiscard]] Analysis withSegmentation(Segmentation segmentation, Author source = Author::Person) const;

    /// Lines that it takes from now on get no feature maps, so it can be measured but not forecast.
    [[nodiscard]] Analysis withoutFeatureMaps() const;

    /// Absent or stale lines stay unapproved. Other lines or another scale withdraw the approval.
    [[nodiscard]] Analysis withLinesApproved(bool approved) const;

    /// Takes lines that must be found again. Until then they give the FAF its target, and nothing else.
    [[nodiscard]] Analysis withStaleLines(Segmentation segmentation) const;

    /// The forecasts become stale, and so do the network's own lines.
    [[nodiscard]] Analysis withSpacing(ScanSpacing spacing, ScaleSource source = ScaleSource::User) const;

    /// Replaces the FAF and all work on it. Throws InputError when the picture is known to be of another eye or
    /// patient, or not to be a FAF, or when its scale cannot be right.
    [[nodiscard]] Analysis withFaf(Fundus faf) const;

    /// Takes an edited state of fafAnalysis(). The forecasts become stale if the lesion that they are given changed.
    [[nodiscard]] Analysis withFafAnalysis(const FafAnalysis& faf) const;

    /// Registers and grades the FAF as far as that is absent or stale. A scan with a scale needs its lines
    /// first. Throws InputError or Cancelled.
    [[nodiscard]] Analysis withFafCompleted(const Models& models, const Progress& progress = {}) const;

    /// Draws the forecasts' outlines again, without running a network.
    [[nodiscard]] Analysis withOutlineSettings(OutlineSettings settings) const;

    /// Takes forecasts that were made earlier from the present lines and lesion, and draws their outlines.
    [[nodiscard]] Analysis withForecasts(std::vector<Forecast> forecasts) const;

    /// Marks the forecasts as stale, for when other models were chosen.
    [[nodiscard]] Analysis withStaleForecasts() const;

    /// Runs what is absent or stale up to the maps and measurements. Throws InputError or Cancelled.
    [[nodiscard]] Analysis segmented(const Models& models, const Progress& progress = {}) const;

    /// Runs everything that is absent or stale. Throws InputError or Cancelled.
    [[nodiscard]] Analysis completed(const Models& models, const Progress& progress = {}) const;

private:
    Analysis() = default;

    void measure();
    Analysis withFafFollowing() const { return m_fafAnalysis ? withFafAnalysis(*m_fafAnalysis) : *this; }

    std::shared_ptr<const Scan> m_scan;

    Computed<Segmentation> m_segmentation;
    bool m_linesApproved = false;
    Author m_linesAuthor = Author::Program;
    bool m_hasFeatureMaps = true;
    Computed<FeatureMaps> m_featureMaps;
    Computed<OctLesions> m_measurements;
    Computed<RetinaMaps> m_retinaMaps;
    std::optional<Thickness> m_thickness;
    Computed<Fundus> m_faf;
    Computed<FafAnalysis> m_fafAnalysis;
    Computed<std::vector<Forecast>> m_forecasts;
    OutlineSettings m_outlineSettings;
};

} // namespace retinacast

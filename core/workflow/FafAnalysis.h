#pragma once

#include "eye/Days.h"
#include "lesions/FafGrowing.h"
#include "lesions/FafMeasurements.h"
#include "registration/Registration.h"
#include "registration/Target.h"
#include "workflow/FafLesion.h"

namespace retinacast {

class Models;

/// Runs the FAF network. Throws InputError for its model file.
FafReading readFaf(const Picture& faf, const Models& models);

/// Where a FAF's fovea comes from, best first.
enum class FoveaSource { Person, Scan, ScanOfOtherVisit, Picture };

/// Everything known about a scan's FAF picture. It is the part of an Analysis with these dependencies:
///
///     scan's localizer or mean map, FAF -> registration -> fovea -> measurements
///                  FAF -> reading, with the context -> lesion -/
///
/// Immutable and cheap to copy, like Analysis. An edit withdraws the approval of what it changes.
class FafAnalysis {
public:
    /// `scan` is null for a FAF alone. Throws InputError when the picture has no usable scale.
    FafAnalysis(Computed<Fundus> fundus, std::shared_ptr<const Scan> scan);

    const Scan* scan() const { return m_scan.get(); }

    /// What it is to be registered to is a map of lines that have not been found.
    bool lacksTarget() const { return m_scan && m_scan->spacing && !m_lines && !localizerTarget(*m_scan); }

    const Fundus& fundus() const { return *m_fundus; }
    const Picture& picture() const { return *m_picture; }
    const Computed<Vessels>& vessels() const { return m_vessels; }

    /// Absent until the first run, and for a scan that nothing can be registered to.
    const Computed<Target>& target() const { return m_target; }
    const Computed<Vessels>& targetVessels() const { return m_targetVessels; }
    const Computed<Registration>& registration() const { return m_registration; } ///< to the target's picture
    bool isRegistrationApproved() const { return m_registrationApproved; }

    /// From the FAF's pixels to (A-scan, B-scan). Nothing while the registration is absent or failed.
    std::optional<Affine> toEnFace() const;

    /// In the FAF's pixels, from the best source that there is.
    std::optional<Point> fovea() const;
    std::optional<FoveaSource> foveaSource() const;

    const Computed<FafReading>& reading() const { return m_reading; } ///< with the disc that a person placed
    const FafContext& context() const { return m_context; }
    const Computed<GrowingMaps>& growingMaps() const { return m_growingMaps; }

    const FafLesion& lesion() const { return m_lesion; }
    const Computed<Grades>& grades() const { return m_lesion.grades; } ///< absent for a picture that was refused
    Author gradesAuthor() const { return m_lesion.source; }
    bool areGradesApproved() const { return m_lesion.approved; }
    Mask judged() const { return judgedIn(picture(), *grades(), m_lesion.basis.unseen); } ///< needs grades
    const Computed<FafMeasurements>& measurements() const {
        return m_measurements;
    } ///< of the present grades and fovea

    /// The regions of DDAF that a grader should look at, proposed or not. Empty when there is none, as after a person
    /// has seen to the lesion.
    Mask doubtfulPixels() const;
    double doubtfulDdafMm2() const;

    /// Each such region that is still as it was proposed, also after corrections elsewhere. None after an approval.
    std::vector<Runs> undecidedRegions() const;

    /// Nothing when a date is unknown.
    std::optional<int> daysFromScan() const;
    bool isOfSameVisit() const { return std::abs(daysFromScan().value_or(0)) <= mostDaysWithinVisit; }

    /// From a grid over the scanned area, such as a forecast's, to the FAF's pixels; nothing without toEnFace().
    std::optional<Affine> fromScannedArea(int rows, int columns) const;

    /// The share of DDAF in each pixel of a grid over the scanned area. Nothing without grades and toEnFace().
    std::optional<Map> ddafOverScan(int rows, int columns) const;

    /// What a forecast may use: the same, and only from the scan's own visit.
    std::optional<Map> baselineLesion() const;
    bool hasSameBaselineLesion(const FafAnalysis& other) const;

    /// Fits a person's landmarks, given in the target picture's pixels. Needs a target.
    [[nodiscard]] FafAnalysis withLandmarks(std::vector<Landmark> landmarks) const;

    /// Takes the registration and its approval from another state of the same FAF.
    [[nodiscard]] FafAnalysis withRegistrationOf(const FafAnalysis& other) const;

    /// Takes a registration that was made earlier, with its fixed side in the target's frame. The next run finds the
    /// vessels.
    [[nodiscard]] FafAnalysis withRegistration(Registration registration) const;

    /// Drops the registration and the target, so that the next run makes them anew.
    [[nodiscard]] FafAnalysis withoutRegistration() const;

    [[nodiscard]] FafAnalysis withGrades(Grades grades, Author source) const;

    [[nodiscard]] FafAnalysis withLesion(FafLesion lesion) const;

    /// Needs grades. If they are the program's, another disc has them proposed again.
    [[nodiscard]] FafAnalysis withMarks(FafMarks marks) const;

    /// These two leave the lesion as it is.
    [[nodiscard]] FafAnalysis withReading(FafReading reading) const;
    [[nodiscard]] FafAnalysis withContext(FafContext context) const;

    // Each of these runs its stage, unless that was done before.
    [[nodiscard]] FafAnalysis read(const Models& models) const;
    [[nodiscard]] FafAnalysis withVessels() const;

    /// Whether a proposal that nobody touched rests on another reading or context than the present ones.
    bool hasOutdatedProposal() const;

    /// Gives up the present lesion, whoever made it, for a proposal. The marks stay. Needs the reading.
    [[nodiscard]] FafAnalysis proposedAgain() const;

    /// Takes the eye's least darkness, and proposes again if nobody has touched the lesion.
    [[nodiscard]] FafAnalysis withProtocol(DarknessThresholds protocol) const;

    /// A failed registration and absent or stale grades stay unapproved.
    [[nodiscard]] FafAnalysis withRegistrationApproved(bool approved) const;
    [[nodiscard]] FafAnalysis withGradesApproved(bool approved) const;

    /// Follows a change of the scan's scale or lines.
    [[nodiscard]] FafAnalysis following(std::shared_ptr<const Scan> scan,
                                        std::shared_ptr<const Segmentation> lines) const;

    /// For work without a person: it is then complete without what only the editing tools need.
    [[nodiscard]] FafAnalysis withoutTools() const;

    bool isComplete() const {
        return m_registration && m_lesion.isDecided() && m_reading && (m_growingMaps || !m_hasTools);
    }

    /// Runs what is absent or stale. Throws Cancelled.
    [[nodiscard]] FafAnalysis completed(const Models& models, const Progress& progress = {}) const;

private:
    void findTarget();
    void findAllVessels(const Progress& progress);
    void rescaleTarget(PixelSize size);
    std::optional<Point> foveaOfScan() const;
    Runs doubtfulRuns() const;
    void placeDisc();
    void measure();

    Computed<Fundus> m_fundus;
    Computed<Picture> m_picture;
    Computed<Vessels> m_vessels;
    Computed<Target> m_target;
    Computed<Vessels> m_targetVessels;
    Computed<Registration> m_registration;
    bool m_registrationApproved = false;
    Computed<FafReading> m_networksReading;
    Computed<FafReading> m_reading;
    FafContext m_context;
    bool m_hasTools = true;
    Computed<GrowingMaps> m_growingMaps;
    FafLesion m_lesion;
    Computed<FafMeasurements> m_measurements;

    std::shared_ptr<const Scan> m_scan;
    std::shared_ptr<const Segmentation> m_lines; ///< stale ones too
};

} // namespace retinacast

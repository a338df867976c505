#pragma once

#include "eye/Days.h"
#include "lesions/FafMeasurements.h"
#include "lesions/FafProposal.h"
#include "registration/Registration.h"
#include "registration/Target.h"
#include "workflow/Stage.h"

namespace retinacast {

/// Where the grades come from. Only proposed ones are ever computed again.
enum class GradeSource { Proposed, Imported, Corrected };

/// Everything known about a scan's FAF picture. It is the part of an Analysis with these dependencies:
///
///     scan's localizer or mean map, FAF -> registration -> fovea -> measurements
///                                   FAF -> grades --------------/
///
/// Immutable and cheap to copy, like Analysis. An edit withdraws the approval of what it changes.
class FafAnalysis {
public:
    /// Throws InputError when the picture has no usable scale.
    FafAnalysis(Stage<Fundus> fundus, const Scan& scan);

    const Fundus& fundus() const { return *m_fundus; }
    const Picture& picture() const { return *m_picture; }
    const Stage<Vessels>& vessels() const { return m_vessels; }

    /// Absent until the first run, and for a scan that nothing can be registered to.
    const Stage<Target>& target() const { return m_target; }
    const Stage<Vessels>& targetVessels() const { return m_targetVessels; }
    const Stage<Registration>& registration() const { return m_registration; } ///< to the target's picture
    bool isRegistrationApproved() const { return m_registrationApproved; }

    /// From the FAF's pixels to (A-scan, B-scan). Nothing while the registration is absent or failed.
    std::optional<Affine> toEnFace() const;

    /// The scan's fovea in the FAF's pixels, under the same condition.
    std::optional<Point> fovea() const;

    const Stage<FafDarkness>& darkness() const { return m_darkness; }
    const Stage<Grades>& grades() const { return m_grades; }
    GradeSource gradeSource() const { return m_gradeSource; }
    DarknessThresholds thresholds() const { return m_thresholds; }
    bool areGradesApproved() const { return m_gradesApproved; }
    const Stage<FafMeasurements>& measurements() const { return m_measurements; } ///< of the present grades and fovea

    /// Nothing when a date is unknown.
    std::optional<int> daysFromScan() const { return m_daysFromScan; }
    bool isOfSameVisit() const { return std::abs(m_daysFromScan.value_or(0)) <= mostDaysWithinVisit; }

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
    [[nodiscard]] FafAnalysis withRegistration(Registration registration, const Scan& scan,
                                               const Segmentation& segmentation) const;

    /// Drops the registration and the target, so that the next run makes them anew.
    [[nodiscard]] FafAnalysis withoutRegistration() const;

    [[nodiscard]] FafAnalysis withGrades(Grades grades, GradeSource source) const;

    /// Gives up the present grades: the next run proposes them with these thresholds.
    [[nodiscard]] FafAnalysis withThresholds(DarknessThresholds thresholds) const;

    /// A failed registration and absent or stale grades stay unapproved.
    [[nodiscard]] FafAnalysis withRegistrationApproved(bool approved) const;
    [[nodiscard]] FafAnalysis withGradesApproved(bool approved) const;

    /// Follows a change of the scan's eye, scale or fovea.
    [[nodiscard]] FafAnalysis following(const Scan& scan, const Segmentation* segmentation) const;

    bool isComplete() const { return m_registration.isFresh() && m_grades.isFresh() && m_darkness.isFresh(); }

    /// Runs what is absent or stale. Throws Cancelled.
    [[nodiscard]] FafAnalysis completed(const Scan& scan, const Segmentation& segmentation,
                                        const Progress& progress = {}) const;

private:
    void findTarget(const Scan& scan, const Segmentation& segmentation);
    void findAllVessels(const Progress& progress);
    void rescaleTarget(PixelSize size);
    void followFovea();
    void measure();

    Stage<Fundus> m_fundus;
    Stage<Picture> m_picture;
    Stage<Vessels> m_vessels;
    Stage<Target> m_target;
    Stage<Vessels> m_targetVessels;
    Stage<Registration> m_registration;
    bool m_registrationApproved = false;
    Stage<FafDarkness> m_darkness;
    Stage<Grades> m_grades;
    GradeSource m_gradeSource = GradeSource::Proposed;
    DarknessThresholds m_thresholds;
    bool m_gradesApproved = false;
    Stage<FafMeasurements> m_measurements;

    // Of the scan.
    int m_bscans = 0;
    int m_ascans = 0;
    std::optional<ScanSpacing> m_spacing;
    Eye m_eye = Eye::Unknown;
    std::optional<Point> m_enFaceFovea;
    std::optional<int> m_daysFromScan;
};

} // namespace retinacast

#pragma once

#include "wording/LeadingFigures.h"

namespace retinacast {

/// The measures of atrophy that a trial can be planned in.
inline constexpr std::array fittedMeasures{Measure::Ddaf, Measure::RpeLoss};

struct MarkedArea {
    std::chrono::sys_days date;
    MarkedFigure mm2;
};

/// The latest DDAF, as trials ask about it.
struct EntryLesion {
    MarkedArea area;
    int foci = 0;
    double largestDiameterMm = 0;
    bool isInDoubt = false; ///< its scale is contradicted, or the picture may be of another eye
};

struct MeasuredRate {
    Rate mm2PerYear;
    Marks marks;
};

/// Of the prognosis.
struct Outlook {
    Prediction mm2PerYear;
    Prediction areaMm2; ///< projectedMonths after the latest area
    Marks marks;
    std::optional<FoveaOutlook> fovea = {};
    Marks foveaMarks = {};
};

/// What the table of all eyes keeps of one eye's history. All but `ddaf` and `approvedAreas` is of `measure`.
struct EyeFigures {
    Eye eye = Eye::Unknown;
    Measure measure = Measure::Ddaf; ///< the one that leads its report
    std::optional<MarkedArea> latest = {};
    std::vector<MarkedArea> course = {}; ///< the compared areas, earliest first
    std::optional<MeasuredRate> rate = {};
    std::optional<Outlook> outlook = {};
    std::optional<MarkedFigure> toFoveaMm = {};
    std::optional<EntryLesion> ddaf = {};
    std::array<AreaSeries, measureTable.size()> approvedAreas = {}; ///< by Measure, for a fit

    std::optional<Message> whyWithheld = {}; ///< why there is no prognosis, or no figure at all
    bool shrinks = false;
    std::optional<Message> doubt = {};                  ///< why one of its pictures may be of another eye
    int visitsLeftOut = 0;                              ///< or not registered to the others
    std::optional<std::chrono::sys_days> firstDay = {}; ///< the patient's, from which a de-identified table counts
    std::optional<Message> whyNoRate = {};              ///< despite two compared visits
};

/// Of the right eye and the left, whether or not they have visits.
using PatientFigures = std::array<EyeFigures, 2>;

PatientFigures figuresOf(const PatientHistory& history);

/// The stamp is of all that they rest on.
std::string packedFigures(const PatientFigures& figures, const std::string& stamp);

/// Nothing for what is damaged, or was packed with another stamp or by another version.
std::optional<PatientFigures> unpackedFigures(std::string_view bytes, const std::string& stamp);

/// The longest line between two pixels' centres of one connected part, and one pixel more.
double largestDiameterMmOf(const Mask& lesion, PixelSize size);

} // namespace retinacast

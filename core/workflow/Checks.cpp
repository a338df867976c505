#include "workflow/Checks.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "registration/Filters.h"

#include <ranges>

namespace retinacast {
namespace {

/// Two readers' roots of DDAF differ by less in 19 of 20 cases (Müller et al., TVST 2018).
constexpr double repeatabilityRootMm = 0.232;

/// A circle of 175 µm, the smallest lesion in studies of geographic atrophy.
constexpr double smallestLostMm2 = 0.024;

double inHundredths(double mm2) {
    return std::round(100 * mm2) / 100;
}

/// The squares that a rising straight line leaves.
double misfitOfLine(const std::vector<double>& years, const std::vector<double>& rootsMm) {
    const auto meanOf = [](const std::vector<double>& values) {
        return std::ranges::fold_left(values, 0.0, std::plus()) / static_cast<double>(values.size());
    };
    const double meanYear = meanOf(years);
    const double meanRoot = meanOf(rootsMm);
    double timeSquares = 0;
    double products = 0;
    double rootSquares = 0;
    for (const auto& [year, root] : std::views::zip(years, rootsMm)) {
        timeSquares += (year - meanYear) * (year - meanYear);
        products += (year - meanYear) * (root - meanRoot);
        rootSquares += (root - meanRoot) * (root - meanRoot);
    }
    return rootSquares - (products > 0 ? products * products / timeSquares : 0);
}

/// One lasting measure of an eye, from visit to visit.
class CourseCheck {
public:
    CourseCheck(const EyeHistory& eye, Measure measure, const Population& population, std::vector<Finding>& findings)
        : m_eye(eye), m_trend(eye.progression.trend(measure)), m_frame(eye.progression.frame(kindOf(measure))),
          m_population(population), m_findings(findings) {}

    void run() {
        std::vector<const TrendPoint*> points;
        for (const TrendPoint& point : m_trend.points) {
            if (point.compared) {
                points.push_back(&point);
            }
        }
        setAsideSwappedDates(points);
        // A wrong outline would make the next visit look wrong too, so that one must also contradict the last sound
        // one.
        std::vector<const TrendPoint*> sound;
        for (const TrendPoint* before = nullptr; const TrendPoint* point : points) {
            const std::optional<Finding> found = sound.empty() ? std::nullopt : contradictionOf(sound, *point);
            if (found && (before == sound.back() || contradictionOf({before}, *point))) {
                m_findings.push_back(*found);
            } else {
                sound.push_back(point);
            }
            before = point;
        }
    }

private:
    DatedArea areaOf(const TrendPoint& point) const {
        return {point.date, *point.compared, m_eye.progression.visits[point.visit].of(kindOf(m_trend.measure))->method};
    }

    Finding on(const TrendPoint& point, Suspicion suspicion, Message words) const {
        return {m_eye.visits[point.visit].record.key, suspicion, std::move(words)};
    }

    /// Finds two visits whose exchange makes the areas twenty times as likely, and leaves no more than noise.
    void setAsideSwappedDates(std::vector<const TrendPoint*>& points) {
        std::vector<const TrendPoint*> alike;
        std::vector<double> years;
        std::vector<double> rootsMm;
        for (const TrendPoint* point : points) {
            if (areaOf(*point).method == areaOf(*points.back()).method) {
                alike.push_back(point);
                years.push_back(yearsBetween(points.front()->date, point->date));
                rootsMm.push_back(std::sqrt(point->compared->number));
            }
        }
        if (alike.size() < 3) {
            return;
        }
        const double variance = m_population.errorRootMm * m_population.errorRootMm;
        double best = std::min(misfitOfLine(years, rootsMm) - 2 * std::log(20) * variance,
                               4 * variance * static_cast<double>(alike.size() - 2));
        std::vector<const TrendPoint*> swapped;
        for (std::size_t first = 0; first < alike.size(); ++first) {
            for (std::size_t second = first + 1; second < alike.size(); ++second) {
                std::vector<double> exchanged = rootsMm;
                std::swap(exchanged[first], exchanged[second]);
                if (const double misfit = misfitOfLine(years, exchanged); misfit < best) {
                    best = misfit;
                    swapped = {alike[first], alike[second]};
                }
            }
        }
        for (const auto& [point, other] : std::views::zip(swapped, swapped | std::views::reverse)) {
            m_findings.push_back(on(*point, Suspicion::Dates,
                                    Message("%1 would grow steadily if this visit and that of %2 changed places. Check "
                                            "the dates and outlines.",
                                            title(), std::chrono::year_month_day(other->date))));
            std::erase(points, point);
        }
    }

    /// The atrophy of the earlier visit that lies further from the later outline than two edges can differ.
    double lostMm2(const TrendPoint& earlier, const TrendPoint& later) const {
        constexpr float edgeToleranceUm = 120;
        const Mask bare = where(distanceUmTo(later.outline.unpacked(), m_frame.pixelSize), m_trend.shared,
                                [](float um, bool isShared) { return isShared && um > edgeToleranceUm; });
        const Components lost = componentsOf(where(bare, earlier.outline.unpacked(), std::logical_and()));
        double mm2 = 0;
        for (int label = 1; label <= lost.count(); ++label) {
            const double partMm2 = lost.sizeOf(label) * m_frame.pixelSize.areaMm2();
            mm2 += partMm2 >= smallestLostMm2 ? partMm2 : 0;
        }
        return mm2;
    }

    /// What the eye's course so far and a grading's error leave room for, in 199 of 200 cases.
    double mostRootMm(const std::vector<const TrendPoint*>& earlier, const TrendPoint& point) const {
        AreaSeries areas;
        std::ranges::transform(earlier, std::back_inserter(areas),
                               [&](const TrendPoint* each) { return areaOf(*each); });
        const auto [expected, interval] =
            RootCourse(areas, {}, m_population).areaMm2After(12 * yearsBetween(areas.back().date, point.date));
        constexpr double widening = 2.576 / 1.645;
        return std::sqrt(expected) + widening * (std::sqrt(interval.high) - std::sqrt(expected));
    }

    std::optional<Finding> contradictionOf(const std::vector<const TrendPoint*>& earlier,
                                           const TrendPoint& point) const {
        const DatedArea from = areaOf(*earlier.back());
        const DatedArea to = areaOf(point);
        const std::chrono::year_month_day since(from.date);
        const double changeMm2 = to.area.number - from.area.number;
        const bool areAlike = from.method == to.method;
        if (areAlike && fallsBeyondNoise(from.area.number, to.area.number, m_population)) {
            return on(point, Suspicion::Shrinkage,
                      Message("%1 has shrunk by %2 mm² since %3.", title(), inHundredths(-changeMm2), since));
        }
        // A small focus can slip between two B-scans.
        if (const double lost = m_trend.measure == Measure::Ddaf ? lostMm2(*earlier.back(), point) : 0; lost > 0) {
            return on(point, Suspicion::LostFocus,
                      Message("%1 mm² that were DDAF on %2 are not outlined here.", inHundredths(lost), since));
        }
        if (areAlike && changeMm2 > graderNoiseMm2 && std::sqrt(to.area.number) > mostRootMm(earlier, point)) {
            return on(point, Suspicion::Jump,
                      Message("%1 has jumped by %2 mm² since %3, more than growth and grading noise explain.", title(),
                              inHundredths(changeMm2), since));
        }
        return std::nullopt;
    }

    Message title() const { return factsOf(m_trend.measure).title(); }

    const EyeHistory& m_eye;
    const Trend& m_trend;
    const CommonFrame& m_frame;
    const Population& m_population;
    std::vector<Finding>& m_findings;
};

/// RPE loss should lie between DDAF and all decreased autofluorescence. Either method may err as two readers do.
std::optional<Message> disagreementIn(const VisitViews& visit) {
    const Lesion* rpe = visit.lesion(Measure::RpeLoss);
    if (rpe == nullptr || visit.lesion(Measure::Ddaf) == nullptr || !visit.fafToOct) {
        return std::nullopt;
    }
    const auto onScan = [&](Measure measure) {
        const Lesion* lesion = visit.lesion(measure);
        return lesion != nullptr ? warped(lesion->shares(), *visit.fafToOct, rpe->mask.rows(), rpe->mask.columns())
                                 : Map(rpe->mask.rows(), rpe->mask.columns());
    };
    const Map ddaf = onScan(Measure::Ddaf);
    const Map loss = rpe->shares();
    const Mask shared = knownIn(combined(ddaf, loss, std::plus()));
    const auto mm2Of = [&](const Map& shares) {
        return countSet(where(mostlySet(shares), shared, std::logical_and())) * visit.oct->pixelSize.areaMm2();
    };
    const double ddafMm2 = mm2Of(ddaf);
    const double lossMm2 = mm2Of(loss);
    const double apartMm = std::max(std::sqrt(ddafMm2) - std::sqrt(lossMm2),
                                    std::sqrt(lossMm2) - std::sqrt(ddafMm2 + mm2Of(onScan(Measure::Qdaf))));
    if (apartMm <= 2 * repeatabilityRootMm) {
        return std::nullopt;
    }
    return Message("FAF and OCT disagree: %1 mm² of DDAF, but %2 mm² of RPE loss.", inHundredths(ddafMm2),
                   inHundredths(lossMm2));
}

void addOwnChecks(std::vector<Finding>& findings, const VisitSummary& visit, const VisitViews& views) {
    const VisitRecord& record = visit.record;
    if (std::optional<Message> words = disagreementIn(views)) {
        findings.push_back({record.key, Suspicion::FafAgainstOct, std::move(*words)});
    }
    if (views.faf && record.concerns.contains(Concern::DoubtfulLesion) && views.faf->doubtful.setPixels() > 0) {
        findings.push_back(
            {record.key, Suspicion::DoubtfulRegions,
             Message("Doubtful regions: %1, with %2 mm².", componentsOf(views.faf->doubtful.unpacked()).count(),
                     inHundredths(views.faf->doubtful.setPixels() * views.faf->pixelSize.areaMm2()))});
    }
    if (visit.doubtfulBScans > 0 && record.concerns.contains(Concern::DoubtfulLines)) {
        findings.push_back(
            {record.key, Suspicion::DoubtfulBScans,
             Message("Doubtful B-scans: %1 of %2.", visit.doubtfulBScans, record.find(record.scan)->bscans)});
    }
}

Message wordsOnScale(const ScaleConflict& conflict, ViewKind kind) {
    const long percent = std::lround(100 * conflict.factor);
    return kind == ViewKind::Faf
               ? Message("By the vessels, the FAF's pixels measure %1 % of their stated size.", percent)
               : Message("By the vessels, the OCT's spacing is %1 % of the stated one.", percent);
}

} // namespace

std::vector<Finding> checksOf(const EyeHistory& eye, const Population& population) {
    std::vector<Finding> findings;
    for (const Measure measure : {Measure::Ddaf, Measure::RpeLoss}) {
        for (const ScaleConflict& conflict : eye.progression.frame(kindOf(measure)).scaleConflicts) {
            findings.push_back(
                {eye.visits[conflict.visit].record.key, Suspicion::Scale, wordsOnScale(conflict, kindOf(measure))});
        }
        CourseCheck(eye, measure, population, findings).run();
    }
    for (const auto& [visit, views] : std::views::zip(eye.visits, eye.progression.visits)) {
        addOwnChecks(findings, visit, views);
    }
    return findings;
}

std::vector<Finding> findingsOf(const PatientHistory& history) {
    std::vector<Finding> findings = history.strays;
    for (const EyeHistory& eye : history.eyes) {
        findings.append_range(checksOf(eye, history.population));
    }
    return findings;
}

} // namespace retinacast

#include "report/TrendTables.h"

#include "wording/LeadingFigures.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QDateTime>

namespace retinacast {
namespace {

struct TrendTables {
    Q_DECLARE_TR_FUNCTIONS(TrendTables)
};

QString dash() {
    return QStringLiteral("–");
}

QString placementCell(const EyeHistory& eye, ViewKind kind, std::size_t visit) {
    const CommonFrame& frame = eye.progression.frame(kind);
    if (eye.progression.visits[visit].of(kind) == nullptr || visit == frame.reference) {
        return dash();
    }
    return frame.visits[visit] ? decimalText(frame.visits[visit]->rmsUm, 0) : TrendTables::tr("failed");
}

QString fafToOctCell(const EyeHistory& eye, std::size_t visit) {
    if (const std::optional<double> rmsUm = eye.visits[visit].fafToOctRmsUm) {
        return marked(decimalText(*rmsUm, 0),
                      {.approved = eye.visits[visit].record.approvals.contains(Part::Registration)});
    }
    const VisitViews& views = eye.progression.visits[visit];
    return views.faf && views.oct ? TrendTables::tr("failed") : dash();
}

QString approvalCell(const VisitSummary& visit, Part part, const Calendar& calendar) {
    if (!visit.authors.contains(part)) {
        return dash();
    }
    const std::array authors{TrendTables::tr("automatic"), TrendTables::tr("imported"), TrendTables::tr("corrected")};
    const QString& author = authors.at(std::to_underlying(visit.authors.at(part)));
    const auto approval = visit.record.approvals.find(part);
    if (approval == visit.record.approvals.end()) {
        return TrendTables::tr("%1, not approved").arg(author);
    }
    if (!calendar.tellsDates()) {
        return TrendTables::tr("%1, approved").arg(author);
    }
    const QDate day = QDateTime::fromSecsSinceEpoch(approval->second.time.time_since_epoch().count()).date();
    return TrendTables::tr("%1; %2, %3")
        .arg(author, QString::fromStdString(approval->second.user).simplified(), dateText(day.toStdSysDays()));
}

void addEtdrsRows(Flow::Table& table, const EyeHistory& eye, ViewKind kind, const Calendar& calendar) {
    const auto& visits = eye.progression.visits;
    const auto latest = std::find_if(visits.rbegin(), visits.rend(), [&](const auto& each) { return each.of(kind); });
    if (latest == visits.rend()) {
        return;
    }
    const View& view = *latest->of(kind);
    const VisitSummary& visit = eye.visits[static_cast<std::size_t>(visits.rend() - latest - 1)];
    std::optional<PerEtdrsField> seen;
    for (const auto& [measure, lesion] : view.lesions) {
        const std::optional<EtdrsAreas> fields = etdrsAreasOf(view, measure);
        if (!fields) {
            continue;
        }
        QStringList& row = table.rows.emplace_back();
        row << QStringLiteral("%1, %2").arg(titleOf(measure), calendar(view.acquisition.acquired->date));
        Marks marks = foveaMarksOf(visit, measure, view.approved);
        marks.estimated |= view.estimated;
        seen = seen.value_or(fields->coverage);
        for (std::size_t field = 0; field < fields->mm2.size(); ++field) {
            const double share = fields->coverage[field];
            (*seen)[field] = std::min((*seen)[field], share);
            marks.lowerBound = share < wholeEtdrsField;
            row << (share > 0 ? markedNumber(fields->mm2[field], marks) : dash());
        }
    }
    if (seen && std::ranges::min(*seen) < wholeEtdrsField) {
        QStringList& row = table.rows.emplace_back();
        row << (kind == ViewKind::Faf ? TrendTables::tr("Seen on FAF, %") : TrendTables::tr("Seen on OCT, %"));
        for (const double share : *seen) {
            row << decimalText(100 * share, 0);
        }
    }
}

} // namespace

Flow::Table visitsTable(const EyeHistory& eye, const Calendar& calendar) {
    Flow::Table table{{6}, {TrendTables::tr("Visit")}, {}};
    for (const Measure measure : areaMeasures()) {
        table.header << titleOf(measure);
        table.weights.push_back(9);
    }
    table.weights.insert(table.weights.end(), 3, 4.6);
    table.header << TrendTables::tr("FAF to OCT, µm") << TrendTables::tr("FAF to first, µm")
                 << TrendTables::tr("OCT to first, µm");
    for (std::size_t visit = 0; visit < eye.visits.size(); ++visit) {
        QStringList& row = table.rows.emplace_back(QStringList{calendar(*eye.visits[visit].record.date)});
        for (const Trend& trend : eye.progression.trends) {
            const auto point = std::ranges::find(trend.points, visit, &TrendPoint::visit);
            row << (point == trend.points.end() ? dash() : cellText(trend, *point));
        }
        row << fafToOctCell(eye, visit) << placementCell(eye, ViewKind::Faf, visit)
            << placementCell(eye, ViewKind::Oct, visit);
    }
    return table;
}

Flow::Table growthTable(const EyeHistory& eye, const Calendar& calendar) {
    Flow::Table table{{6, 13, 13, 4.5, 12, 7},
                      {QString(), TrendTables::tr("mm² a year (95 %)"), TrendTables::tr("√area, mm a year (95 %)"),
                       TrendTables::tr("Visits"), TrendTables::tr("Period"), TrendTables::tr("Shared area")},
                      {}};
    for (const Trend& trend : eye.progression.trends) {
        if (trend.points.empty()) {
            continue;
        }
        if (!trend.growth) {
            table.rows.push_back({titleOf(trend.measure), translated(trend.growth.error())});
            continue;
        }
        const Growth& growth = *trend.growth;
        const Marks marks = marksOf(trend, growth);
        table.rows.push_back({titleOf(trend.measure), rateCell(growth.areaMm2, marks),
                              growth.rootMm ? rateCell(*growth.rootMm, marks) : dash(), QString::number(growth.visits),
                              TrendTables::tr("%1 to %2").arg(calendar(growth.from), calendar(growth.to)),
                              areaText(trend.sharedMm2, false, trend.estimated)});
        if (growth.shrinks) {
            table.rows.push_back({QString(), shrinkingText()});
        }
    }
    return table;
}

Flow::Table etdrsTable(const EyeHistory& eye, const Calendar& calendar) {
    Flow::Table table{
        {2, 1, 1, 1, 1, 1, 1, 1, 1, 1},
        {QString(), TrendTables::tr("Centre"), TrendTables::tr("Inner superior"), TrendTables::tr("Inner nasal"),
         TrendTables::tr("Inner inferior"), TrendTables::tr("Inner temporal"), TrendTables::tr("Outer superior"),
         TrendTables::tr("Outer nasal"), TrendTables::tr("Outer inferior"), TrendTables::tr("Outer temporal")},
        {}};
    addEtdrsRows(table, eye, ViewKind::Faf, calendar);
    addEtdrsRows(table, eye, ViewKind::Oct, calendar);
    return table;
}

Flow::Table approvalsTable(const EyeHistory& eye, const Calendar& calendar) {
    Flow::Table table{{6}, {TrendTables::tr("Visit")}, {}, Qt::AlignLeft};
    for (const Part part : allParts) {
        table.header << translated(factsOf(part).title);
        table.weights.push_back(17);
    }
    for (const VisitSummary& visit : eye.visits) {
        QStringList& row = table.rows.emplace_back(QStringList{calendar(*visit.record.date)});
        for (const Part part : allParts) {
            row << approvalCell(visit, part, calendar);
        }
    }
    return table;
}

} // namespace retinacast

#include "cohort/EyeColumns.h"

#include "wording/PrognosisWording.h"
#include "wording/RecordWording.h"
#include "wording/Wording.h"

#include <QCollator>
#include <QCoreApplication>

namespace retinacast {
namespace {

struct EyeColumns {
    Q_DECLARE_TR_FUNCTIONS(EyeColumns)
};

EyeCell figureCell(const MarkedFigure& figure, int decimals = 2) {
    return {marked(decimalText(figure.number, decimals), figure.marks), figure.number};
}

EyeCell predictionCell(const Prediction& prediction, Marks marks) {
    return {predictionText(decimalText(prediction.expected), prediction, marks), prediction.expected};
}

/// A column that is empty unless the eye's figures have this part.
template <class T>
auto cellsOf(std::optional<T> EyeFigures::* part, auto cellOf) {
    return [=](const EyeRow& row, const JudgedTable&) -> EyeCell {
        return row.figures && *row.figures.*part ? cellOf(*(*row.figures.*part)) : EyeCell();
    };
}

EyeCell foveaCell(const Outlook& outlook) {
    return outlook.fovea
               ? EyeCell{marked(foveaText(*outlook.fovea), outlook.foveaMarks), outlook.fovea->months.expected}
               : EyeCell();
}

EyeCell measureCell(const EyeRow& row, const JudgedTable&) {
    if (!row.figures) {
        return {EyeColumns::tr("out of date")};
    }
    return {row.figures->latest ? titleOf(row.figures->measure) : QString()};
}

EyeCell acuityCell(const EyeRow& row, const JudgedTable&) {
    const std::optional<Observation> acuity = row.patient->clinical.latestAcuity(row.eye);
    // Light perception is worse than any acuity, and is not missing.
    return acuity ? EyeCell{QStringLiteral("%1, %2").arg(acuityText(*acuity), dateText(acuity->date.value())),
                            acuity->number.value_or(HUGE_VAL)}
                  : EyeCell();
}

auto entryCells(ObservationKind kind, QString (*wordsOf)(const Observation&)) {
    return [=](const EyeRow& row, const JudgedTable&) {
        QStringList entries;
        std::ranges::transform(row.patient->clinical.all(kind, row.eye), std::back_inserter(entries), wordsOf);
        return EyeCell{entries.join(QStringLiteral("; "))};
    };
}

EyeCell reviewCell(const EyeRow& row, const JudgedTable&) {
    const auto [toReview, approved, ungradable] = row.visits();
    if (toReview > 0) {
        return {EyeColumns::tr("%1 of %2 to review").arg(toReview).arg(toReview + approved + ungradable), toReview};
    }
    return approved > 0 ? EyeCell{EyeColumns::tr("Approved"), 0} : EyeCell{EyeColumns::tr("Ungradable"), -1};
}

EyeCell remarksCell(const EyeRow& row, const JudgedTable&) {
    if (!row.figures) {
        return {EyeColumns::tr("The figures have to be worked out again.")};
    }
    QStringList remarks;
    if (row.record().simulated) {
        remarks << EyeColumns::tr("Simulated eye.");
    }
    for (const std::optional<Message>& remark :
         {row.figures->doubt, row.figures->whyNoRate, row.figures->whyWithheld}) {
        if (remark) {
            remarks << translated(*remark);
        }
    }
    if (row.figures->shrinks) {
        remarks << shrinkingText();
    }
    if (row.figures->visitsLeftOut > 0) {
        remarks << EyeColumns::tr("Visits that enter no rate: %1.").arg(row.figures->visitsLeftOut);
    }
    return {remarks.join(u' ')};
}

EyeCell entryCell(const EyeRow& row, const JudgedTable& table) {
    const std::optional<Eligibility> found = table.eligibilityOf(row);
    return found ? EyeCell{marked(titleOf(found->verdict), {.approved = found->approved}),
                           std::to_underlying(found->verdict)}
                 : EyeCell();
}

std::vector<EyeColumn> figureColumns() {
    return {
        {"measure", EyeColumns::tr("Measure"), measureCell},
        {"date", EyeColumns::tr("Measured on"),
         cellsOf(&EyeFigures::latest,
                 [](const MarkedArea& area) {
                     return EyeCell{dateText(area.date), static_cast<double>(area.date.time_since_epoch().count())};
                 })},
        {"area", EyeColumns::tr("Area,\nmm²"),
         cellsOf(&EyeFigures::latest, [](const MarkedArea& area) { return figureCell(area.mm2); })},
        {"rate", EyeColumns::tr("Measured growth,\nmm² a year"),
         cellsOf(&EyeFigures::rate,
                 [](const MeasuredRate& rate) {
                     return EyeCell{rateCell(rate.mm2PerYear, rate.marks), rate.mm2PerYear.perYear};
                 })},
        {"expected-rate", EyeColumns::tr("Expected growth,\nmm² a year"),
         cellsOf(&EyeFigures::outlook,
                 [](const Outlook& next) { return predictionCell(next.mm2PerYear, next.marks); })},
        {"prognosis", EyeColumns::tr("%1 months later,\nmm²").arg(projectedMonths),
         cellsOf(&EyeFigures::outlook, [](const Outlook& next) { return predictionCell(next.areaMm2, next.marks); })},
        {"fovea-distance", EyeColumns::tr("To the fovea,\nmm"),
         cellsOf(&EyeFigures::toFoveaMm, [](const MarkedFigure& mm) { return figureCell(mm); })},
        {"fovea-time", EyeColumns::tr("Atrophy at\nthe fovea"), cellsOf(&EyeFigures::outlook, foveaCell)},
        {"foci", EyeColumns::tr("DDAF\nfoci"),
         cellsOf(&EyeFigures::ddaf,
                 [](const EntryLesion& lesion) {
                     return figureCell({static_cast<double>(lesion.foci), {.approved = lesion.area.mm2.marks.approved}},
                                       0);
                 })},
        {"diameter", EyeColumns::tr("Largest DDAF,\nmm across"),
         cellsOf(&EyeFigures::ddaf, [](const EntryLesion& lesion) {
             return figureCell({lesion.largestDiameterMm, lesion.area.mm2.marks});
         })}};
}

} // namespace

std::optional<Eligibility> JudgedTable::eligibilityOf(const EyeRow& row) const {
    return criteria != nullptr ? std::optional(retinacast::eligibilityOf(row, *criteria, table)) : std::nullopt;
}

std::vector<EyeColumn> eyeColumns() {
    const auto patientCells = [](std::string Patient::* text) {
        return [=](const EyeRow& row, const JudgedTable&) {
            return EyeCell{QString::fromStdString(row.record().patient.*text).simplified()};
        };
    };
    const auto eyeCell = [](const EyeRow& row, const JudgedTable&) {
        return EyeCell{QString::fromUtf8(nameOf(row.eye))};
    };
    const auto ageCell = [](const EyeRow& row, const JudgedTable& judged) {
        const std::optional<int> years = row.ageYears(judged.table.today);
        return years ? EyeCell{QString::number(*years), *years} : EyeCell();
    };
    const auto reasonCell = [](const EyeRow& row, const JudgedTable& judged) {
        return EyeCell{judged.eligibilityOf(row).transform(reasonsText).value_or(QString())};
    };
    std::vector<EyeColumn> columns{{"name", EyeColumns::tr("Patient"), patientCells(&Patient::name)},
                                   {"id", EyeColumns::tr("ID"), patientCells(&Patient::id)},
                                   {"eye", EyeColumns::tr("Eye"), eyeCell},
                                   {"entry", EyeColumns::tr("Eligibility"), entryCell, true},
                                   {"reason", EyeColumns::tr("Reason"), reasonCell, true}};
    columns.append_range(figureColumns());
    columns.append_range(std::vector<EyeColumn>{
        {"age", EyeColumns::tr("Age"), ageCell},
        {"acuity", titleOf(ObservationKind::Acuity), acuityCell},
        {"genotype", translated(titleOf(Criterion::Variants)), entryCells(ObservationKind::Variant, valueText)},
        {"treatment", titleOf(ObservationKind::Treatment), entryCells(ObservationKind::Treatment, treatmentText)},
        {"review", EyeColumns::tr("Visits"), reviewCell},
        {"remarks", EyeColumns::tr("Remarks"), remarksCell}});
    return columns;
}

void sortRows(std::vector<const EyeRow*>& rows, const EyeColumn& column, const JudgedTable& table, bool descending) {
    std::vector<std::pair<EyeCell, const EyeRow*>> cells;
    cells.reserve(rows.size());
    for (const EyeRow* row : rows) {
        cells.emplace_back(column.cellOf(*row, table), row);
    }
    // The C locale would put capitals first, and 10 before 9.
    QCollator alphabet(QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale());
    alphabet.setNumericMode(true);
    const auto isBefore = [&](const EyeCell& one, const EyeCell& other) {
        return one.number ? one.number < other.number : alphabet.compare(one.text, other.text) < 0;
    };
    const auto absent =
        std::ranges::stable_partition(cells, [](const auto& cell) { return !cell.first.text.isEmpty(); });
    std::stable_sort(cells.begin(), absent.begin(), [&](const auto& one, const auto& other) {
        return descending ? isBefore(other.first, one.first) : isBefore(one.first, other.first);
    });
    std::ranges::transform(cells, rows.begin(), [](const auto& cell) { return cell.second; });
}

} // namespace retinacast

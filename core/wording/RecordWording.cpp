#include "wording/RecordWording.h"

#include "wording/Wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace retinacast {
namespace {

struct RecordWording {
    Q_DECLARE_TR_FUNCTIONS(RecordWording)
};

} // namespace

QString titleOf(ObservationKind kind) {
    const std::array titles{RecordWording::tr("Acuity"), RecordWording::tr("ABCA4 variant"),
                            RecordWording::tr("Age at onset"), RecordWording::tr("Treatment"),
                            RecordWording::tr("Note")};
    return titles.at(std::to_underlying(kind));
}

QString acuityText(const Observation& acuity) {
    QString typed = QString::fromStdString(acuity.text);
    if (!acuity.number) {
        return typed;
    }
    const QString logMar = QStringLiteral("logMAR ") + decimalText(*acuity.number);
    return typed.contains(QStringLiteral("log"), Qt::CaseInsensitive) ? logMar
                                                                      : QStringLiteral("%1 (%2)").arg(typed, logMar);
}

QString treatmentText(const Observation& treatment) {
    const QString name = QString::fromStdString(treatment.text);
    const QString first = dateText(treatment.date.value());
    if (!treatment.until) {
        return RecordWording::tr("%1, since %2").arg(name, first);
    }
    return treatment.until == treatment.date
               ? QStringLiteral("%1, %2").arg(name, first)
               : RecordWording::tr("%1, %2 to %3").arg(name, first, dateText(*treatment.until));
}

QString valueText(const Observation& entry) {
    if (entry.kind == ObservationKind::OnsetAge) {
        return RecordWording::tr("%1 years").arg(QLocale().toString(entry.number.value()));
    }
    return entry.kind == ObservationKind::Acuity ? acuityText(entry) : QString::fromStdString(entry.text);
}

QString backgroundText(const ClinicalRecord& record) {
    QStringList parts;
    for (const Observation& onset : record.all(ObservationKind::OnsetAge)) {
        parts << RecordWording::tr("Age at onset: %1").arg(valueText(onset));
    }
    QStringList variants;
    for (const Observation& variant : record.all(ObservationKind::Variant)) {
        variants << valueText(variant);
    }
    if (!variants.isEmpty()) {
        parts << QStringLiteral("ABCA4 ") + variants.join(QStringLiteral("; "));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace retinacast

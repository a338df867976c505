#include "wording/Wording.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>
#include <QStringList>

namespace retinacast {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString trainingText(const ModelCard& card) {
    const bool simulated = card.trainedOn == DataOrigin::Simulation;
    if (!card.trainingSize) {
        return simulated ? Wording::tr("Trained on simulated eyes.") : Wording::tr("Trained on patients.");
    }
    const auto [patients, eyes] = *card.trainingSize;
    return simulated ? Wording::tr("Trained on %1 simulated eyes.").arg(eyes)
                     : Wording::tr("Trained on %1 eyes of %2 patients.").arg(eyes).arg(patients);
}

/// Today's lesion dominates the whole one's Dice, so that is high even for a model that forecasts nothing.
QString diceText(const Validation& validation) {
    if (validation.medianGrowthDice && validation.uniformMedianGrowthDice) {
        return Wording::tr("%1 for the growth (uniform growth: %2)")
            .arg(decimalText(*validation.medianGrowthDice), decimalText(*validation.uniformMedianGrowthDice));
    }
    return validation.medianDice ? Wording::tr("%1 for the whole lesion").arg(decimalText(*validation.medianDice))
                                 : QStringLiteral("–");
}

QString testingText(const std::optional<Validation>& validation) {
    if (!validation) {
        return Wording::tr("Not validated.");
    }
    const auto [patients, eyes] = validation->size;
    const QString dice = diceText(*validation);
    if (validation->testedOn == DataOrigin::Simulation) {
        return Wording::tr("Median Dice %1 on %2 held-out simulated eyes, which says nothing about patients.")
            .arg(dice)
            .arg(eyes);
    }
    return Wording::tr("Median Dice %1 on %2 eyes of %3 held-out patients.").arg(dice).arg(eyes).arg(patients);
}

} // namespace

QString titleOf(Eye eye) {
    if (eye == Eye::Unknown) {
        return Wording::tr("Eye unknown");
    }
    return eye == Eye::Right ? Wording::tr("Right eye (OD)") : Wording::tr("Left eye (OS)");
}

QString titleOf(Slab slab) {
    return slab == Slab::Ez5 ? QStringLiteral("EZ ± 5") : QString::fromUtf8(nameOf(slab)).replace(u'-', u'–');
}

QString titleOf(Feature feature) {
    const std::array titles{Wording::tr("Mean"),     Wording::tr("Deviation"), Wording::tr("Maximum"),
                            Wording::tr("Minimum"),  Wording::tr("Median"),    Wording::tr("Kurtosis"),
                            Wording::tr("Skewness"), Wording::tr("Entropy"),   Wording::tr("Thickness")};
    return titles.at(std::to_underlying(feature));
}

QString titleOfMember(std::string_view name) {
    const std::optional<Feature> feature = featureNamed(name);
    return feature ? titleOf(*feature) : Wording::tr("FAF lesion");
}

QString patientText(const Patient& patient) {
    QStringList parts;
    if (!patient.name.empty()) {
        parts << QString::fromStdString(patient.name).simplified();
    }
    if (!patient.id.empty()) {
        parts << Wording::tr("ID %1").arg(QString::fromStdString(patient.id).simplified());
    }
    if (patient.birthDate) {
        parts << Wording::tr("born %1").arg(dateText(*patient.birthDate));
    }
    return parts.isEmpty() ? Wording::tr("Patient unknown") : parts.join(QStringLiteral(" · "));
}

QString dateText(const std::optional<Timestamp>& acquired) {
    return acquired ? dateText(acquired->date) : Wording::tr("Date unknown");
}

QString dateText(std::chrono::sys_days day) {
    if (QLocale().language() == QLocale::C) { // whose short form, "2 03 2020", is nobody's
        return QString::fromStdString(iso8601(std::chrono::year_month_day(day)));
    }
    const QString format = QLocale().dateFormat(QLocale::ShortFormat).replace("yyyy", "yy").replace("yy", "yyyy");
    return QLocale().toString(QDate::fromStdSysDays(day), format);
}

QString decimalText(double value, int decimals) {
    return QLocale().toString(std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value, 'f', decimals);
}

QString scanText(const Scan& scan) {
    QString text =
        scan.bscanCount() == 1 ? Wording::tr("One B-scan") : Wording::tr("%1 B-scans").arg(scan.bscanCount());
    if (scan.spacing && scan.spacing->betweenUm > 0) {
        text = Wording::tr("%1 B-scans over %2 × %3 mm")
                   .arg(scan.bscanCount())
                   .arg(decimalText(scan.ascans() * scan.spacing->lateralUm / 1000, 1))
                   .arg(decimalText(scan.bscanCount() * scan.spacing->betweenUm / 1000, 1));
    }
    const std::array sources{Wording::tr("scale unknown"), Wording::tr("scale from the device"),
                             Wording::tr("nominal scale"), Wording::tr("scale given by the user")};
    return text + QStringLiteral(" · ") + sources.at(std::to_underlying(scan.scaleSource));
}

QString areaText(double areaMm2, bool lowerBound, bool estimated) {
    const QString marks = QString::fromUtf8(lowerBound ? "≥ " : "") + QString::fromUtf8(estimated ? "≈ " : "");
    return marks + Wording::tr("%1 mm²").arg(decimalText(areaMm2));
}

QString areaText(const BandLoss& loss, bool estimated) {
    return loss.areaMm2 ? areaText(*loss.areaMm2, loss.lowerBound, estimated) : Wording::tr("not measured");
}

QString thicknessText(std::optional<double> um, bool estimated) {
    return um ? QString::fromUtf8(estimated ? "≈ " : "") + Wording::tr("%1 µm").arg(decimalText(*um, 0))
              : Wording::tr("not measured");
}

QString provenanceText(const ModelCard& card) {
    const QString text = trainingText(card) + u' ' + testingText(card.validation);
    return card.validation && card.hasLesionMember() ? text + u' ' + Wording::tr("That score is from OCT alone.")
                                                     : text;
}

} // namespace retinacast

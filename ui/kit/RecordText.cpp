#include "kit/RecordText.h"

#include "kit/Sentences.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace retinacast {
namespace {

struct RecordText {
    Q_DECLARE_TR_FUNCTIONS(RecordText)
};

QString kindText(const SeriesRecord& series) {
    if (series.isScan()) {
        return series.pattern == ScanPattern::Raster ? RecordText::tr("OCT volume") : RecordText::tr("OCT scan");
    }
    return series.modality == Modality::Faf ? RecordText::tr("FAF") : RecordText::tr("Picture");
}

} // namespace

QString dayText(const std::optional<std::chrono::year_month_day>& date) {
    return date ? dateText(std::chrono::sys_days(*date)) : dateText(std::nullopt);
}

QString momentText(std::chrono::sys_seconds moment) {
    const QDateTime local = QDateTime::fromSecsSinceEpoch(moment.time_since_epoch().count());
    return dayText(local.date().toStdSysDays()) + u' ' + QLocale().toString(local.time(), QLocale::ShortFormat);
}

QString nameText(const Patient& patient) {
    return patient.name.empty() ? RecordText::tr("(no name)") : QString::fromStdString(patient.name).simplified();
}

QString visitTitle(const VisitRecord& visit) {
    return QStringLiteral("%1 · %2").arg(titleOf(visit.eye), dayText(visit.date));
}

QString contentsText(const VisitRecord& visit) {
    QStringList parts;
    if (visit.scan) {
        parts << RecordText::tr("OCT");
    }
    if (visit.faf) {
        parts << RecordText::tr("FAF");
    }
    if (const qsizetype others = std::ssize(visit.series) - parts.size(); others > 0) {
        parts << QStringLiteral("+%L1").arg(others);
    }
    return parts.join(QStringLiteral(", "));
}

QString seriesText(const SeriesRecord& series) {
    QString size = QStringLiteral("%1 × %2").arg(series.rows).arg(series.columns);
    if (series.bscans > 1) {
        size.prepend(QStringLiteral("%1 × ").arg(series.bscans));
    }
    QStringList parts{kindText(series), size, timeOfDayText(series.acquisition), QString::fromStdString(series.format),
                      RecordText::tr("series %1").arg(std::to_underlying(series.key))};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString reviewText(const VisitRecord& visit) {
    if (visit.review == Review::Ungradable) {
        return RecordText::tr("Ungradable");
    }
    if (visit.review == Review::NeedsReview) {
        return visit.concerns.contains(Concern::NotAnalysed) ? RecordText::tr("Not analysed yet")
                                                             : RecordText::tr("Needs review");
    }
    QStringList users;
    for (const auto& [part, signature] : visit.approvals) {
        users << QString::fromStdString(signature.user);
    }
    users.removeDuplicates();
    return RecordText::tr("Approved by %1").arg(QLocale().createSeparatedList(users));
}

const char* reviewIcon(const VisitRecord& visit) {
    if (visit.review != Review::NeedsReview) {
        return visit.review == Review::Approved ? "done" : "failed";
    }
    return visit.concerns.contains(Concern::NotAnalysed) ? "waiting" : "review";
}

QString storedValueText(const VisitRecord& visit, Measure measure) {
    const SeriesRecord* series = visit.find(visit.analysed(kindOf(measure)));
    if (!visit.values.contains(measure) || series == nullptr || visit.review == Review::Ungradable) {
        return QStringLiteral("–");
    }
    const auto [number, lowerBound] = visit.values.at(measure);
    const bool estimated = series->scaleSource == ScaleSource::Nominal;
    return isArea(measure) ? areaText(number, lowerBound, estimated) : thicknessText(number, estimated);
}

std::string searchTermsOf(const QString& typed) {
    static const QRegularExpression year(QStringLiteral("y+"));
    const QLocale locale;
    const QString format = locale.dateFormat(QLocale::ShortFormat).replace(year, QStringLiteral("yyyy"));
    QStringList words = typed.simplified().split(u' ');
    for (QString& word : words) {
        if (const QDate date = locale.toDate(word, format); date.isValid()) {
            word = date.toString(Qt::ISODate);
        }
    }
    return words.join(u' ').toStdString();
}

} // namespace retinacast

#include "kit/Sentences.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace retinacast {
namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

QString aboutFile(const std::filesystem::path& file, const Message& cause) {
    return Sentences::tr("%1: %2").arg(textOf(file), translated(cause));
}

} // namespace

QString textOf(const std::filesystem::path& path) {
    return QString::fromStdString(Message("%1", path).text());
}

QString sentenceOf(const std::exception& error) {
    if (const auto* input = dynamic_cast<const ExplainedError*>(&error)) {
        return input->file() ? aboutFile(*input->file(), input->cause()) : translated(input->cause());
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Sentences::tr("There is not enough memory. Close other programs and try again.");
    }
    // Libraries append stack traces.
    return Sentences::tr("That did not work: %1").arg(QString::fromUtf8(error.what()).section('\n', 0, 0));
}

QStringList sentencesOf(const FileWarnings& warnings) {
    QStringList sentences;
    for (const auto& [file, cause] : warnings) {
        sentences << aboutFile(file, cause);
    }
    return sentences;
}

QString titleOf(Boundary boundary) {
    return QString::fromUtf8(nameOf(boundary));
}

QString toolTipOf(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString timeOfDayText(const Acquisition& acquisition) {
    const auto time = acquisition.acquired.and_then(&Timestamp::timeOfDay);
    return time ? QLocale().toString(QTime(0, 0).addSecs(static_cast<int>(time->count())), QLocale::ShortFormat)
                : QString();
}

QString typedDateOf(const std::optional<std::chrono::year_month_day>& date) {
    return date ? QString::fromStdString(iso8601(*date)) : QString();
}

std::optional<std::chrono::year_month_day> pastDateIn(const QString& typed, int earliestYear) {
    const QDate date = QDate::fromString(typed.trimmed(), QStringLiteral("yyyy-M-d"));
    if (!date.isValid() || date.year() < earliestYear || date > QDate::currentDate()) {
        return std::nullopt;
    }
    return date.toStdSysDays();
}

std::optional<std::chrono::year_month_day> visitDateIn(const QString& typed) {
    return pastDateIn(typed, 1990);
}

QString visitDateProblem(const QString& typed) {
    return typed.trimmed().isEmpty() || visitDateIn(typed)
               ? QString()
               : Sentences::tr("Give the date as year-month-day, such as 2024-05-31. It cannot lie in the future.");
}

QString numberText(double value) {
    return decimalText(value, value == 0 || std::abs(value) >= 10 ? 0 : 1);
}

QString valueText(Feature feature, double value) {
    if (feature == Feature::Thickness) {
        return Sentences::tr("%1 µm").arg(numberText(value));
    }
    return feature == Feature::Entropy ? Sentences::tr("%1 bits").arg(numberText(value)) : numberText(value);
}

} // namespace retinacast

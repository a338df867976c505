#include "formats/TableValues.h"

#include "formats/NameDates.h"
#include "formats/Values.h"

#include <QRegularExpression>

namespace retinacast::formats {
namespace {

/// As in 1,234 or 1.234.
bool mayBeThousands(const QString& text) {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(text).hasMatch();
}

QRegularExpressionMatch matchDate(const QString& date, const std::string& cell) {
    static thread_local QHash<QString, QRegularExpression> patterns;
    auto pattern = patterns.find(date);
    if (pattern == patterns.end()) {
        pattern = patterns.insert(date, QRegularExpression("^" + date + R"((?:[T ,]+\d{1,2}:\d\d.*)?$)"));
    }
    return pattern->match(QString::fromStdString(cell));
}

QRegularExpressionMatch matchYearLast(const std::string& cell) {
    return matchDate(R"((\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}))", cell);
}

std::optional<std::chrono::year_month_day> unambiguousDate(const std::string& cell) {
    for (const char* pattern : {R"((?<y>\d{4})[-/.](?<m>\d\d?)[-/.](?<d>\d\d?))", R"((?<y>\d{4})(?<m>\d\d)(?<d>\d\d))",
                                R"((?<d>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?<m>\pL{3,})\.?[- /,]*(?<y>\d{4}))",
                                R"((?<m>\pL{3,})\.? (?<d>\d\d?)(?:st|nd|rd|th)?,? (?<y>\d{4}))"}) {
        if (const QRegularExpressionMatch match = matchDate(pattern, cell); match.hasMatch()) {
            return dateOf(match.captured("y").toInt(), monthMeant(match.captured("m")), match.captured("d").toInt());
        }
    }
    return std::nullopt;
}

} // namespace

void NumberHabit::learn(const std::string& cell) {
    static const QRegularExpression fraction(R"(^[-+]?\d+[.,]\d+$)");
    const QString text = QString::fromStdString(cell);
    if (fraction.match(text).hasMatch() && !mayBeThousands(text)) {
        (text.contains(u',') ? decimalComma : decimalPoint) = true;
    }
}

std::expected<double, Message> NumberHabit::parse(const std::string& cell) const {
    static const QRegularExpression grouped(R"(^[-+]?\d{1,3}([,. '])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+$)"); // 1.234,75
    QString text = QString::fromStdString(cell).normalized(QString::NormalizationForm_KC).replace(QChar(0x2212), u'-');
    if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch()) {
        text.remove(match.captured(1));
    }
    const bool isDecimal =
        text.contains(u',') ? (decimalComma || semicolons) && !decimalPoint : decimalPoint || !decimalComma;
    if (mayBeThousands(text) && !isDecimal) {
        return std::unexpected(Message("may be a fraction or thousands; write it without a thousands separator."));
    }
    const double value = numberIn(text.replace(u',', u'.').toStdString());
    if (!std::isfinite(value)) {
        return std::unexpected(Message("is not a number."));
    }
    return value;
}

void DateHabit::learn(const std::string& cell) {
    if (const QRegularExpressionMatch match = matchYearLast(cell); match.hasMatch()) {
        dayFirst = dayFirst || match.captured(1).toInt() > 12;
        monthFirst = monthFirst || match.captured(3).toInt() > 12;
    }
}

std::expected<std::chrono::year_month_day, Message> DateHabit::parse(const std::string& cell) const {
    std::optional<std::chrono::year_month_day> date = unambiguousDate(cell);
    if (const QRegularExpressionMatch match = matchYearLast(cell); match.hasMatch()) {
        const int first = match.captured(1).toInt();
        const int second = match.captured(3).toInt();
        const bool dotted = match.captured(2) == "." && !monthFirst; // no country puts the month first with dots
        if (first != second && dayFirst == monthFirst && !dotted) {
            return std::unexpected(Message("may have the day or the month first; write it as YYYY-MM-DD."));
        }
        const int year = match.captured(4).toInt();
        date = monthFirst ? dateOf(year, first, second) : dateOf(year, second, first);
    }
    if (!date) {
        return std::unexpected(Message("is not a date with a four-digit year; write it as YYYY-MM-DD."));
    }
    return *date;
}

} // namespace retinacast::formats

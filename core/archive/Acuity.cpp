#include "archive/Acuity.h"

#include <QRegularExpression>

#include <cmath>

namespace retinacast {
namespace {

constexpr double logMarPerLetter = 0.02;
constexpr double lettersAtLogMarZero = 85; // on the ETDRS chart
constexpr double bestLogMar = -0.5;
constexpr double worstLogMar = 2.7;

/// Counting fingers and hand movements are taken as the decimal acuities 0.014 and 0.005. Light perception is none.
struct LowVision {
    const char* words;
    std::optional<double> logMar;
};

constexpr std::array<LowVision, 3> lowVision{
    {{"cf|fc|count(?:ing|s)? fingers?|finger counting|fz|fingerzählen|cld|cd|cuenta dedos", 1.85},
     {"hm|hand (?:motion|movement)s?|hbw?|handbewegung(?:en)?|vbl?m|mdm|mm|movimiento de manos?", handMovementsLogMar},
     {"n?lp|n?pl|(?:no )?light perception|(?:no )?perception of light|ls|lichtschein|nulla lux", std::nullopt}}};

/// The captures of the whole text. In the pattern, # is a number without a sign.
std::optional<QStringList> acuityParts(const QString& text, QString pattern) {
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern.replace(u'#', R"((?:\d*\.)?\d+)")));
    const QRegularExpressionMatch match = whole.match(text);
    return match.hasMatch() ? std::optional(match.capturedTexts()) : std::nullopt;
}

/// The number that stands before or after a unit.
std::optional<double> numberWith(const QString& text, const QString& unit, const QString& number) {
    const auto parts =
        acuityParts(text, QStringLiteral(R"((?|(%2) ?\(?(?:%1)\)?|(?:%1) ?[:=]? ?(%2)))").arg(unit, number));
    return parts ? std::optional(parts->at(1).toDouble()) : std::nullopt;
}

double logMarOfLetters(double letters) {
    return letters <= 100 ? (lettersAtLogMarZero - letters) * logMarPerLetter : NAN;
}

double logMarOfChart(const QString& text, const std::string& typed) {
    // Letters missed on the line, or read on the next, follow the fraction.
    if (const auto parts = acuityParts(text, R"((#) ?/ ?(#)(?: ?(?:ft|m))?(?: ?\(?([+-][1-4])\)?)?)")) {
        const double distance = parts->at(1).toDouble();
        const double size = parts->at(2).toDouble();
        // The French 8/10 is a fraction like any other, and 200/20 is one upside down.
        return distance <= 20 ? std::log10(size / distance) - parts->value(3).toDouble() * logMarPerLetter : NAN;
    }
    if (const auto logMar = numberWith(text, "log ?mar", "[+-]?#")) {
        return *logMar;
    }
    if (const auto letters = numberWith(text, "(?:etdrs )?(?:letters?|buchstaben|lettres?|letras?)|etdrs", R"(\d+)")) {
        return logMarOfLetters(*letters);
    }
    if (const auto decimal = numberWith(text, "decimal|dec|dezimal|décimale?|visus", "#")) {
        return -std::log10(*decimal);
    }
    if (acuityParts(text, "[+-]#")) { // no other scale has a sign
        return text.toDouble();
    }
    if (acuityParts(text, R"(\d+([-/.])\d+\1\d+( [\d:]+)?|\d+\.?[- ]\pL{3,4}|\pL{3,4}\.?[- ]\d+|4\d{4})")) {
        throw InputError(
            Message("The acuity \"%1\" looks like a date. A spreadsheet makes one of 6/12 unless the column "
                    "is formatted as text.",
                    typed));
    }
    if (acuityParts(text, "#")) {
        throw InputError(
            Message("The acuity \"%1\" needs its scale: add \"logMAR\", \"decimal\" or \"letters\".", typed));
    }
    return NAN;
}

} // namespace

std::optional<double> logMarOf(const std::string& acuity) {
    QString text = QString::fromStdString(acuity).normalized(QString::NormalizationForm_KC).toLower().simplified();
    text.replace(u',', u'.').replace(u'−', u'-').replace(u'–', u'-').replace(u'⁄', u'/');
    for (const auto& [words, logMar] : lowVision) {
        if (acuityParts(
                text,
                QStringLiteral("(?:%1)(?: ?(?:at|@|in|à|a)? ?\\d{1,3}(?:\\.5)? ?(?:ft|feet|cm|m|'))?").arg(words))) {
            return logMar;
        }
    }
    const double logMar = logMarOfChart(text, acuity);
    if (std::isnan(logMar) || logMar < bestLogMar || logMar > worstLogMar) {
        throw InputError(
            Message("\"%1\" is no acuity. Write it like 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, "
                    "CF, HM, LP or NLP.",
                    acuity));
    }
    return std::round(logMar * 1000) / 1000 + 0.0; // never a negative zero
}

} // namespace retinacast

#include "report/Wording.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <functional>

// A Message holds its arguments as English text, and the archive stores them so. Numbers, dates and nested messages
// are therefore recognised here, by their spelling.
namespace retinacast {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression expression(QStringLiteral("%([1-9])"));
    return expression;
}

using Arguments = std::array<QString, 9>;

std::size_t indexOf(const QRegularExpressionMatch& number) {
    return number.capturedView(1).toUInt() - 1;
}

struct Pattern {
    const char* english;
    QStringList words; ///< before, between and after the placeholders
    std::vector<std::size_t> indices;

    qsizetype length() const { return words.join(QString()).size(); }

    /// The arguments with which the pattern gives this text.
    std::optional<Arguments> argumentsIn(QStringView text) const {
        if (!text.startsWith(words.first()) || !text.endsWith(words.last())) {
            return std::nullopt;
        }
        text.slice(words.first().size());
        Arguments arguments;
        for (qsizetype next = 1; const std::size_t index : indices) {
            const QString& word = words[next++];
            const qsizetype end = next == words.size() ? text.size() - word.size() : text.indexOf(word);
            if (end < 0) {
                return std::nullopt;
            }
            arguments.at(index) = text.first(end).toString();
            text.slice(end + word.size());
        }
        return text.isEmpty() ? std::optional(arguments) : std::nullopt;
    }
};

/// Those with words of their own, the most telling first.
std::vector<Pattern> sortedPatterns() {
    std::vector<Pattern> patterns;
    for (const char* english : {
#include "report/Messages.inc"
         }) {
        const QString text = QString::fromUtf8(english);
        if (std::ranges::any_of(text, [](QChar character) { return character.isLetter(); })) {
            patterns.push_back({english, text.split(placeholder()), {}});
            for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
                patterns.back().indices.push_back(indexOf(match));
            }
        }
    }
    std::ranges::stable_sort(patterns, std::greater(), &Pattern::length);
    return patterns;
}

/// A person's own text is in quotes or is named by the word before it. A pattern such as "%1, %2: %3" starts with a
/// patient.
bool isUsersText(const QString& english, std::size_t index) {
    static const QRegularExpression usersText(
        QStringLiteral(R"((?:"|[Pp]atient |identifier |Reason: |ungradable: |^(?=%1, ))%([1-9]))"));
    for (const QRegularExpressionMatch& match : usersText.globalMatch(english)) {
        if (indexOf(match) == index) {
            return true;
        }
    }
    return false;
}

QString filled(const char* english, const Arguments& arguments);

std::optional<QString> translatedSentence(QStringView text) {
    static const std::vector<Pattern> patterns = sortedPatterns();
    for (const Pattern& pattern : patterns) {
        if (const std::optional<Arguments> arguments = pattern.argumentsIn(text)) {
            return filled(pattern.english, *arguments);
        }
    }
    return std::nullopt;
}

/// Also after a file's name, as InputError::what() has it.
QString translatedIfSentence(const QString& text) {
    for (qsizetype start = 0; start != 1; start = text.indexOf(u": ", start) + 2) {
        if (const std::optional<QString> sentence = translatedSentence(QStringView(text).sliced(start))) {
            return text.first(start) + *sentence;
        }
    }
    return text;
}

QString argumentText(const QString& text, bool inTranslation) {
    static const QRegularExpression decimal(QStringLiteral(R"(^(≥ )?-?\d+\.\d+(e[-+]\d+)?$)"));
    if (text.contains(decimal)) {
        return QString(text).replace(u'.', QLocale().decimalPoint());
    }
    if (const QDate date = QDate::fromString(text, Qt::ISODate); date.isValid() && text.size() == 10) {
        return dateText(date.toStdSysDays());
    }
    if (const std::optional<Feature> feature = featureNamed(text.toStdString()); feature && inTranslation) {
        return titleOf(*feature);
    }
    return text == u"unknown" ? QCoreApplication::translate("Wording", "unknown", "an eye")
                              : translatedIfSentence(text);
}

/// In one pass, so that a %1 in an argument stays.
QString filled(const char* english, const Arguments& arguments) {
    const QString source = QString::fromUtf8(english);
    const QString pattern = QCoreApplication::translate("Message", english);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(pattern)) {
        const QString& argument = arguments.at(indexOf(match));
        text += pattern.sliced(done, match.capturedStart() - done);
        text += isUsersText(source, indexOf(match)) ? argument : argumentText(argument, pattern != source);
        done = match.capturedEnd();
    }
    return text + pattern.sliced(done);
}

} // namespace

QString translated(const Message& message) {
    Arguments arguments;
    std::ranges::transform(message.arguments(), arguments.begin(), &QString::fromStdString);
    return filled(message.pattern(), arguments);
}

} // namespace retinacast

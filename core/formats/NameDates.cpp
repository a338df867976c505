#include "formats/NameDates.h"

#include "formats/Values.h"

#include <QLocale>
#include <QRegularExpression>

namespace retinacast::formats {
namespace {

constexpr auto firstVisitYear = std::chrono::year(1995); // an earlier date is a birthday

/// A way to write a date, and the orders in which its three parts may stand.
struct DateSpelling {
    QRegularExpression pattern;
    std::vector<std::string_view> orders;

    DateSpelling(const QString& date, std::vector<std::string_view> possible)
        : pattern(R"((?<born>(?:\*|(?<!\pL)(?:dob|geb|born|birth\pL*|n[ée]e?|nac))[-_. ]*)?(?<!\d))" + date +
                      R"((?:(?:[-_ T]| at | um )(?:[01]?\d|2[0-3])[-_.:h][0-5]\d(?:[-_.:m][0-5]\d)?)"
                      R"(|[-_ T]?(?:[01]\d|2[0-3])[0-5]\d[0-5]\d)?(?!\d))",
                  QRegularExpression::CaseInsensitiveOption),
          orders(std::move(possible)) {}
};

/// From the plainest to those that a number or a time could also be. Each is tried only if those before find nothing.
const std::vector<std::vector<DateSpelling>>& dateSpellings() {
    static const std::vector<std::vector<DateSpelling>> spellings{
        {{R"((?<a>\d{4})(?<s>[-_. ])(?<b>\d\d?)\k<s>(?<c>\d\d?))", {"ymd"}},
         {R"((?<a>(?:19|20)\d\d)(?<b>\d\d)(?<c>\d\d))", {"ymd"}},
         {R"((?<a>\d\d?)\.(?<b>\d\d?)\.(?<c>\d{4}))", {"dmy"}}, // no country puts the month first with dots
         {R"((?<a>\d\d?)(?<s>[-_ ])(?<b>\d\d?)\k<s>(?<c>\d{4}))", {"dmy", "mdy"}},
         {R"((?<a>\d\d?)(?:st|nd|rd|th|er)?[-_. ]*(?<b>\pL{3,10})[-_., ]*(?<c>\d{4}))", {"dmy"}},
         {R"((?<!\pL)(?<a>\pL{3,10})[-_. ]*(?<b>\d\d?)(?:st|nd|rd|th)?[-_, ]+(?<c>\d{4}))", {"mdy"}},
         {R"((?<a>\d{4})[-_ ]?(?<b>\pL{3,10})[-_ ]?(?<c>\d\d))", {"ymd"}}},
        {{R"((?<a>\d\d)(?<b>\d\d)(?<c>20\d\d))", {"dmy", "mdy"}},
         {R"((?<a>\d\d)\.(?<b>\d\d)\.(?<c>\d\d))", {"dmy", "ymd"}},
         {R"((?<a>\d\d)-(?<b>\d\d)-(?<c>\d\d))", {"dmy", "mdy", "ymd"}},
         {R"((?<a>\d\d)-?(?<b>\pL{3})-?(?<c>\d\d))", {"dmy", "ymd"}}}};
    return spellings;
}

std::optional<std::chrono::year_month_day> dateMatched(const QRegularExpressionMatch& match, std::string_view order) {
    const auto part = [&](char letter) {
        return match.captured(QString(QChar(u'a' + static_cast<int>(order.find(letter)))));
    };
    // In a clinic's names OCT, in capitals and apart from the day, is the scan and not the month.
    if (part('m') == "OCT" && match.captured().contains(QRegularExpression("[_ ]OCT|OCT[_ ]|^OCT"))) {
        return std::nullopt;
    }
    return dateOf(part('y').toInt() + (part('y').size() == 2 ? 2000 : 0), monthMeant(part('m')), part('d').toInt());
}

} // namespace

int monthMeant(const QString& text) {
    if (text.front().isDigit()) {
        return text.toInt();
    }
    const auto plain = [](const QString& word) {
        static const QRegularExpression accents(R"(\pM)");
        return word.normalized(QString::NormalizationForm_D).remove(accents).toLower();
    };
    std::set<int> months;
    for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish}) {
        for (int month = 1; month <= 12; ++month) {
            if (plain(QLocale(language).standaloneMonthName(month)).startsWith(plain(text))) {
                months.insert(month);
            }
        }
    }
    return months.size() == 1 ? *months.begin() : 0;
}

std::chrono::year_month_day latestVisitDay() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()) + std::chrono::days(1);
}

std::set<std::chrono::year_month_day> takeDates(QString& name, std::chrono::year_month_day today) {
    const QString original = name;
    std::set<std::chrono::year_month_day> dates;
    for (const std::vector<DateSpelling>& equallyPlain : dateSpellings()) {
        for (const DateSpelling& spelling : equallyPlain) {
            for (auto match = spelling.pattern.match(original); match.hasMatch();) {
                bool isDate = false;
                for (const std::string_view order : spelling.orders) {
                    const auto date = dateMatched(match, order);
                    isDate = isDate || (date && *date <= today);
                    if (date && date->year() >= firstVisitYear && *date <= today && !match.hasCaptured("born")) {
                        dates.insert(*date);
                    }
                }
                if (isDate) {
                    name.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u'|'));
                }
                // What only looked like a date may have taken the start of one.
                match = spelling.pattern.match(original, isDate ? match.capturedEnd("c") : match.capturedStart() + 1);
            }
        }
        if (name != original) {
            break;
        }
    }
    return dates;
}

} // namespace retinacast::formats

#include "formats/NameHints.h"

#include "formats/ModalityWords.h"
#include "formats/NameDates.h"

#include <QRegularExpression>

#include <ranges>

namespace retinacast {
namespace {

QRegularExpression inAnyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// What the name of one file or folder says.
struct NameFacts {
    std::set<std::chrono::year_month_day> dates;
    std::set<Eye> eyes;
    std::string words; ///< what is left for the kind of picture
    Modality modality = Modality::Unknown;
    bool namesScan = false;
    QString patientId;
    bool isIdLabelled = false;
};

/// Overwrites with '|' what `pattern` matches, and tells whether there was any.
bool takeOut(QString& name, const QRegularExpression& pattern) {
    const bool found = name.contains(pattern);
    name.replace(pattern, "|");
    return found;
}

std::set<Eye> takeEyes(QString& name) {
    const auto word = [](const char* words) { return inAnyCase(QString(R"((?<!\pL)(?:%1)(?!\pL|\d{3}))").arg(words)); };
    // Letters that could be a person's initials count only after a number, a date or another known word, or alone.
    const auto initials = [](const char* letters) {
        return inAnyCase(QString(R"((?:^(?:%1)$|(?<=[\d|])[-_. ]*(?:%1)(?![-_., ]*\pL|\d{3})))").arg(letters));
    };
    static const std::array plain{word("od|right(?:eye)?|rechts|rechtes|droite?|derecho|dx"),
                                  word("os|og|oi|left(?:eye)?|links|linkes|gauche|izquierdo|sx"), word("ou|ods|both")};
    static const std::array doubtful{initials("r|re|ra"), initials("l|le|la|li")};
    std::set<Eye> eyes;
    const auto takeBoth = [&](const auto& patterns) {
        for (const auto& [pattern, eye] : std::views::zip(patterns, std::array{Eye::Right, Eye::Left, Eye::Unknown})) {
            if (takeOut(name, pattern)) {
                eyes.insert(eye);
            }
        }
    };
    takeBoth(plain);
    if (eyes.empty()) {
        takeBoth(doubtful);
    }
    return eyes;
}

/// Takes the words for kinds of picture out of the name, with a field or a count that clings to them, as in BAF55.
void takeKind(QString& name, NameFacts& facts) {
    static const QRegularExpression letters(R"((\pL+)(\d{1,2}(?!\d))?)");
    static const QRegularExpression scan = inAnyCase("^(?:(?:sd|ss)?oct|bscans?|volume|cube)$");
    const QString original = name;
    for (const QRegularExpressionMatch& match : letters.globalMatch(original)) {
        const std::string word = match.captured(1).toStdString();
        const bool isScan = match.captured(1).contains(scan);
        facts.namesScan = facts.namesScan || isScan;
        facts.words += word + " ";
        if (isScan || formats::meaningOfWords(word).modality != Modality::Unknown) {
            name.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u'|'));
        }
    }
    facts.modality = formats::meaningOfWords(facts.words).modality;
}

/// `name` has '|' for all that is understood. A counter, a year or half of an identifier is no identifier.
QString unlabelledIdIn(QString name, bool isFile) {
    static const QRegularExpression counter = inAnyCase(
        R"((?<![\pL\d])(?:(?:v|m|w|y|d|b|s)\d{1,2}|(?:visite?|visita|besuch|month|monat|week|year|day|fu|img|image|im|)"
        R"(bild|pic|photo|foto|dsc[nf]?|scan|slice|frame|series|se|st|sn|export|copy|dis[ck]|cd|user|study|site|batch|)"
        R"(art|tmp|temp|data|test)[-_ ]?\d+|abca-?4|stgd[1-4]|elovl4|prom1|prph2|)"
        R"(pt0{5}\d|\d+ ?(?:deg|°|mm|um|nm|px|m|mo|w|y)|\d+x\d+|\(\d\d?\))(?![\pL\d]))");
    static const QRegularExpression field(R"([\pL\d]+(?:-[\pL\d]+)*)");
    static const QRegularExpression shaped(R"(^(?:[A-Za-z]{1,6}-?\d+(?:-\d+)*|\d{3,}|\d+(?:-\d+)+)$)");
    static const QRegularExpression yearOrMonth(R"(^(?:(?:19|20)\d\d(?:-?[01]\d)?|\d\d?-20\d\d)$)");
    static const QRegularExpression afterCode(R"((?:(?<!\pL)\p{Lu}{2,6}|\d)[_ .]$)");
    static const QRegularExpression beforeNumber(R"(^[_ .]\d)");
    const bool saysMore = name.contains(u'|');
    name.replace(counter, "|");
    QStringList found;
    for (const QRegularExpressionMatch& match : field.globalMatch(name)) {
        const QString text = match.captured();
        const QString before = name.left(match.capturedStart());
        const QString after = name.mid(match.capturedEnd());
        if (!text.contains(shaped) || text.contains(yearOrMonth)) {
            continue;
        }
        const bool isNumber = text.front().isDigit();
        if (isFile && isNumber && !after.contains(u'|') && (!saysMore || text.size() < 4 || text.startsWith(u'0'))) {
            continue; // the pictures of a series are numbered at the end
        }
        if ((isNumber && before.contains(afterCode)) || after.contains(beforeNumber)) {
            return {};
        }
        found.push_back(text);
    }
    return found.size() == 1 && (saysMore || !isFile) ? found.front() : QString();
}

NameFacts factsOfName(QString name, bool isFile, std::chrono::year_month_day today) {
    static const QRegularExpression labelled = inAnyCase(
        R"((?<!\pL)(?:pat(?:ient)?[-_ ]?(?:id|nr)|paciente|patient|subject|sub|pat|pid|mrn|id)(?:[-_ =#]+|(?=\d)))"
        R"(((?:[A-Z]{1,6}-?)?\d+(?:-\d+)*)(?![\pL\d]))");
    static const QRegularExpression runTogether(
        R"((?<=\d)(?=(?:O[DS]|[BF]AF|IR)(?!\p{Ll}))|(?<=\bO[DS]|[_\d]O[DS])(?=[BF]?AF|IR))");
    NameFacts facts;
    facts.dates = formats::takeDates(name, today);
    name.replace(runTogether, "_");
    if (const QRegularExpressionMatch match = labelled.match(name); match.hasMatch()) {
        facts.patientId = match.captured(1);
        facts.isIdLabelled = true;
        name.replace(match.capturedStart(), match.capturedLength(), "|");
    }
    takeKind(name, facts);
    facts.eyes = takeEyes(name);
    if (!facts.isIdLabelled) {
        facts.patientId = unlabelledIdIn(name, isFile);
    }
    return facts;
}

/// The file's name first, and then its folders'. Folders such as 2024/05/06 count as one.
QStringList namesAlong(const std::filesystem::path& path, bool& endsInFile) {
    static const QRegularExpression extension =
        inAnyCase(R"(\.(?:png|tiff?|jpe?g|bmp|dcm|vol|e2e|sdb|xml|zip|fd[as]|img|nrrd|nii(?:\.gz)?)$)");
    static const QRegularExpression nestedDate(R"((?<=/|^)(\d{4})/(\d\d)/(\d\d)(?=/|$))");
    constexpr qsizetype mostNames = 5;
    constexpr qsizetype longestName = 255;
    QStringList names = QString::fromStdString(formats::utf8(path))
                            .normalized(QString::NormalizationForm_C)
                            .replace(u'\\', u'/')
                            .replace(u'|', u' ')
                            .replace(nestedDate, R"(\1-\2-\3)")
                            .split(u'/', Qt::SkipEmptyParts);
    std::ranges::reverse(names);
    names.resize(std::min(names.size(), mostNames));
    endsInFile = !names.empty() && names.front().contains(extension);
    for (QString& name : names) {
        name = name.remove(extension).left(longestName);
    }
    return names;
}

Eye agreedEye(const std::vector<NameFacts>& names) {
    std::set<Eye> eyes = names.front().eyes;
    for (const NameFacts& name : names) {
        if (name.eyes.size() == 1 && !name.eyes.contains(Eye::Unknown)) { // a folder may well be of both
            eyes.insert_range(name.eyes);
        }
    }
    return eyes.size() == 1 ? *eyes.begin() : Eye::Unknown;
}

/// The nearest name with a date counts, since a folder above may bear the day of the export. It can settle a doubt.
std::vector<std::chrono::year_month_day> nearestDates(const std::vector<NameFacts>& names) {
    std::vector<std::chrono::year_month_day> dates;
    for (const NameFacts& name : names) {
        if (dates.empty() || (name.dates.size() == 1 && std::ranges::contains(dates, *name.dates.begin()))) {
            dates.assign_range(name.dates);
        }
    }
    return dates;
}

Modality nearestModality(const std::vector<NameFacts>& names) {
    const auto nearest = std::ranges::find_if(
        names, [](const NameFacts& name) { return name.namesScan || name.modality != Modality::Unknown; });
    if (nearest == names.end() || formats::lowerCase(names.front().words).contains("mask")) {
        return Modality::Unknown;
    }
    if (nearest->namesScan) { // a folder further up that is called OCT holds all that the device made
        const bool isPlain = nearest->modality == Modality::Unknown || nearest->modality == Modality::Infrared;
        return isPlain && nearest - names.begin() <= 1 ? Modality::Oct : Modality::Unknown;
    }
    std::string words = nearest->words;
    for (const NameFacts& name : names) {
        if (name.modality == Modality::Unknown) {
            words += name.words; // may name the device
        } else if (nearest->modality == Modality::Faf && name.modality == Modality::Other) {
            return Modality::Unknown;
        }
    }
    const auto [modality, wideField] = formats::meaningOfWords(words);
    return wideField && modality == Modality::Faf ? Modality::Unknown : modality;
}

std::string agreedPatientId(const std::vector<NameFacts>& names) {
    const bool anyLabelled = std::ranges::any_of(names, &NameFacts::isIdLabelled);
    std::set<QString> ids;
    for (const NameFacts& name : names) {
        if (!name.patientId.isEmpty() && name.isIdLabelled == anyLabelled) {
            ids.insert(name.patientId);
        }
    }
    return ids.size() == 1 ? ids.begin()->toStdString() : std::string();
}

} // namespace

NameHints hintsFromNames(const std::filesystem::path& path, std::chrono::year_month_day today) {
    bool isFile = false;
    std::vector<NameFacts> names;
    for (const QString& name : namesAlong(path, isFile)) {
        names.push_back(factsOfName(name, std::exchange(isFile, false), today));
    }
    if (names.empty()) {
        return {};
    }
    return {agreedPatientId(names), nearestDates(names), agreedEye(names), nearestModality(names)};
}

} // namespace retinacast

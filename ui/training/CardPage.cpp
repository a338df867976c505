#include "training/CardPage.h"

#include "kit/Sentences.h"
#include "training/ScoreText.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace retinacast {
namespace {

constexpr qsizetype longestCardEntry = 2000;

/// An entry of any shape, on one line.
QString cardEntryText(const QJsonValue& value) {
    QStringList parts;
    for (const auto& each : value.toArray()) {
        parts << cardEntryText(each);
    }
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        parts << QStringLiteral("%1: %2").arg(key, cardEntryText(object[key]));
    }
    const QString text = parts.isEmpty() ? value.toVariant().toString() : parts.join(QStringLiteral(", "));
    return text.size() > longestCardEntry ? text.left(longestCardEntry) + u'…' : text;
}

class CardPage {
    Q_DECLARE_TR_FUNCTIONS(CardPage)

public:
    CardPage(QTextDocument& page, const ModelCard& card)
        : m_cursor(&page), m_card(card), m_json(QJsonDocument::fromJson(QByteArray::fromStdString(card.json)).object()),
          m_heldOut(m_json["heldOut"]) {}

    void write() {
        addScores();
        addComparisons();
        addTraining();
        addMembers();
        addOtherEntries();
    }

private:
    using Rows = QList<QStringList>;

    static double numberOf(const QJsonValue& value) { return value.toDouble(std::numeric_limits<double>::quiet_NaN()); }

    void addScores() {
        Rows rows;
        for (const auto& [name, title] : scoredMethods()) {
            if (const QJsonValue method = m_heldOut["methods"][QString::fromUtf8(name)]; method.isObject()) {
                QStringList& row = rows.emplace_back(title);
                for (const QString score : {"dice", "growthDice", "absoluteAreaErrorMm2"}) {
                    const QJsonValue found = method[score];
                    row << estimateText({numberOf(found["median"]), numberOf(found["low"]), numberOf(found["high"])});
                }
            }
        }
        addSection(m_card.wasTestedOnPatients() ? tr("Scores on held-out patients: medians with 95 % intervals")
                                                : tr("Scores on simulated eyes: medians with 95 % intervals"),
                   {{}, tr("Dice"), tr("Dice of the growth"), tr("Area error, mm²")}, rows);
    }

    void addComparisons() {
        Rows rows;
        for (const auto& [name, title] : scoredMethods()) {
            if (const QJsonValue rival = m_heldOut["ensembleAgainst"][QString::fromUtf8(name)]; rival.isObject()) {
                QStringList& row = rows.emplace_back(title);
                for (const QString score : {"dice", "growthDice", "absoluteAreaErrorMm2"}) {
                    const double p = numberOf(rival[score]["p"]);
                    const QString test = p < 0.001 ? "p < " + scoreText(0.001) : "p = " + scoreText(p);
                    row << QStringLiteral("%1 (%2)").arg(scoreText(numberOf(rival[score]["medianDifference"])), test);
                }
            }
        }
        addSection(tr("The forecast less each guess: median differences by patient"),
                   {{}, tr("Dice"), tr("Dice of the growth"), tr("Area error, mm²")}, rows);
    }

    void addTraining() {
        Rows rows{{tr("Horizon in months"), QString::number(m_card.months)}, {tr("Slab"), titleOf(m_card.slab)}};
        const QJsonValue recipe = m_json["recipe"];
        for (const auto& [key, title] : {std::pair{"preset", tr("Recipe")},
                                         {"steps", tr("Steps")},
                                         {"heldOutShare", tr("Share held out")},
                                         {"seed", tr("Seed")}}) {
            if (const QString text = cardEntryText(recipe[key]); !text.isEmpty()) {
                rows << QStringList{title, text};
            }
        }
        if (const QJsonValue parent = m_json.value("startedFrom"); parent.isObject()) {
            rows << QStringList{tr("Fine-tuned from"), parent["trainedOn"].toString() == "patients"
                                                           ? tr("a model that was trained on patients")
                                                           : tr("a model that was trained on simulated eyes")};
        }
        addSection(tr("Training"), {}, rows);
    }

    void addMembers() {
        Rows rows;
        for (const MemberCard& member : m_card.members) {
            const auto rangeText = [](Range range) {
                return tr("%1 to %2").arg(numberText(range.low), numberText(range.high));
            };
            rows << QStringList{titleOfMember(member.name), numberText(member.centre), numberText(member.scale),
                                member.familiar.transform(rangeText).value_or(QString())};
        }
        addSection(tr("Members"), {{}, tr("Subtracted"), tr("Divided by"), tr("Familiar medians")}, rows);
    }

    /// What the maker of a model has added, such as a licence.
    void addOtherEntries() {
        const QStringList told{"format",        "kind",      "months",          "slab",           "width",
                               "features",      "trainedOn", "familiarMedians", "trainingCohort", "recipe",
                               "normalization", "job",       "startedFrom",     "trainingScans",  "heldOut"};
        Rows rows;
        for (const QString& key : m_json.keys()) {
            if (!told.contains(key)) {
                rows << QStringList{key.left(longestCardEntry), cardEntryText(m_json.value(key))};
            }
        }
        addSection(tr("Other entries"), {}, rows);
    }

    void addSection(const QString& heading, const QStringList& titles, Rows rows) {
        if (rows.isEmpty()) {
            return;
        }
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        m_cursor.insertText(heading, bold);
        if (!titles.isEmpty()) {
            rows.prepend(titles);
        }
        QTextTableFormat format;
        format.setBorder(0);
        format.setCellPadding(3);
        format.setBottomMargin(12);
        const QTextTable* table =
            m_cursor.insertTable(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()), format);
        for (int row = 0; row < table->rows(); ++row) {
            QTextCharFormat letters;
            letters.setFontItalic(row == 0 && !titles.isEmpty());
            for (int column = 0; column < table->columns(); ++column) {
                table->cellAt(row, column).firstCursorPosition().insertText(rows[row][column], letters);
            }
        }
        m_cursor.movePosition(QTextCursor::End);
    }

    QTextCursor m_cursor;
    const ModelCard& m_card;
    const QJsonObject m_json;
    const QJsonValue m_heldOut;
};

} // namespace

void writeCardPage(QTextDocument& page, const ModelCard& card) {
    page.clear();
    CardPage(page, card).write();
}

} // namespace retinacast

#include "archive/Identity.h"

#include <QRegularExpression>

namespace retinacast {
namespace {

QStringList wordsOfName(const std::string& name) {
    static const QRegularExpression between(QStringLiteral("[\\s^,.]+"));
    QStringList words = QString::fromStdString(folded(name)).split(between, Qt::SkipEmptyParts);
    words.sort();
    return words;
}

} // namespace

std::string folded(const std::string& text) {
    return QString::fromStdString(text)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .simplified()
        .toStdString();
}

Patient tidied(Patient patient) {
    for (std::string* text : {&patient.id, &patient.name}) {
        *text = QString::fromStdString(*text)
                    .remove(QChar::Null)
                    .normalized(QString::NormalizationForm_C)
                    .trimmed()
                    .toStdString();
    }
    return patient;
}

bool agree(const Patient& first, const Patient& second) {
    return first.id == second.id &&
           (first.name.empty() || second.name.empty() || wordsOfName(first.name) == wordsOfName(second.name)) &&
           (!first.birthDate || !second.birthDate || first.birthDate == second.birthDate);
}

bool identical(const Patient& first, const Patient& second) {
    return first.id == second.id && wordsOfName(first.name) == wordsOfName(second.name) &&
           first.birthDate == second.birthDate;
}

} // namespace retinacast

#include "archive/Packing.h"

#include "archive/Sha256.h"

#include <QDate>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace retinacast {
namespace {

// Text is a string, a whole number a number, and a message an array. The others are objects that name their kind.
QJsonArray jsonOf(const Message& message) {
    QJsonArray words{QString::fromStdString(message.pattern())};
    for (const Argument& argument : message.arguments()) {
        const QString spelling = QString::fromStdString(Message::spelled(argument));
        if (const auto* nested = std::get_if<std::vector<Message>>(&argument)) {
            words.push_back(jsonOf(nested->front()));
        } else if (const auto* whole = std::get_if<std::int64_t>(&argument)) {
            words.push_back(qint64{*whole});
        } else if (const auto* number = std::get_if<double>(&argument); number != nullptr && std::isfinite(*number)) {
            words.push_back(QJsonObject{{"number", *number}});
        } else if (std::holds_alternative<std::chrono::year_month_day>(argument)) {
            words.push_back(QJsonObject{{"date", spelling}});
        } else {
            words.push_back(std::holds_alternative<Term>(argument) ? QJsonValue(QJsonObject{{"term", spelling}})
                                                                   : spelling);
        }
    }
    return words;
}

Message messageIn(QJsonArray words) {
    std::string pattern = words.takeAt(0).toString().toStdString();
    std::vector<Argument> arguments;
    for (const QJsonValue word : std::as_const(words)) {
        if (word.isArray()) {
            arguments.emplace_back(std::vector{messageIn(word.toArray())});
        } else if (word.isDouble()) {
            arguments.emplace_back(std::int64_t{word.toInteger()});
        } else if (word["number"].isDouble()) {
            arguments.emplace_back(word["number"].toDouble());
        } else if (word["date"].isString()) {
            arguments.emplace_back(
                std::chrono::year_month_day(QDate::fromString(word["date"].toString(), Qt::ISODate).toStdSysDays()));
        } else if (word["term"].isString()) {
            arguments.emplace_back(Term{word["term"].toString().toStdString()});
        } else {
            arguments.emplace_back(word.toString().toStdString());
        }
    }
    return {std::move(pattern), std::move(arguments)};
}

} // namespace

std::string sha256Of(std::string_view bytes) {
    return Sha256().add(bytes).finish();
}

std::string sha256OfFile(const std::filesystem::path& file) {
    QFile input(file);
    Sha256 hash;
    if (input.open(QIODevice::ReadOnly)) {
        for (QByteArray chunk; !(chunk = input.read(1 << 18)).isEmpty();) {
            hash.add(chunk);
        }
    }
    if (input.error() != QFile::NoError) {
        throw InputError(file, Message("cannot be read (%1).", input.errorString().toStdString()));
    }
    return hash.finish();
}

std::string deflated(std::string_view bytes) {
    return qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), 1).toStdString();
}

std::string inflated(std::string_view bytes) {
    return qUncompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes)).toStdString();
}

std::string packedMessage(const Message& message) {
    return QJsonDocument(jsonOf(message)).toJson(QJsonDocument::Compact).toStdString();
}

Message unpackedMessage(const std::string& packed) {
    return messageIn(QJsonDocument::fromJson(QByteArray::fromStdString(packed)).array());
}

std::string_view Unpacker::next(std::uint64_t size) {
    if (size > m_rest.size()) {
        throw InputError(Message("A stored result is cut short."));
    }
    const std::string_view bytes = m_rest.substr(0, size);
    m_rest.remove_prefix(size);
    return bytes;
}

} // namespace retinacast

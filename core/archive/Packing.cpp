#include "archive/Packing.h"

#include "archive/Sha256.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>
#include <set>

namespace retinacast {
namespace {

constexpr std::size_t mostArguments = 9;

/// A Message does not own its pattern.
const char* kept(const std::string& pattern) {
    static std::mutex guard;
    static std::set<std::string> patterns;
    const std::scoped_lock lock(guard);
    return patterns.insert(pattern).first->c_str();
}

Message messageOf(const char* pattern, std::span<const std::string> rest, const auto&... taken) {
    if constexpr (sizeof...(taken) < mostArguments) {
        if (!rest.empty()) {
            return messageOf(pattern, rest.subspan(1), taken..., rest.front());
        }
    }
    return Message(pattern, taken...);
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
    QJsonArray words;
    words.append(QString::fromUtf8(message.pattern()));
    for (const std::string& argument : message.arguments()) {
        words.append(QString::fromStdString(argument));
    }
    return QJsonDocument(words).toJson(QJsonDocument::Compact).toStdString();
}

Message unpackedMessage(const std::string& packed) {
    const QJsonArray words = QJsonDocument::fromJson(QByteArray::fromStdString(packed)).array();
    std::vector<std::string> arguments;
    for (qsizetype index = 1; index < words.size(); ++index) {
        arguments.push_back(words.at(index).toString().toStdString());
    }
    return messageOf(kept(words.at(0).toString().toStdString()), arguments);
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

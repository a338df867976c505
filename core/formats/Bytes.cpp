#include "formats/Bytes.h"

#include "formats/Limits.h"

#include <QString>

#include <algorithm>

namespace retinacast::formats {

std::string_view Bytes::view(std::size_t offset, std::size_t length) const {
    if (!holds(offset, length)) {
        throw InputError(Message("is damaged: one of its records is too short."));
    }
    return view().substr(offset, length);
}

std::string Bytes::text(std::size_t offset, std::size_t length) const {
    std::string_view field = view().substr(std::min(offset, size()), length);
    field = field.substr(0, field.find('\0'));
    return QString::fromLatin1(QByteArrayView(field)).trimmed().toStdString();
}

InputFile::InputFile(const std::filesystem::path& path) {
    std::error_code error;
    m_size = std::filesystem::file_size(path, error);
    if (error) {
        throw InputError(Message("cannot be read (%1).", error.message()));
    }
    if (m_size > maxBytes) {
        throw InputError(Message("is larger than the limit of 4 GiB."));
    }
    m_stream.open(path, std::ios::binary);
    if (!m_stream) {
        throw InputError(Message("cannot be read (%1).", std::generic_category().message(errno)));
    }
}

void InputFile::require(std::uint64_t offset, std::uint64_t length) const {
    if (!holds(offset, length)) {
        throw InputError(Message("is cut short: it has %1 bytes and needs at least %2.", m_size, offset + length));
    }
}

Bytes InputFile::read(std::uint64_t offset, std::uint64_t length) {
    require(offset, length);
    std::string data(length, '\0');
    fill(offset, data.data(), data.size());
    return Bytes(std::move(data));
}

Bytes InputFile::readUpTo(std::uint64_t offset, std::uint64_t length) {
    return offset < m_size ? read(offset, std::min(length, m_size - offset)) : Bytes();
}

void InputFile::fill(std::uint64_t offset, char* target, std::size_t length) {
    require(offset, length);
    m_stream.clear();
    if (!m_stream.seekg(static_cast<std::streamoff>(offset)).read(target, static_cast<std::streamsize>(length))) {
        throw InputError(Message("cannot be read to its end."));
    }
}

} // namespace retinacast::formats

#include "archive/Chunks.h"

#include "archive/Packing.h"
#include "archive/Sha256.h"

namespace retinacast::storage {
namespace {

constexpr std::size_t pieceBytes = 1 << 20;

} // namespace

bool passChecked(const ByteSource& source, const std::string& hash, const ByteSink& sink) {
    Sha256 found;
    source([&](std::string_view bytes) {
        found.add(bytes);
        sink(bytes);
    });
    return found.finish() == hash;
}

ByteSource chunksOf(Database& database, const std::string& hash) {
    return [&database, hash](const ByteSink& sink) {
        for (int number = 0, isLast = 0; isLast == 0; ++number) {
            std::vector<Row> rows =
                database.run("SELECT is_last, bytes FROM chunks WHERE content = ? AND number = ?", hash, number);
            if (rows.empty()) {
                return;
            }
            isLast = rows.front().take<int>();
            sink(rows.front().take<QByteArray>());
        }
    };
}

std::uintmax_t bytesOfChunks(Database& database, const std::string& hash) {
    return database.first<std::uintmax_t>("SELECT sum(length(bytes)) FROM chunks WHERE content = ?", hash).value();
}

bool hasSoundChunks(Database& database, const std::string& hash) {
    return database.finds("SELECT 1 FROM chunks WHERE content = ? HAVING count(*) = max(number) + 1 AND "
                          "max(is_last) = 1 AND bool_and(encode(sha256(bytes), 'hex') = digest)",
                          hash);
}

bool insertChunks(Database& database, const std::string& hash, const std::string& upload, const ByteSource& source) {
    std::string piece;
    int number = 0;
    const auto send = [&](bool isLast) {
        database.run("INSERT INTO chunks (content, upload, number, is_last, digest, bytes) VALUES (?, ?, ?, ?, ?, ?)",
                     hash, upload, number++, isLast, sha256Of(piece), QByteArray(piece.data(), std::ssize(piece)));
        piece.clear();
    };
    const bool isSound = passChecked(source, hash, [&](std::string_view bytes) {
        while (!bytes.empty()) {
            if (piece.size() == pieceBytes) {
                send(false);
            }
            const std::string_view part = bytes.substr(0, pieceBytes - piece.size());
            piece += part;
            bytes.remove_prefix(part.size());
        }
    });
    if (isSound) {
        send(true);
    } else {
        database.run("DELETE FROM chunks WHERE content = ? AND upload = ?", hash, upload);
    }
    return isSound;
}

} // namespace retinacast::storage

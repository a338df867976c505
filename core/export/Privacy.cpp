#include "export/Privacy.h"

#include "eye/Message.h"

#include <QRegularExpression>

#include <fstream>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

bool isIdentified(const fs::directory_entry& entry) {
    static const QRegularExpression codeAndIdentifier(QStringLiteral("^P[0-9a-f]{12}-"));
    const fs::path& path = entry.path();
    if (QString::fromStdU16String(path.filename().u16string()).contains(codeAndIdentifier)) {
        return true;
    }
    if ((path.extension() != ".csv" && path.extension() != ".json") || !entry.is_regular_file()) {
        return false;
    }
    std::string head(200, ' ');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return head.contains("birthDate") || head.contains(R"("deidentified": false)");
}

} // namespace

void requireNothingIdentifiedIn(const fs::path& folder) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        if (isIdentified(entry)) {
            throw InputError(entry.path(),
                             Message("identifies a patient; name another folder for de-identified files."));
        }
    }
}

void restrictToOwner(const fs::path& path) {
    std::error_code ignored;
    const bool isFolder = fs::is_directory(path, ignored);
    fs::permissions(path, isFolder ? fs::perms::owner_all : fs::perms::owner_read | fs::perms::owner_write, ignored);
    if (isFolder) {
        for (const fs::directory_entry& entry : fs::directory_iterator(path, ignored)) {
            restrictToOwner(entry.path());
        }
    }
}

} // namespace retinacast

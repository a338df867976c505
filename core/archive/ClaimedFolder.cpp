#include "archive/ClaimedFolder.h"

#include "base/Message.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

std::unique_ptr<QLockFile> lockBeside(fs::path folder) {
    auto lock = std::make_unique<QLockFile>(QString::fromStdU16String((folder += ".lock").u16string()));
    lock->setStaleLockTime(0); // only its program's end frees it, however long that runs
    return lock;
}

} // namespace

ClaimedFolder::ClaimedFolder(const fs::path& parent, const std::string& prefix)
    : m_path(parent / (prefix + QUuid::createUuid().toString(QUuid::Id128).toStdString())), m_lock(lockBeside(m_path)) {
    errno = 0;
    if (!m_lock->tryLock() || !QDir().mkdir(QString::fromStdU16String(m_path.u16string()),
                                            QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        throw InputError(parent, Message("cannot be written (%1).", std::generic_category().message(errno)));
    }
}

ClaimedFolder::~ClaimedFolder() {
    std::error_code leftForLater;
    fs::remove_all(m_path, leftForLater);
}

std::vector<fs::path> ClaimedFolder::abandonedIn(const fs::path& parent, const std::string& prefix) {
    std::vector<fs::path> folders;
    const QStringList pattern{QString::fromStdString(prefix) + u'*'};
    for (const QFileInfo& entry :
         QDir(parent).entryInfoList(pattern, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        fs::path folder = entry.filesystemFilePath();
        if (folder.extension() == ".lock") { // taking it clears away one that is left without its folder
            folder.replace_extension();
        }
        if (lockBeside(folder)->tryLock() && entry.isDir()) {
            folders.push_back(folder);
        }
    }
    return folders;
}

} // namespace retinacast

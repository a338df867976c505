#include "export/Publication.h"

#include "base/Message.h"
#include "base/WholeFile.h"

#include <QRegularExpression>

#include <fstream>
#include <set>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

const std::string hiddenPrefix = ".retinacast-partial-";

bool isIdentified(const fs::directory_entry& entry) {
    static const QRegularExpression identifiedOrUnfinished(
        QStringLiteral("^(P[0-9a-f]{12}|\\.(retinacast-)?partial)-"));
    const fs::path& path = entry.path();
    if (QString::fromStdU16String(path.filename().u16string()).contains(identifiedOrUnfinished) ||
        path.filename() == "result.json" || path.extension() == ".dcm") {
        return true;
    }
    if ((path.extension() != ".csv" && path.extension() != ".json") || !entry.is_regular_file()) {
        return false;
    }
    std::string head(200, ' ');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return head.contains("birthDate") || head.contains(R"("deidentified": false)");
}

void requireNothingIdentifiedIn(const fs::path& folder) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        if (isIdentified(entry)) {
            throw InputError(entry.path(),
                             Message("identifies a patient; name another folder for de-identified files."));
        }
    }
}

/// A folder and all in it. Nothing happens where the file system has no such rights.
void makePrivateAndLasting(const fs::path& path) {
    std::error_code ignored;
    const bool isFolder = fs::is_directory(path, ignored);
    fs::permissions(path, isFolder ? fs::perms::owner_all : fs::perms::owner_read | fs::perms::owner_write, ignored);
    if (isFolder) {
        for (const fs::directory_entry& entry : fs::directory_iterator(path, ignored)) {
            makePrivateAndLasting(entry.path());
        }
        syncFolder(path);
    }
}

InputError unwritable(const fs::path& folder, const fs::filesystem_error& error) {
    return {folder, Message("cannot be written (%1).", error.code().message())};
}

} // namespace

Publication::Publication(const fs::path& target, Contents contents) : m_shownTarget(target) {
    try {
        m_target = fs::weakly_canonical(fs::absolute(target));
        if (!m_target.has_filename()) {
            m_target = m_target.parent_path();
        }
        fs::path existing = m_target;
        while (!fs::exists(existing) && existing.has_relative_path()) {
            existing = existing.parent_path();
        }
        if (!fs::is_directory(existing)) {
            throw InputError(existing, Message("is not a folder."));
        }
        for (const fs::path& abandoned : ClaimedFolder::abandonedIn(existing, hiddenPrefix)) {
            std::error_code someoneElses;
            fs::remove_all(abandoned, someoneElses);
        }
        if (contents == Contents::Deidentified) {
            requireNothingIdentifiedIn(target);
        }
        m_staging = m_hidden.emplace(existing, hiddenPrefix).path() / "files";
        fs::create_directory(m_staging);
    } catch (const fs::filesystem_error& error) {
        throw unwritable(target, error);
    }
}

void Publication::commit() {
    try {
        makePrivateAndLasting(m_staging);
        if (fs::exists(m_target)) {
            moveIntoExistingTarget();
        } else {
            fs::create_directories(m_target.parent_path());
            fs::rename(m_staging, m_target);
            syncFolder(m_target.parent_path());
        }
    } catch (const fs::filesystem_error& error) {
        throw unwritable(m_shownTarget, error);
    }
}

void Publication::moveIntoExistingTarget() {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(m_staging)) {
        const fs::path name = entry.path().lexically_relative(m_staging);
        // Found before anything moves, so that old and new results never mix.
        if (fs::exists(m_target / name) && fs::is_directory(m_target / name) != entry.is_directory()) {
            throw InputError(m_shownTarget / name, Message("is in the way of a result with the same name."));
        }
        if (!entry.is_directory()) {
            files.push_back(name);
        }
    }
    for (const fs::path& name : m_superseded) {
        if (fs::is_regular_file(m_target / name) && fs::remove(m_target / name) && name.has_parent_path()) {
            std::error_code notEmpty;
            fs::remove(m_target / name.parent_path(), notEmpty);
        }
    }
    std::set<fs::path> folders{m_target};
    for (const fs::path& name : files) {
        fs::path folder;
        for (const fs::path& part : name.parent_path()) {
            folder /= part;
            fs::create_directory(m_target / folder, m_staging / folder); // with its permissions
        }
        fs::rename(m_staging / name, m_target / name);
        folders.insert(m_target / folder);
    }
    std::ranges::for_each(folders, syncFolder);
}

} // namespace retinacast

#include "cli/ResultFolder.h"

#include "eye/Message.h"

#include <random>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

InputError unwritable(const fs::path& folder, const fs::filesystem_error& error) {
    return {folder, Message("cannot be written (%1).", error.code().message())};
}

} // namespace

ResultFolder::ResultFolder(const fs::path& target) : m_shownTarget(target) {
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
        m_staging = existing / (".partial-" + std::to_string(std::random_device()()));
        fs::create_directory(m_staging);
    } catch (const fs::filesystem_error& error) {
        throw unwritable(target, error);
    }
}

ResultFolder::~ResultFolder() {
    std::error_code ignored;
    fs::remove_all(m_staging, ignored);
}

void ResultFolder::commit() {
    try {
        if (fs::exists(m_target)) {
            moveIntoExistingTarget();
        } else {
            fs::create_directories(m_target.parent_path());
            fs::rename(m_staging, m_target);
        }
    } catch (const fs::filesystem_error& error) {
        throw unwritable(m_shownTarget, error);
    }
}

void ResultFolder::moveIntoExistingTarget() {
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
    for (const fs::path& name : files) {
        fs::create_directories((m_target / name).parent_path());
        fs::rename(m_staging / name, m_target / name);
    }
}

} // namespace retinacast

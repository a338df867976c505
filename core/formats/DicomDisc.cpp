#include "formats/DicomDisc.h"

#include "formats/Bytes.h"
#include "formats/DicomFile.h"
#include "formats/Values.h"

#include <dcmtk/dcmdata/dcuid.h>

#include <map>

namespace retinacast::formats {
namespace {

using std::filesystem::path;

/// Systems show a disc's names in either case, and some with a dot and a version.
std::string nameOnDisc(const std::string& name) {
    std::string plain = lowerCase(name.substr(0, name.find(';')));
    return plain.ends_with('.') ? plain.substr(0, plain.size() - 1) : plain;
}

/// Follows only names that a folder lists, and no links, so an index cannot lead out of its own folder.
class DiscFolders {
public:
    std::optional<path> find(const path& folder, const std::string& name) {
        const auto [names, isNew] = m_names.try_emplace(folder);
        std::error_code error;
        if (isNew) {
            for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end;
                 !error && entry != end; entry.increment(error)) {
                if (std::error_code unreadable; !entry->is_symlink(unreadable)) {
                    names->second.emplace(nameOnDisc(utf8(entry->path().filename())), entry->path().filename());
                }
            }
        }
        const auto found = names->second.find(nameOnDisc(name));
        return found == names->second.end() ? std::nullopt : std::optional(folder / found->second);
    }

private:
    std::map<path, std::map<std::string, path>> m_names;
};

bool isDiscIndex(const path& file) {
    const Bytes start = InputFile(file).readUpTo(0, 1024);
    return isDicom(start.view()) && start.view().contains(UID_MediaStorageDirectoryStorage);
}

Files filesListedIn(const path& index, FileWarnings& warnings) {
    constexpr unsigned mostLevels = 8;
    const DicomFile opened(index);
    DiscFolders folders;
    std::set<path> found;
    int absent = 0;
    for (const DicomItem& record : opened.root().items(DCM_DirectoryRecordSequence)) {
        if (record.text(DCM_ReferencedFileID).empty() || record.number(DCM_RecordInUseFlag) == 0) {
            continue;
        }
        std::optional<path> file = index.parent_path();
        for (unsigned level = 0; file && level < mostLevels; ++level) {
            for (const path& name : pathOf(nameOnDisc(record.text(DCM_ReferencedFileID, level)))) { // some use slashes
                file = file ? folders.find(*file, utf8(name)) : file;
            }
        }
        if (std::error_code error; file && is_regular_file(*file, error)) {
            found.insert(*file);
        } else {
            ++absent;
        }
    }
    if (absent > 0) {
        warnings.push_back({index, Message("is the index of a DICOM disc, and %1 of the files that it lists are not "
                                           "with it; copy the whole disc.",
                                           absent)});
    }
    return {found.begin(), found.end()};
}

} // namespace

bool isDicom(std::string_view start) {
    using namespace std::string_view_literals;
    // Without a preamble it begins with a low tag of group 2 or 8, and soon names its class or syntax.
    const bool bare = (start.starts_with("\2\0"sv) || start.starts_with("\x08\0"sv)) &&
                      start.contains("1.2.840.10008.") && start[3] == 0;
    return bare || (start.size() >= 132 && start.substr(128, 4) == "DICM");
}

Files filesMeantBy(const path& file, FileWarnings& warnings) {
    Files files;
    skippingOnError(warnings, file, [&] { files = isDiscIndex(file) ? filesListedIn(file, warnings) : Files{file}; });
    return files;
}

} // namespace retinacast::formats

#include "formats/E2eRecords.h"

#include "base/Naming.h"
#include "formats/Readers.h"
#include "formats/Values.h"

namespace retinacast::formats::e2e {
namespace {

constexpr std::string_view prefixTag = "E2EMultipleVolumeFile";
constexpr std::string_view recordTag = "MDbData";
constexpr std::uint64_t prefixSize = 64, lastDirectoryAt = 76;
constexpr std::uint64_t directoryHeaderSize = 52, entryCountAt = 36, previousDirectoryAt = 44;
constexpr std::uint64_t entrySize = 44, entryOffsetAt = 4, entrySizeAt = 8, entryKeyAt = 16, entryTypeAt = 36;
constexpr std::uint64_t headerSize = 60, checksumAt = 12, entryAt = 16, ownOffsetAt = 20, sizeAt = 24, keyAt = 32;
constexpr std::uint64_t typeAt = 52, headerChecksumAt = 56, keySize = 18;

bool isWanted(Type type) {
    using enum Type;
    return std::ranges::contains(std::array{SeriesEye, FundusSettings, Patient, Visit, Series, NewerVisit, NewerSeries,
                                            FirstModality, SecondModality, BScanSettings, Alignment, Line, Image,
                                            EyeMeasures, Camera, Baseline},
                                 type);
}

class Container {
public:
    explicit Container(const std::filesystem::path& file)
        : m_file(std::make_shared<const std::filesystem::path>(file)), m_input(file),
          m_base(m_input.readUpTo(0, prefixTag.size()).view() == prefixTag ? prefixSize : 0) {}

    /// The entries of all directories, oldest first, or nothing if their chain is broken.
    std::optional<std::vector<Bytes>> directories() {
        std::vector<Bytes> found;
        std::uint64_t total = 0;
        std::uint64_t offset = m_input.readUpTo(m_base + lastDirectoryAt, 4).atOrZero<std::uint32_t>(0);
        do {
            const Bytes header = m_input.readUpTo(m_base + offset, directoryHeaderSize);
            const std::uint64_t size = header.atOrZero<std::uint32_t>(entryCountAt) * entrySize;
            total += directoryHeaderSize + size; // a chain that loops soon holds more than the file
            if (!header.view().starts_with("MDbDir") || total > m_input.size() ||
                !m_input.holds(m_base + offset, directoryHeaderSize + size)) {
                return std::nullopt;
            }
            found.push_back(m_input.read(m_base + offset + directoryHeaderSize, size));
            offset = header.at<std::uint32_t>(previousDirectoryAt);
        } while (offset != 0);
        std::ranges::reverse(found);
        return found;
    }

    /// Nothing if the record is not what its entry says.
    std::optional<Record> recordOf(const Bytes& entry) {
        const std::uint64_t offset = m_base + entry.at<std::uint32_t>(entryOffsetAt);
        const auto size = entry.at<std::uint32_t>(entrySizeAt);
        if (!m_input.holds(offset, headerSize + size)) {
            return std::nullopt;
        }
        const Bytes header = m_input.read(offset, headerSize);
        const bool agrees = header.view().starts_with(recordTag) && header.at<std::uint32_t>(sizeAt) == size &&
                            header.view(keyAt, keySize) == entry.view(entryKeyAt, keySize) &&
                            header.at<Type>(typeAt) == entry.at<Type>(entryTypeAt);
        return agrees ? std::optional(recordAt(offset, header)) : std::nullopt;
    }

    Records search() {
        constexpr std::uint64_t chunkSize = 1 << 20;
        Records records;
        for (std::uint64_t start = 0; start < m_input.size(); start += chunkSize) {
            const Bytes chunk = m_input.readUpTo(start, chunkSize + headerSize);
            for (std::size_t at = chunk.view().find(recordTag); at < chunkSize && chunk.holds(at, headerSize);
                 at = chunk.view().find(recordTag, at + 1)) {
                addFound(records, start + at, Bytes(std::string(chunk.view(at, headerSize))));
            }
        }
        std::erase_if(records, [](const Record& record) { return !isWanted(record.type); });
        return records;
    }

private:
    Record recordAt(std::uint64_t offset, const Bytes& header) const {
        return {
            m_file,
            {header.at<std::int32_t>(keyAt), header.at<std::int32_t>(keyAt + 4), header.at<std::int32_t>(keyAt + 8)},
            header.at<std::int32_t>(keyAt + 12),
            header.at<std::int16_t>(keyAt + 16),
            header.at<Type>(typeAt),
            offset + headerSize,
            header.at<std::uint32_t>(sizeAt),
            header.at<std::uint32_t>(checksumAt)};
    }

    /// A record ends at the latest where the next one or the file does.
    void addFound(Records& records, std::uint64_t offset, const Bytes& header) const {
        const bool genuine =
            header.at<std::uint32_t>(headerChecksumAt) == 0x8765431CU + header.at<std::uint32_t>(entryAt) ||
            m_base + header.at<std::uint32_t>(ownOffsetAt) == offset;
        if (!genuine || (!records.empty() && offset < records.back().offset)) {
            return;
        }
        const auto endBy = [](Record& record, std::uint64_t end) {
            record.size = static_cast<std::uint32_t>(std::min<std::uint64_t>(record.size, end - record.offset));
        };
        if (!records.empty()) {
            endBy(records.back(), offset);
        }
        endBy(records.emplace_back(recordAt(offset, header)), m_input.size());
    }

    std::shared_ptr<const std::filesystem::path> m_file;
    InputFile m_input;
    std::uint64_t m_base;
};

/// A store names each .sdb file by its series' number, while the keys inside may be placeholders.
void adoptStoreKey(const std::filesystem::path& file, Records& records, const Records& store) {
    const auto named = std::ranges::find(store, numberIn(utf8(file.stem())),
                                         [](const Record& record) { return static_cast<double>(record.key.series); });
    const bool oneSeries =
        std::ranges::all_of(records, [&](const Record& record) { return record.key == records.front().key; });
    if (named != store.end() && oneSeries) {
        std::ranges::for_each(records, [&](Record& record) { record.key = named->key; });
    }
}

} // namespace

Bytes Record::read(std::uint64_t most) const {
    return naming(*file, [&] { return InputFile(*file).read(offset, std::min<std::uint64_t>(size, most)); });
}

bool isContainer(std::string_view start) {
    return start.starts_with("CMDb") || start.starts_with(prefixTag);
}

Records readRecords(const std::filesystem::path& file, FileWarnings& warnings) {
    Container container(file);
    const auto directories = container.directories();
    if (!directories) {
        warnings.push_back({file, Message("has lost its directory; it was searched for what is left.")});
        return container.search();
    }
    Records records;
    std::set<std::uint32_t> damagedTypes;
    int damaged = 0;
    for (const Bytes& directory : *directories) {
        for (std::size_t at = 0; at < directory.size(); at += entrySize) {
            const Bytes entry(std::string(directory.view(at, entrySize)));
            // Up to four bytes stand in the entry itself, in place of an offset; no record that we need is so short.
            if (entry.at<std::uint32_t>(entrySizeAt) <= 4 || !isWanted(entry.at<Type>(entryTypeAt))) {
                continue;
            }
            if (const auto record = container.recordOf(entry)) {
                records.push_back(*record);
            } else {
                ++damaged;
                damagedTypes.insert(entry.at<std::uint32_t>(entryTypeAt));
            }
        }
    }
    if (damaged > 0) {
        std::string types;
        for (const std::uint32_t type : damagedTypes) {
            types += (types.empty() ? "" : ", ") + (Type{type} == Type::Image ? "image" : std::to_string(type));
        }
        warnings.push_back(
            {file, Message("is damaged or cut short; %1 of its records were skipped (type %2).", damaged, types)});
    }
    return records;
}

void mergeStore(const std::filesystem::path& file, Records& records, FileWarnings& warnings) {
    Records store;
    for (const std::filesystem::path& sibling : siblingsOf(file)) {
        const std::string extension = lowerCase(utf8(sibling.extension()));
        if (extension == ".edb" || extension == ".pdb") {
            skippingOnError(warnings, sibling, [&] { store.append_range(readRecords(sibling, warnings)); });
        }
    }
    std::erase_if(store, [](const Record& record) { return record.type == Type::Image; });
    adoptStoreKey(file, records, store);
    records.insert_range(records.begin(), store);
}

} // namespace retinacast::formats::e2e

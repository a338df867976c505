#include "formats/DicomFile.h"
#include "formats/DicomObject.h"
#include "formats/Limits.h"

#include <set>

namespace retinacast::formats {
namespace {

std::optional<Boundary> boundaryOf(const DicomItem& segment) {
    using enum Boundary;
    static const std::map<std::string, Boundary> names{
        {"280677004", Ilm}, {"76710003", Elm}, {"128295", Ez}, {"128321", Ez}, {"128297", Irpe},
        {"128299", Orpe},   {"128300", Orpe},  {"128301", Cs}, {"ILM", Ilm},   {"ELM", Elm},
        {"EZ", Ez},         {"PR1", Ez},       {"IRPE", Irpe}, {"ORPE", Orpe}, {"BM", Orpe}};
    for (const std::string& name :
         {segment.item(DCM_SegmentedPropertyTypeCodeSequence).text(DCM_CodeValue), segment.text(DCM_SegmentLabel)}) {
        if (const auto found = names.find(name); found != names.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::vector<DicomItem> sourcesOf(const DicomFile& file, int frame) {
    return file.groupItem(frame, DCM_DerivationImageSequence).items(DCM_SourceImageSequence);
}

/// The source frame of each row.
std::vector<FrameName> rowSources(const DicomFile& file, int frame) {
    const std::vector<DicomItem> sources = sourcesOf(file, frame);
    std::vector<FrameName> names;
    for (const DicomItem& source : sources) {
        const std::string uid = source.text(DCM_ReferencedSOPInstanceUID);
        const std::vector<double> numbers = source.numbers(DCM_ReferencedFrameNumber);
        for (const double number : numbers) {
            names.emplace_back(uid, number >= 1 && number <= maxBScans ? static_cast<int>(number) - 1 : -1);
        }
        for (int row = 0; numbers.empty() && row < (sources.size() == 1 ? file.rows() : 1); ++row) {
            names.emplace_back(uid, row);
        }
    }
    if (std::ssize(names) != file.rows()) {
        throw InputError(Message("has %1 rows of lines for %2 B-scans.", file.rows(), names.size()));
    }
    return names;
}

} // namespace

std::vector<std::string> heightMapSources(const DicomFile& file) {
    checkScanSize(file.rows(), file.frames(), file.columns());
    std::set<std::string> uids;
    for (int frame = 0; frame < file.frames(); ++frame) {
        for (const DicomItem& source : sourcesOf(file, frame)) {
            uids.insert(source.text(DCM_ReferencedSOPInstanceUID));
        }
    }
    uids.erase("");
    return {uids.begin(), uids.end()};
}

void readHeightMap(const std::filesystem::path& path, LinesByFrame& lines) {
    const DicomFile file(path);
    checkScanSize(file.rows(), file.frames(), file.columns());
    const std::span<const float> values = file.floatPixels();
    if (std::ssize(values) < std::int64_t{file.frames()} * file.rows() * file.columns()) {
        throw InputError(Message("has lines that are damaged or cut short."));
    }
    const double padding = file.root().number(DCM_FloatPixelPaddingValue);
    const double paddingLimit = file.root().number(DCM_FloatPixelPaddingRangeLimit);
    // DICOM counts from the top edge of the first row and we from its centre. Some writers pad with 0.
    const auto depthOf = [=](float value) {
        const bool padded = value >= std::fmin(padding, paddingLimit) && value <= std::fmax(padding, paddingLimit);
        return padded || value <= 0 ? missing : value - 0.5F;
    };
    const std::vector<DicomItem> segments = file.root().items(DCM_SegmentSequence);
    const auto columns = static_cast<std::size_t>(file.columns());
    for (int frame = 0; frame < file.frames(); ++frame) {
        const double number =
            file.groupItem(frame, DCM_SegmentIdentificationSequence).number(DCM_ReferencedSegmentNumber);
        const auto segment = std::ranges::find(segments, std::isnan(number) ? frame + 1 : number,
                                               [](const DicomItem& item) { return item.number(DCM_SegmentNumber); });
        const auto boundary = segment != segments.end() ? boundaryOf(*segment) : std::nullopt;
        if (!boundary) {
            continue;
        }
        auto row = static_cast<std::size_t>(frame) * static_cast<std::size_t>(file.rows());
        for (const FrameName& name : rowSources(file, frame)) {
            std::vector<float>& line = lines[name][*boundary];
            line.resize(columns);
            std::ranges::transform(values.subspan(row++ * columns, columns), line.begin(), depthOf);
        }
    }
}

} // namespace retinacast::formats

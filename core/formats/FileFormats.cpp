// Tells a file's format by its first bytes, also where it is one that we do not read.
#include "formats/Bytes.h"
#include "formats/DicomDisc.h"
#include "formats/E2eRecords.h"
#include "formats/Readers.h"
#include "formats/Values.h"

namespace retinacast::formats {
namespace {

using namespace std::string_view_literals;

bool isPicture(std::string_view start) {
    const bool bmp = start.starts_with("BM") && start.size() > 18 && start.substr(15, 3) == "\0\0\0"sv;
    return bmp ||
           std::ranges::any_of(std::array{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv},
                               [&](std::string_view magic) { return start.starts_with(magic); });
}

/// Office documents are ZIP files too, and name their kind in their first entry.
bool isPlainZip(std::string_view start) {
    return start.starts_with("PK\x05\x06") ||
           (start.starts_with("PK\x03\x04") && !start.contains("mimetypeapplication/") &&
            !start.contains("[Content_Types].xml") && !start.contains("_rels/"));
}

bool isHeidelbergXml(std::string start) {
    std::erase(start, '\0'); // it may be UTF-16
    return start.contains("<HEDX");
}

/// Files without a known signature go by their extension.
std::optional<std::string_view> makerUsing(const std::string& extension, std::string_view start) {
    static const std::map<std::string, std::string_view> makers{
        {".oct", "Optovue, Bioptigen, Thorlabs"}, {".ocu", "Bioptigen"}, {".opt", "Optopol"}, {".exd", "Canon"}};
    if (start.contains("<NAVIS-EX")) {
        return "Nidek";
    }
    const auto found = makers.find(extension);
    return found != makers.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

FileFormat formatOf(const std::filesystem::path& file) {
    InputFile input(file);
    const Bytes bytes = input.readUpTo(0, 1024);
    const std::string_view start = bytes.view();
    if (start.empty()) {
        throw InputError(Message("is empty."));
    }
    if (isDicom(start)) { // first, since its preamble may pose as TIFF
        return FileFormat::Dicom;
    }
    if (start.starts_with("HSF-OCT-")) {
        return FileFormat::Vol;
    }
    if (e2e::isContainer(start)) {
        return FileFormat::E2e;
    }
    if (start.starts_with("FOCT")) {
        return FileFormat::Topcon;
    }
    if (start.starts_with("NRRD000")) {
        return FileFormat::Nrrd;
    }
    if (isPicture(start)) {
        return FileFormat::Picture;
    }
    if (isPlainZip(start)) {
        return FileFormat::Zip;
    }
    if (isHeidelbergXml(std::string(start))) {
        return FileFormat::Xml;
    }
    if (isNifti(file)) {
        return FileFormat::Nifti;
    }
    return isCirrus(file, input.size()) ? FileFormat::Cirrus : FileFormat::Unknown;
}

std::optional<Message> adviceOnForeign(const std::filesystem::path& file) {
    const Bytes bytes = InputFile(file).readUpTo(0, 1024);
    const std::string_view start = bytes.view();
    const auto has = [&](std::size_t offset, std::string_view signature) {
        return bytes.holds(offset, signature.size()) && bytes.view(offset, signature.size()) == signature;
    };
    if (start.contains("%PDF-")) {
        return Message(
            "is a PDF document. Export the scan itself as DICOM, .vol or .e2e, or the picture as PNG or TIFF.");
    }
    for (const auto& [offset, signature, name] : {std::tuple(0U, "GIF8"sv, "GIF"),
                                                  {8U, "WEBP", "WebP"},
                                                  {4U, "ftyphei", "HEIC"},
                                                  {4U, "ftypmif1", "HEIC"},
                                                  {4U, "ftypavif", "AVIF"},
                                                  {4U, "jP  ", "JPEG 2000"},
                                                  {0U, "\xFF\x4F\xFF\x51", "JPEG 2000"},
                                                  {0U, "8BPS", "Photoshop"}}) {
        if (has(offset, signature)) {
            return Message("is a picture in the format %1. Export it as PNG or TIFF.", name);
        }
    }
    if (has(8, "AVI ") || has(4, "ftyp") || has(4, "moov") || has(0, "\x30\x26\xB2\x75") ||
        has(0, "\x1A\x45\xDF\xA3")) {
        return Message("is a video, such as AVI or MP4, and has no scale. Export the scan as DICOM, .vol or .e2e, or "
                       "as one picture for each B-scan.");
    }
    if (has(0, "7z\xBC\xAF") || has(0, "Rar!") || has(0, "\x1F\x8B") ||
        has(0, "\xFD"
               "7zXZ") ||
        has(257, "ustar")) {
        return Message("is packed, but not as a ZIP file; unpack it yourself.");
    }
    if (const auto maker = makerUsing(lowerCase(utf8(file.extension())), start)) {
        return Message("seems to be in a maker's own format (%1). Export the scan as DICOM, or as one picture for each "
                       "B-scan.",
                       *maker);
    }
    return std::nullopt;
}

} // namespace retinacast::formats

#include "formats/Bytes.h"
#include "formats/Limits.h"
#include "formats/Readers.h"
#include "formats/Values.h"

#include <QRegularExpression>

// A Cirrus file has no header; all that is known stands in its name:
// P001_Macular Cube 512x128_2-19-2016_11-49-59_OD_sn8434_cube_z.img
namespace retinacast::formats {
namespace {

constexpr double cubeWidthUm = 6000;
constexpr double cubeDepthUm = 2000;
constexpr std::uint64_t usualRows = 1024;

struct Shape {
    int ascans = 0;
    int bscans = 0;
};

QRegularExpressionMatch match(const char* pattern, const QString& text) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(text);
}

QRegularExpressionMatch matchName(const std::filesystem::path& file) {
    static const QRegularExpression pattern(
        R"(^(.*)_([^_]+)_(\d+)-(\d+)-(\d{4})_(\d+)-(\d+)-(\d+)_(OD|OS)_sn\d+_(?:cube_)?(?:raw|z)(?:\.\w*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString::fromStdString(utf8(file.filename())));
}

/// A renamed file is still known by its size, if it is one of the two usual cubes.
std::optional<Shape> shapeBySize(const std::filesystem::path& file, std::uint64_t size) {
    const std::string name = lowerCase(utf8(file.filename()));
    for (const Shape shape : {Shape{512, 128}, Shape{200, 200}}) {
        if (name.ends_with(".img") && !name.contains("flow") &&
            size == usualRows * static_cast<std::uint64_t>(shape.ascans * shape.bscans)) {
            return shape;
        }
    }
    return std::nullopt;
}

Shape shapeByName(const QString& scanType) {
    if (const auto cube = match(R"((\d{1,6})x(\d{1,6}))", scanType); cube.hasMatch()) {
        return {cube.captured(1).toInt(), cube.captured(2).toInt()};
    }
    if (const auto lines = match(R"(HD (5|21) Line)", scanType); lines.hasMatch()) {
        return {1024, lines.captured(1).toInt()};
    }
    throw InputError(Message("is a Cirrus scan of the kind \"%1\", whose size is not known.", scanType.toStdString()));
}

Acquisition acquisitionOf(const QRegularExpressionMatch& name) {
    const auto number = [&](int group) { return name.captured(group).toDouble(); };
    Acquisition acquisition;
    acquisition.patient.id = name.captured(1).toStdString();
    acquisition.eye = eyeNamed(name.captured(9).toStdString());
    acquisition.acquired =
        timestampOf(dateOf(number(5), number(3), number(4)), timeOf(number(6), number(7), number(8)));
    return acquisition;
}

} // namespace

bool isCirrus(const std::filesystem::path& file, std::uint64_t size) {
    return matchName(file).hasMatch() || shapeBySize(file, size);
}

void listCirrus(const std::filesystem::path& file, Listing& listing) {
    const std::uint64_t size = InputFile(file).size();
    const QRegularExpressionMatch name = matchName(file);
    const QString scanType = name.captured(2);
    const Shape shape = name.hasMatch() ? shapeByName(scanType) : shapeBySize(file, size).value_or(Shape{});
    checkScanSize(shape.bscans, 1, shape.ascans);
    const auto ascanCount = static_cast<std::uint64_t>(shape.ascans) * static_cast<std::uint64_t>(shape.bscans);
    // A real cube that is cut short by whole rows' worth of bytes would otherwise pass for a shallower one.
    const bool usualCube = (shape.ascans == 512 && shape.bscans == 128) || (shape.ascans == 200 && shape.bscans == 200);
    if (size % ascanCount != 0 || (usualCube && size != usualRows * ascanCount)) {
        throw InputError(Message("is cut short or misnamed: %1 bytes are no Cirrus scan of %2 × %3 A-scans.", size,
                                 shape.ascans, shape.bscans));
    }
    const auto rows = static_cast<std::int64_t>(size / ascanCount);
    checkScanSize(shape.bscans, rows, shape.ascans);

    StoredScan scan;
    scan.source = file;
    scan.format = "Zeiss Cirrus .img";
    scan.acquisition = acquisitionOf(name);
    scan.frames = shape.bscans;
    scan.rows = static_cast<int>(rows);
    scan.ascans = shape.ascans;
    scan.pattern = scanType.contains("Line", Qt::CaseInsensitive) ? ScanPattern::Other : ScanPattern::Raster;
    scan.order = StoredOrder::AssumedSuperiorFirst;
    scan.scaleSource = ScaleSource::Nominal;
    if (match("^(Macular|Optic Disc) Cube", scanType).hasMatch()) {
        scan.spacing = plausibleSpacing(cubeDepthUm / scan.rows, cubeWidthUm / scan.ascans, cubeWidthUm / scan.frames);
    }
    scan.open = [file, rows = scan.rows, shape] {
        return [=](int index) {
            Frame frame;
            frame.bscan.grey = GreyImage(rows, shape.ascans);
            const auto values = frame.bscan.grey.values();
            InputFile(file).readInto(static_cast<std::uint64_t>(index) * values.size(), values);
            std::ranges::reverse(values); // each B-scan is stored turned by 180°
            return frame;
        };
    };
    addScan(listing, std::move(scan));
}

} // namespace retinacast::formats

#include "cli/ReadingOptions.h"

#include "cli/Terminal.h"

namespace retinacast {

void ReadingOptions::describe(Options& options) {
    describeForPictures(options);
    describeScaleAndOrder(options);
}

void ReadingOptions::describeForPictures(Options& options) {
    options.add("--series", m_series, "Its number in the list of `info`, when several fit").within(0, 1e6).shownAs("N");
    options.add("--eye", m_eye, "The eye, when the file does not say or holds both").oneOf({"OD", "OS"});
    options.add("--pixel-um", m_pixelUm, "The pixel size in µm of a fundus picture without a scale")
        .within(0.5, 500)
        .shownAs("S");
}

void ReadingOptions::describeScaleAndOrder(Options& options) {
    options.add("--spacing-um", m_spacingUm, "A scan's spacing in µm: down an A-scan, along a B-scan, between B-scans")
        .list(3)
        .within(0, 1e4)
        .shownAs("AXIAL,LATERAL,BETWEEN");
    options.add("--first-scan", m_firstScan, "Where B-scan 1 lies, when the file does not say; inferior is assumed")
        .oneOf({"inferior", "superior"});
}

ReadOptions ReadingOptions::values() const {
    ReadOptions options;
    options.series = m_series;
    options.pixelUm = m_pixelUm;
    if (!m_eye.empty()) {
        options.eye = m_eye == "OD" ? Eye::Right : Eye::Left;
    }
    if (!m_spacingUm.empty()) {
        if (m_spacingUm.size() != 3 || m_spacingUm[0] < 0.5 || m_spacingUm[1] < 0.5) {
            throw UsageError("--spacing-um: three numbers in micrometres are needed, such as 3.872,11.3,121");
        }
        options.spacing = ScanSpacing{m_spacingUm[0], m_spacingUm[1], m_spacingUm[2]};
    }
    if (!m_firstScan.empty()) {
        options.firstScan = m_firstScan == "inferior" ? FirstScan::Inferior : FirstScan::Superior;
    }
    return options;
}

Scan ReadingOptions::scanWithWarnings(const std::filesystem::path& path, const ReadOptions& options,
                                      const Progress& progress) {
    FileWarnings warnings;
    Scan scan = readScan(path, options, &warnings, progress);
    warn(warnings);
    return scan;
}

Fundus ReadingOptions::fundusWithWarnings(const std::filesystem::path& path, const ReadOptions& options) {
    FileWarnings warnings;
    Fundus fundus = readFundus(path, options, &warnings);
    warn(warnings);
    return fundus;
}

void warn(const FileWarnings& warnings) {
    for (const FileWarning& warning : warnings) {
        warn(Message("%1: %2", warning.file, warning.cause));
    }
}

} // namespace retinacast

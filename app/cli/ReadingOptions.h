#pragma once

#include "cli/CommandLine.h"
#include "formats/Reading.h"

namespace retinacast {

/// The options of every command that reads a scan or a picture: --series, --eye, --spacing-um, --pixel-um and
/// --first-scan.
class ReadingOptions {
public:
    void describe(Options& options);
    void describeForPictures(Options& options);   ///< only --series, --eye and --pixel-um
    void describeScaleAndOrder(Options& options); ///< only --spacing-um and --first-scan

    ReadOptions values() const;

    /// These print the file's warnings.
    Scan scan(const std::filesystem::path& path, const Progress& progress = {}) const {
        return scanWithWarnings(path, values(), progress);
    }
    Fundus fundus(const std::filesystem::path& path) const { return fundusWithWarnings(path, values()); }

    static Scan scanWithWarnings(const std::filesystem::path& path, const ReadOptions& options,
                                 const Progress& progress = {});
    static Fundus fundusWithWarnings(const std::filesystem::path& path, const ReadOptions& options);

private:
    std::optional<int> m_series;
    std::string m_eye;
    std::vector<double> m_spacingUm;
    std::optional<double> m_pixelUm;
    std::string m_firstScan;
};

void warn(const FileWarnings& warnings);

} // namespace retinacast

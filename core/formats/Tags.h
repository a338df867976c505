#pragma once

#include "formats/StoredScan.h"

#include <map>

namespace retinacast::formats {

/// What our own PNG and NRRD files say beside their pixels, as text under keys that begin "retinacast-".
class Tags {
public:
    Tags() = default;
    explicit Tags(std::map<std::string, std::string> entries) : m_entries(std::move(entries)) {}

    /// For a mask, a map or another array that is no scan and no fundus picture.
    static Tags ofResult(bool simulated);
    static Tags ofLayers(const Scan& scan, std::optional<Point> fovea);
    static Tags of(const Scan& scan);
    static Tags of(const Fundus& fundus);

    const std::map<std::string, std::string>& entries() const { return m_entries; }
    void setSimulated(bool simulated);

    bool isResult() const { return get("content") == "result"; }
    bool isFundus() const { return get("content") == "fundus"; }
    bool isVolume() const { return get("content") == "volume"; }
    Acquisition acquisition() const;
    std::optional<Point> fovea() const;
    bool nameAnotherScanThan(const Scan& scan) const;
    std::vector<bool> absentBScans(int count) const;

    void describe(StoredScan& scan) const; ///< its pattern, order and source of the scale
    void describe(Series& fundus) const;   ///< its modality and scale

private:
    void set(const std::string& key, std::string_view value);
    void set(const Acquisition& acquisition);
    std::string get(const std::string& key) const;
    std::optional<Point> pair(const std::string& key) const;
    ScaleSource scaleSource() const;

    std::map<std::string, std::string> m_entries;
};

} // namespace retinacast::formats

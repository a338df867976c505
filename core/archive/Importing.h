#pragma once

#include "archive/Records.h"
#include "formats/Reading.h"

namespace retinacast {

/// Whose series this is cannot be told from its file. Nothing was stored; ask, and import it again with the answer.
class IdentityQuestion : public InputError {
public:
    IdentityQuestion(const std::filesystem::path& file, Patient stated, std::vector<PatientRecord> candidates);

    /// What the file says. Its identifier is empty, or is in the archive with another name, birth date or spelling.
    const Patient& stated() const { return m_stated; }
    const std::vector<PatientRecord>& candidates() const { return m_candidates; }

private:
    Patient m_stated;
    std::vector<PatientRecord> m_candidates;
};

/// Where a person says that a series belongs. With neither, its file decides.
struct Destination {
    /// The answer to an IdentityQuestion: a PatientRecord's own `patient`, or a new one with an unused identifier.
    /// It is remembered for files that state the same identifier, name and birth date, never for those without one.
    std::optional<Patient> patient = {};

    /// Adds the series to this visit, where it becomes the one that is analysed. It takes the visit's eye and date
    /// where it has none. Another stated patient or eye, or a date over 60 days away, is an InputError.
    std::optional<VisitKey> visit = {};
};

class Archive;
struct Imported;

using Decoded = std::variant<Scan, Fundus>;

struct ImportRequest {
    Series series;
    SeriesKind kind = series.kind; ///< a bare picture may be taken as a B-scan
    ReadOptions options = {};
    bool nominalScale = false; ///< the scale in `options` is an estimate
    Destination destination = {};
    std::function<Decoded(const Progress&)> decoded = {}; ///< gives the series in place of its files

    /// What belongs to the series and comes in after it; see tasks/Import.h.
    std::function<void(const Archive&, const Imported&)> afterwards = {};
};

struct Imported {
    bool isNew = true; ///< otherwise the archive had it already, at the place given here, and nothing changed
    PatientKey patient{};
    VisitKey visit{};
    SeriesKey series{};
    FileWarnings warnings;
};

/// False for a localizer, which is stored with its scan, unless it is a FAF.
inline bool isWorthImporting(const Series& series) {
    return !series.isLocalizer || series.modality == Modality::Faf;
}

} // namespace retinacast

#pragma once

#include "eye/Scan.h"
#include "formats/DicomFile.h"
#include "formats/LossyFiles.h"

#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/ofstd/ofcond.h>

#include <QByteArray>

#include <map>

// What the DICOM objects that we write have in common. Everything here throws InputError.
namespace retinacast::dicom {

using Attributes = std::vector<std::pair<DcmTagKey, std::string>>;

struct Code {
    const char* value;
    const char* scheme;
    const char* meaning;
};

/// A data set or an item of a sequence, which must outlive it.
class Item {
public:
    explicit Item(DcmItem& item) : m_item(&item) {}

    /// An empty value makes an attribute, or a sequence, that is present and empty.
    Item put(const Attributes& attributes) const;
    Item put(const DcmTagKey& sequence, const Code& code) const;
    void put(const DcmTagKey& tag, std::span<const std::uint8_t> bytes) const;
    void put(const DcmTagKey& tag, std::span<const float> values) const;
    Item append(const DcmTagKey& sequence) const;
    DcmItem& raw() const { return *m_item; }

private:
    DcmItem* m_item;
};

/// The attributes of a patient and a study.
using Study = Attributes;

/// Those of the files that are DICOM objects with this identifier, and no other name or birth date.
std::vector<std::filesystem::path> filesOf(const Patient& patient, std::span<const std::filesystem::path> files);

/// That of the first file; without one, our own.
Study studyOf(const Acquisition& acquisition, std::span<const std::filesystem::path> files);

/// From values by their keywords.
Study studyWith(const std::map<std::string, std::string>& attributes);

/// Stands for an object of that study, and of this version of the program, that holds `body`.
QByteArray contentIn(const std::map<std::string, std::string>& attributes, const QByteArray& body);

void require(const OFCondition& status);

struct Kind {
    const char* sopClass;
    const char* modality;
    const char* seriesNumber;
    std::string description;
};

/// The only object of a new series in a study, in UTF-8.
class Object {
public:
    /// Objects of the same `content` get the same UIDs; without it they are new.
    Object(const Study& study, const Kind& kind, bool simulated, const QByteArray& content = {});
    ~Object();

    Item top() const;

    /// Orders the frames by an attribute of one of their functional groups.
    void addDimension(const DcmTagKey& group, const DcmTagKey& attribute) const;
    void save(const std::filesystem::path& file) const;

private:
    std::unique_ptr<DcmFileFormat> m_file;
    std::string m_uid;
};

/// Derived from a UUID, and always the same for one name.
std::string uidNamed(const QByteArray& name);

std::string decimals(std::initializer_list<double> numbers);
std::string dateOf(std::chrono::year_month_day date);
std::string timeOf(const Timestamp& timestamp); ///< empty when it is not known

/// An Ophthalmic Tomography object of a raster with a scale. Absent B-scans are left out.
void writeTomogram(const std::filesystem::path& file, const Scan& scan, const Study& study,
                   const std::optional<formats::LossyCompression>& loss);

} // namespace retinacast::dicom

#pragma once

#include "formats/DicomGrey.h"

#include <dcmtk/config/osconfig.h>
#include <dcmtk/dcmdata/dcdeftag.h>

#include <filesystem>
#include <memory>
#include <mutex>

class DcmFileFormat;
class DcmItem;
class DcmPixelItem;

namespace retinacast::formats {

/// A data set or an item of a sequence, which must outlive it. One that is not there has no attributes.
class DicomItem {
public:
    DicomItem() = default;
    explicit DicomItem(DcmItem* item) : m_item(item) {}

    explicit operator bool() const { return m_item != nullptr; }

    std::string text(const DcmTagKey& tag, unsigned index = 0) const; ///< as stored
    std::string unicode(const DcmTagKey& tag) const;                  ///< of a data set, in UTF-8
    std::vector<double> numbers(const DcmTagKey& tag) const;
    double number(const DcmTagKey& tag, unsigned index = 0) const;   ///< NaN when there is none
    std::string bytes(const DcmTagKey& tag, std::size_t most) const; ///< little-endian
    std::vector<DicomItem> items(const DcmTagKey& sequence) const;
    DicomItem item(const DcmTagKey& sequence) const; ///< the first

private:
    DcmItem* m_item = nullptr;
};

/// DCMTK would print its complaints, and with them patients' names, beside our own message.
void silenceDcmtk();

/// A DICOM file whose pixels stay on disk until they are asked for. Everything here throws InputError.
class DicomFile {
public:
    explicit DicomFile(const std::filesystem::path& file);
    ~DicomFile();

    DicomItem root() const;

    /// A top-level attribute in UTF-8.
    std::string unicode(const DcmTagKey& tag) const;

    /// The item of a functional group for a frame: its own, or the shared one, or else the top level.
    DicomItem groupItem(int frame, const DcmTagKey& sequence) const;

    int frames() const { return m_frames; }
    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    /// Checks, without decoding them, that the pixels are there and of a kind that we read. Call it before decode.
    void preparePixels();

    const PixelEncoding& encoding() const { return m_encoding; }

    /// Widens `range` to the values of all frames that are not damaged.
    void addValuesTo(ValueRange& range);

    /// Deep values are scaled between `levels`, or else by what this file holds. May be called from several threads.
    GreyImage decode(int frame, std::optional<ValueRange> levels = std::nullopt);

    /// DICOM's term for the lossy compression that the pixels have been through, or empty.
    std::string lossyMethod() const;

    /// All of Float Pixel Data.
    std::span<const float> floatPixels() const;

private:
    std::size_t frameSize() const;
    std::string storedFrame(int frame);
    Samples unpacked(const std::string& bytes, std::string& colourModel) const;
    Samples samplesOf(int frame);
    std::vector<float> valuesOf(int frame);

    std::unique_ptr<DcmFileFormat> m_file;
    std::vector<DicomItem> m_perFrame;
    int m_frames = 0;
    int m_rows = 0;
    int m_columns = 0;

    struct Rescale {
        double slope = 1;
        double intercept = 0;
    };
    PixelEncoding m_encoding;
    std::vector<Rescale> m_rescales; ///< per frame
    std::once_flag m_levelled;
    ValueRange m_ownLevels;
    std::vector<std::vector<DcmPixelItem*>> m_fragments; ///< per frame; none when the pixels are not compressed
    std::mutex m_guard;
};

} // namespace retinacast::formats

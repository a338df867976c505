#pragma once

#include "formats/DicomObject.h"
#include "formats/ModalityWords.h"

// What an object is, which its class alone does not tell.
namespace retinacast::formats {

class DicomItem;

/// Throws InputError for an object that is of no use, saying what it is.
DicomObject::Kind dicomKindOf(const DicomFile& file);

/// Made by a converter or from a screen, and not by the device.
bool isConverted(const DicomItem& top);

/// Converted, and without a spacing or a position.
bool isBareCapture(const DicomFile& file);

/// By its own account.
bool hasBurntText(const DicomItem& top);

/// Its frames show flow, not tissue.
bool showsFlow(const DicomFile& file);

WordsMeaning meaningOfPhotograph(const DicomFile& file);

/// Converters fill in fixed numbers where they know no scale. `betweenUm` is 0 for a picture.
bool isPlaceholderScale(const DicomItem& top, double lateralUm, double betweenUm);

} // namespace retinacast::formats

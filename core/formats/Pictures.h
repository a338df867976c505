#pragma once

#include "eye/Fundus.h"

#include <filesystem>

// Files appear whole or not at all. Everything here throws InputError.
namespace retinacast {

/// A PNG, TIFF, JPEG or BMP picture as 8-bit grey.
GreyImage readPicture(const std::filesystem::path& file);

/// 1 wherever the picture has a label other than 0, or is nearer white than black where its edges are soft. Refuses a
/// photograph, and mid-grey beside black and white.
Mask readMask(const std::filesystem::path& file);

void writePng(const std::filesystem::path& file, const GreyImage& grey, bool simulated = false);

/// Black and white.
void writeMaskPng(const std::filesystem::path& file, const Mask& mask, bool simulated = false);

/// readFundus gives back the same eye, modality, scale and simulation mark. The patient's identifier and the date are
/// written only for a simulated eye.
void writeFundusPng(const std::filesystem::path& file, const Fundus& fundus);

} // namespace retinacast

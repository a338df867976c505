#pragma once

#include "eye/Scan.h"
#include "lesions/Etdrs.h"

namespace retinacast {

/// The mean in each ETDRS field, of which the first is the central subfield.
using FieldsUm = std::array<std::optional<double>, etdrsFieldNames.size()>;

struct Thickness {
    FieldsUm retinaUm;      ///< from ILM to ORPE
    FieldsUm outerRetinaUm; ///< from ELM to ORPE
};

/// Nothing unless the scan is a raster with a scale and a fovea. A field has a value only if both lines are sure in
/// most of it, and a nasal or temporal one only if the eye is known.
std::optional<Thickness> thicknessOf(const Scan& scan, const Segmentation& segmentation);

} // namespace retinacast

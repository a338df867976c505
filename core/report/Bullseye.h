#pragma once

#include "progression/Views.h"
#include "report/Page.h"

namespace retinacast {

/// The per cent of each ETDRS field that a lesion covers, as a number and as a shade of `colour`. In the fundus view.
void drawBullseye(Page& page, const QRectF& square, const EtdrsAreas& areas, Eye eye, const QColor& colour);

/// A field's number: after ≥ when not all of the field is seen, and a dash when none of it is.
QString percentOfField(const EtdrsAreas& areas, std::size_t field);

} // namespace retinacast

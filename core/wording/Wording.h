#pragma once

#include "base/Message.h"
#include "eye/Scan.h"
#include "forecast/ModelCard.h"
#include "lesions/OctLesions.h"

#include <QString>

// The words that the window and the report share, translated. All are plain text.
namespace retinacast {

/// Its pattern is looked up in the context "Message".
QString translated(const Message& message);

QString titleOf(Eye eye); ///< such as "Right eye (OD)"
QString titleOf(Slab slab);
QString titleOf(Feature feature);
QString titleOfMember(std::string_view name);

QString patientText(const Patient& patient); ///< name, identifier and date of birth, as far as they are known
QString dateText(const std::optional<Timestamp>& acquired);
QString dateText(std::chrono::sys_days day);         ///< in the locale's short form, with the whole year
QString decimalText(double value, int decimals = 2); ///< in the locale's form, and never a negative zero
QString scanText(const Scan& scan);                  ///< its size, and where its scale comes from

/// "1.23 mm²", after ≥ for a lower bound and ≈ for an estimate.
QString areaText(double areaMm2, bool lowerBound = false, bool estimated = false);
QString areaText(const BandLoss& loss, bool estimated); ///< also says when there is no area
QString thicknessText(std::optional<double> um, bool estimated = false);

/// Sentences on what a model was trained and tested on.
QString provenanceText(const ModelCard& card);

} // namespace retinacast

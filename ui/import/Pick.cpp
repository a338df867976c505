#include "import/Pick.h"

namespace retinacast {

void Pick::propose(const NameHints& hints) {
    proposed = hints;
    patientId = hints.patientId;
    proposed.eye = options.eye == Eye::Unknown ? hints.eye : Eye::Unknown;
    options.eye = options.eye == Eye::Unknown ? hints.eye : options.eye;
    if (hints.dates.size() == 1) {
        options.date = hints.dates.front();
    }
    if (hints.modality == Modality::Faf) {
        options.isFaf = true;
    }
}

Acquisition Pick::acquisition() const {
    Acquisition known = series.acquisition;
    known.patient.id = known.patient.id.empty() ? patientId : known.patient.id;
    known.eye = known.eye == Eye::Unknown ? options.eye : known.eye;
    if (!known.acquired && options.date) {
        known.acquired = Timestamp{*options.date, {}, {}};
    }
    return known;
}

ScaleSource Pick::scaleSource() const {
    if (isScan() ? !options.spacing : !options.pixelUm) {
        return role == series.kind ? series.scaleSource : ScaleSource::Unknown;
    }
    return nominal ? ScaleSource::Nominal : ScaleSource::User;
}

bool Pick::isComplete() const {
    return acquisition().eye != Eye::Unknown && acquisition().acquired && scaleSource() != ScaleSource::Unknown;
}

ImportRequest Pick::request() const {
    ImportRequest request{series, role, options, nominal};
    request.options.picturesAre = role;
    if (!patientId.empty()) {
        request.destination.patient = acquisition().patient;
    }
    return request;
}

} // namespace retinacast

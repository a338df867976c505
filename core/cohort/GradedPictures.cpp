#include "cohort/GradedPictures.h"

#include "image/Pixelwise.h"
#include "lesions/FafMeasurements.h"
#include "workflow/Stages.h"

namespace retinacast {
namespace {

GradedFaf pictureOf(const Archive& archive, const VisitRecord& visit) {
    const Fundus fundus = archive.picture(*visit.faf);
    const Picture picture = retinacast::pictureOf(fundus);
    const FafLesion lesion = storedLesion(archive.work(visit.key).parts.at(Part::Lesion));
    const Mask judged = judgedIn(picture, *lesion.grades, lesion.basis.unseen);
    const Mask qdaf = where(*lesion.grades, [](Grade grade) { return grade == Grade::Qdaf; });
    // A mask of two greys does not say that there is no QDAF.
    const bool gradesQdaf = lesion.source != Author::File || std::ranges::contains(qdaf.values(), 1);
    return {picture.grey, asMap(atLeast(*lesion.grades, Grade::Ddaf), judged),
            gradesQdaf ? asMap(qdaf, judged) : Map(qdaf.rows(), qdaf.columns(), missing), picture.pixelSize,
            fundus.acquisition.simulated};
}

} // namespace

std::vector<GradedFaf> approvedPicturesIn(const Archive& archive, const Progress& progress) {
    std::vector<GradedFaf> pictures;
    const std::vector<PatientRecord> patients = archive.patients();
    for (double done = 0; const PatientRecord& patient : patients) {
        for (const VisitRecord& visit : archive.visits(patient.key)) {
            progress.report(done / static_cast<double>(patients.size()));
            if (visit.review != Review::Ungradable && visit.approvals.contains(Part::Lesion)) {
                pictures.push_back(pictureOf(archive, visit));
            }
        }
        ++done;
    }
    if (pictures.empty()) {
        throw InputError(archive.folder(), Message("has no FAF with an approved lesion."));
    }
    return pictures;
}

} // namespace retinacast

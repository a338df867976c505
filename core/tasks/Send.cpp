#include "tasks/Send.h"

#include "archive/Identity.h"
#include "export/DicomResults.h"
#include "formats/Zip.h"
#include "pacs/Storing.h"
#include "tasks/Export.h"

namespace retinacast {
namespace fs = std::filesystem;
namespace {

void requireSamePatient(const PacsServer& server, const PacsStudy& study, const Patient& ours) {
    const Patient& theirs = study.patient;
    const Patient shortened = tidied({ours.id, inLatin1Only(ours.name), ours.birthDate});
    if (!agree(ours, theirs) && (shortened.name.empty() || !agree(shortened, theirs))) {
        throw PacsError(Message("Nothing was sent, because %1 knows the identifier %2 as %3, born %4, and the archive "
                                "as %5, born %6.",
                                server.address(), theirs.id, theirs.name, theirs.birthDate, ours.name, ours.birthDate));
    }
}

/// With our spelling of a name that lost letters in the server's answer.
StudyAttributes attributesFor(const PacsStudy& study, const Archive& archive, const PatientHistory& history) {
    StudyAttributes attributes = study.attributes;
    const Patient& ours = history.patient.patient;
    const std::string told = attributes["PatientName"]; // an = leads to the name in another script
    const bool lostLetters = inLatin1Only(told) == told && (inLatin1Only(ours.name) != ours.name || told.contains('='));
    if (lostLetters && !history.eyes.empty()) {
        const VisitRecord& latest = history.eyes.front().visits.back().record;
        attributes["PatientName"] = dicomNameOf(ours, archive.originals(latest.scan ? *latest.scan : *latest.faf));
    }
    return attributes;
}

} // namespace

void requireSendable(const Archive& archive, const PatientReportOptions& options) {
    requireIdentifiedForDicom(options);
    if (archive.isReadOnly() || archive.isInMemory()) {
        throw InputError(Message("Sending is logged, so it needs an archive that can be written."));
    }
    checked(options);
}

PacsStudy studyForReport(const PacsServer& server, const Patient& patient, const std::string& studyUid,
                         const Progress& progress) {
    for (const PacsStudy& study : findStudies(server, {.patientId = patient.id, .studyUid = studyUid}, progress)) {
        if (!studyUid.empty() || isEyeStudy(server, study, progress)) {
            requireSamePatient(server, study, patient);
            return study;
        }
    }
    throw PacsError(studyUid.empty()
                        ? Message("%1 has no study of the eyes for the identifier %2.", server.address(), patient.id)
                        : Message("%1 has no such study for the identifier %2.", server.address(), patient.id));
}

std::vector<Message> cautionsOnSending(const PatientHistory& history, const PacsStudy& study) {
    bool isApproved = true;
    bool isCovered = !study.date;
    bool isInDoubt = std::ranges::any_of(history.strays, &Finding::isLeftOut);
    for (const EyeHistory& eye : history.eyes) {
        isInDoubt = isInDoubt || !eye.doubts.empty();
        for (const VisitSummary& visit : eye.visits) {
            isApproved = isApproved && visit.record.review == Review::Approved;
            isCovered = isCovered || visit.record.date >= study.date;
        }
    }
    std::vector<Message> cautions;
    if (!isApproved) {
        cautions.push_back(Message("Some figures are not approved, and are marked so."));
    }
    if (isInDoubt) {
        cautions.push_back(Message("Some pictures may be of another eye, and are left out or marked so."));
    }
    if (!isCovered) {
        cautions.push_back(Message("The study of %1 is newer than every visit in the report.", study.date));
    }
    return cautions;
}

Message sendReport(const PacsServer& server, const PacsStudy& study, const Archive& archive,
                   const std::shared_ptr<const PatientHistory>& history, const PatientReportOptions& options,
                   const Progress& progress) {
    requireSendable(archive, options);
    const PatientRecord& patient = history->patient;
    requireSamePatient(server, study, patient.patient);
    const StudyAttributes attributes = attributesFor(study, archive, *history);
    const formats::UnpackedZip shelter{fs::path("PACS")};
    const fs::path report = shelter.folder() / "report.dcm";
    const fs::path measurements = shelter.folder() / "measurements.dcm";
    writeReportInto(attributes, history, options, report);
    const bool hasMeasurements = writeMeasurementsInto(attributes, *history, measurements);
    progress.report(0.2);
    if (archive.patient(patient.key).patient != patient.patient || !isUpToDate(*history, archive.visits(patient.key))) {
        throw EditConflict(Message("Nothing was sent, because the patient was changed meanwhile."));
    }

    // First, since an object may arrive although its answer does not.
    archive.note(Message("Began to send the report to %1, study %2.", server.address(), study.uid), patient.key);
    const auto store = [&](const fs::path& file, const Progress& step, const auto& failure) {
        try {
            return storeUnlessNewest(server, file, step);
        } catch (const PacsError& error) {
            archive.note(failure(error), patient.key);
            throw PacsError(failure(error));
        }
    };
    bool anyWasSent = store(report, progress.part(0.2, 0.6),
                            [](const PacsError& error) { return Message("Sending the report failed: %1", error); });
    if (hasMeasurements) {
        anyWasSent |= store(measurements, progress.part(0.6, 1), [](const PacsError& error) {
            return Message("The PDF has arrived, but sending the measurements failed: %1", error);
        });
    }
    Message outcome = anyWasSent
                          ? Message("Sent the report to %1, into the study of %2.", server.address(), study.date)
                          : Message("%1 has this report already, in the study of %2.", server.address(), study.date);
    archive.note(outcome, patient.key);
    return outcome;
}

} // namespace retinacast

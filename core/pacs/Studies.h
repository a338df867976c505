#pragma once

#include "eye/Eye.h"
#include "pacs/Server.h"

#include <map>

namespace retinacast {

/// All that is given must hold. The server's answers are checked against it, since servers match loosely.
struct PacsSearch {
    std::optional<std::string> patientId = {}; ///< the whole identifier, in which no sign has a special meaning
    std::string name = {};                     ///< words that each occur in the name, in any letter case
    std::optional<std::chrono::year_month_day> from = {};
    std::optional<std::chrono::year_month_day> to = {};
    std::string studyUid = {};

    bool isEmpty() const;
};

struct PacsStudy {
    std::string uid;
    Patient patient;
    std::optional<std::chrono::year_month_day> date;
    std::string description;
    std::string modalities; ///< such as "OP, OPT"; a server need not tell

    /// What each object of the study says of it and its patient: by DICOM's keywords, in UTF-8.
    std::map<std::string, std::string> attributes;
};

struct PacsSeries {
    std::string uid;
    std::string modality;
    bool isScan = false;
    std::vector<std::string> images; ///< the UIDs of those objects that an import may be able to use
    bool hasOtherObjects = false;
};

inline constexpr std::size_t mostPacsStudies = 1000;

void echoPacs(const PacsServer& server, const Progress& progress = {});

/// By patient, and the latest first. More than mostPacsStudies are refused.
std::vector<PacsStudy> findStudies(const PacsServer& server, const PacsSearch& search, const Progress& progress = {});

/// The series with images, if it is a study of the eyes.
std::vector<PacsSeries> findImages(const PacsServer& server, const PacsStudy& study, const Progress& progress = {});

bool isEyeStudy(const PacsServer& server, const PacsStudy& study, const Progress& progress = {});

/// Of any kind, and without their `images`.
std::vector<PacsSeries> findSeries(const PacsServer& server, const std::string& studyUid,
                                   const Progress& progress = {});

bool hasObject(const PacsServer& server, const std::string& studyUid, const std::string& seriesUid,
               const std::string& uid, const Progress& progress = {});

/// What is left of a name in the answer of a server that speaks only Latin-1, as Orthanc does unless told otherwise.
std::string inLatin1Only(const std::string& name);

} // namespace retinacast

#include "pacs/Studies.h"

#include "archive/Identity.h"
#include "formats/DicomFile.h"
#include "formats/DicomObject.h"
#include "formats/Values.h"
#include "pacs/Association.h"

#include <QRegularExpression>

#include <format>
#include <set>

namespace retinacast {
namespace {

using formats::DicomItem;
using pacs::Association;
using QueryKeys = std::map<DcmTagKey, std::string>;

constexpr const char* findModel = UID_FINDStudyRootQueryRetrieveInformationModel;
constexpr std::size_t mostObjectsInAnswer = 20'000;

constexpr std::array studyKeywords{"PatientID",  "IssuerOfPatientID", "PatientName",      "PatientBirthDate",
                                   "PatientSex", "StudyInstanceUID",  "StudyDate",        "StudyTime",
                                   "StudyID",    "AccessionNumber",   "StudyDescription", "ReferringPhysicianName"};

DcmTagKey tagOfKeyword(const char* keyword) {
    DcmTag tag;
    DcmTag::findTagFromName(keyword, tag);
    return tag.getTagKey();
}

/// In Latin-1 where that will do, since older servers know no UTF-8.
void putKeys(DcmDataset& query, const QueryKeys& keys) {
    const auto allAre = [&](char16_t highest) {
        return std::ranges::all_of(keys, [&](const auto& key) {
            return std::ranges::all_of(QString::fromStdString(key.second),
                                       [&](QChar letter) { return letter.unicode() <= highest; });
        });
    };
    const bool isLatin1 = allAre(0xFF);
    if (!allAre(0x7F)) {
        query.putAndInsertString(DCM_SpecificCharacterSet, isLatin1 ? "ISO_IR 100" : "ISO_IR 192");
    }
    for (const auto& [tag, value] : keys) {
        query.putAndInsertString(tag, isLatin1 ? QString::fromStdString(value).toLatin1().constData() : value.c_str());
    }
}

void queryEach(Association& association, const QueryKeys& keys, std::size_t most,
               const std::function<void(const DicomItem&)>& take) {
    const std::string address = association.server().address();
    DcmDataset query;
    putKeys(query, keys);
    T_DIMSE_Message request = pacs::requestOfKind(DIMSE_C_FIND_RQ);
    association.ask(request, request.msg.CFindRQ, findModel, &query);
    for (std::size_t count = 0; count <= most; ++count) {
        const T_DIMSE_C_FindRSP response = association.expect({DIMSE_C_FIND_RSP}).msg.CFindRSP;
        const auto match = response.DataSetType != DIMSE_DATASET_NULL ? association.receiveData() : nullptr;
        if (response.DimseStatus == STATUS_Success) {
            return;
        }
        const bool isPending = DICOM_PENDING_STATUS(response.DimseStatus);
        if (!isPending) {
            throw PacsError(Message("%1 refused the search, or cut it short (status %2).", address,
                                    pacs::statusText(response.DimseStatus)));
        }
        if (match) {
            take(DicomItem(match.get()));
        }
    }
    throw PacsError(Message("%1 has more than %2 matches; narrow the search.", address, most));
}

/// A UID goes back to the server and into a file's name, so it must be neither a list, a pattern nor a path.
std::string uidIn(const DicomItem& match, const DcmTagKey& tag, const PacsServer& server) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[0-9][0-9A-Za-z.-]{0,63}"));
    std::string uid = match.text(tag);
    if (!QString::fromStdString(uid).contains(form)) {
        throw pacs::nonsenseFrom(server);
    }
    return uid;
}

/// Where the answer repeats a key, it must be the one that was asked for.
bool repeatsKey(const DicomItem& match, const DcmTagKey& tag, const std::string& asked) {
    return match.text(tag).empty() || match.text(tag) == asked;
}

QStringList searchedWords(const std::string& name) {
    static const QRegularExpression between(QStringLiteral(R"([\s^,=*?\\]+)"));
    return QString::fromStdString(name).normalized(QString::NormalizationForm_C).split(between, Qt::SkipEmptyParts);
}

QueryKeys keysOf(const PacsSearch& search) {
    QueryKeys keys{{DCM_QueryRetrieveLevel, "STUDY"}, {DCM_ModalitiesInStudy, ""}};
    for (const char* keyword : studyKeywords) {
        keys[tagOfKeyword(keyword)];
    }
    // DICOM cannot escape these. A question mark at least stands for a single sign.
    std::string& id = keys[DCM_PatientID] = search.patientId.value_or("");
    std::ranges::replace_if(id, [](char sign) { return sign == '*' || sign == '\\'; }, '?');
    if (const QStringList words = searchedWords(search.name); !words.isEmpty()) {
        keys[DCM_PatientName] = '*' + std::ranges::max(words, {}, &QString::size).toStdString() + '*';
    }
    if (search.from || search.to) {
        const auto spelled = [](const auto& day) { return day ? std::format("{:%Y%m%d}", *day) : ""; };
        keys[DCM_StudyDate] = spelled(search.from) + '-' + spelled(search.to);
    }
    keys[DCM_StudyInstanceUID] = search.studyUid;
    return keys;
}

bool fitsSearch(const PacsStudy& study, const PacsSearch& search) {
    const std::string& name = study.attributes.at("PatientName"); // in all its scripts
    const auto occurs = [&, mayLackLetters = inLatin1Only(name) == name](const QString& word) {
        return folded(name).contains(folded(mayLackLetters ? inLatin1Only(word.toStdString()) : word.toStdString()));
    };
    return (!search.patientId || study.patient.id == *search.patientId) &&
           std::ranges::all_of(searchedWords(search.name), occurs) && (!search.from || study.date >= search.from) &&
           (!search.to || (study.date && study.date <= search.to)) &&
           (search.studyUid.empty() || study.uid == search.studyUid);
}

PacsStudy studyIn(const DicomItem& match, const PacsServer& server) {
    PacsStudy study{uidIn(match, DCM_StudyInstanceUID, server),
                    tidied(formats::patientIn(match)),
                    formats::dayIn(match, DCM_StudyDate),
                    match.unicode(DCM_StudyDescription),
                    QString::fromStdString(match.unicode(DCM_ModalitiesInStudy)).replace(u'\\', ", ").toStdString(),
                    {}};
    for (const char* keyword : studyKeywords) {
        study.attributes[keyword] = match.unicode(tagOfKeyword(keyword));
    }
    return study;
}

bool isEyeModality(const PacsSeries& series) {
    return series.modality.starts_with("OP");
}

bool mayHoldPictures(const PacsSeries& series) {
    static const std::set<std::string> general{"", "OCT", "OT", "SC", "XC"};
    return isEyeModality(series) || general.contains(series.modality);
}

std::vector<PacsSeries> seriesOfStudy(Association& association, const std::string& studyUid) {
    std::vector<PacsSeries> all;
    const QueryKeys keys{{DCM_QueryRetrieveLevel, "SERIES"},
                         {DCM_StudyInstanceUID, studyUid},
                         {DCM_SeriesInstanceUID, ""},
                         {DCM_Modality, ""}};
    queryEach(association, keys, mostObjectsInAnswer, [&](const DicomItem& match) {
        const std::string uid = uidIn(match, DCM_SeriesInstanceUID, association.server());
        if (repeatsKey(match, DCM_StudyInstanceUID, studyUid) && !std::ranges::contains(all, uid, &PacsSeries::uid)) {
            all.push_back({uid, match.text(DCM_Modality), match.text(DCM_Modality) == "OPT", {}});
        }
    });
    return all;
}

/// None of another department's study, whose captured screens would pass for pictures.
std::vector<PacsSeries> eyeSeriesOf(Association& association, const PacsStudy& study) {
    static const std::set<std::string> accompanying{"DOC", "KO", "PR", "SEG", "SR"};
    std::vector<PacsSeries> all = seriesOfStudy(association, study.uid);
    const bool isGeneral = std::ranges::all_of(all, [](const PacsSeries& series) {
        return mayHoldPictures(series) || accompanying.contains(series.modality);
    });
    if (std::ranges::none_of(all, isGeneral ? mayHoldPictures : isEyeModality)) {
        return {};
    }
    std::erase_if(all, [](const PacsSeries& series) { return !mayHoldPictures(series) && series.modality != "SEG"; });
    return all;
}

/// Their classes by their UIDs. A server need not tell the class.
std::map<std::string, std::string> objectsOfSeries(Association& association, const std::string& studyUid,
                                                   const std::string& seriesUid) {
    std::map<std::string, std::string> objects;
    const QueryKeys keys{{DCM_QueryRetrieveLevel, "IMAGE"},
                         {DCM_StudyInstanceUID, studyUid},
                         {DCM_SeriesInstanceUID, seriesUid},
                         {DCM_SOPInstanceUID, ""},
                         {DCM_SOPClassUID, ""}};
    queryEach(association, keys, mostObjectsInAnswer, [&](const DicomItem& match) {
        if (repeatsKey(match, DCM_StudyInstanceUID, studyUid) && repeatsKey(match, DCM_SeriesInstanceUID, seriesUid)) {
            objects[uidIn(match, DCM_SOPInstanceUID, association.server())] = match.text(DCM_SOPClassUID);
        }
    });
    return objects;
}

auto whileSearching(const PacsServer& server, const Progress& progress, const auto& ask) {
    Association association(server, {findModel}, progress);
    auto answer = ask(association);
    association.release();
    return answer;
}

} // namespace

bool PacsSearch::isEmpty() const {
    return !patientId && searchedWords(name).isEmpty() && !from && !to && studyUid.empty();
}

void echoPacs(const PacsServer& server, const Progress& progress) {
    Association association(server, {UID_VerificationSOPClass}, progress);
    T_DIMSE_Message request = pacs::requestOfKind(DIMSE_C_ECHO_RQ);
    association.ask(request, request.msg.CEchoRQ, UID_VerificationSOPClass, nullptr);
    if (association.expect({DIMSE_C_ECHO_RSP}).msg.CEchoRSP.DimseStatus != STATUS_Success) {
        throw PacsError(Message("%1 refused the call; its administrator must allow the AE title %2.", server.address(),
                                server.ownTitle));
    }
    association.release();
}

std::vector<PacsStudy> findStudies(const PacsServer& server, const PacsSearch& search, const Progress& progress) {
    PacsSearch asked = search;
    asked.patientId = search.patientId.transform([](const std::string& id) { return tidied({id, {}, {}}).id; });
    if (asked.patientId == "") { // to a server it would mean everyone
        throw InputError(Message("A patient needs an identifier."));
    }
    std::vector<PacsStudy> studies = whileSearching(server, progress, [&](Association& association) {
        std::vector<PacsStudy> found;
        queryEach(association, keysOf(asked), mostPacsStudies, [&](const DicomItem& match) {
            PacsStudy study = studyIn(match, server);
            if (fitsSearch(study, asked) && !std::ranges::contains(found, study.uid, &PacsStudy::uid)) {
                found.push_back(std::move(study));
            }
        });
        return found;
    });
    std::ranges::sort(studies, std::greater(), [](const PacsStudy& study) {
        return std::tie(study.date, study.attributes.at("StudyTime"), study.uid);
    });
    std::ranges::stable_sort(studies, {}, [](const PacsStudy& study) { return study.patient.id; });
    return studies;
}

std::vector<PacsSeries> findImages(const PacsServer& server, const PacsStudy& study, const Progress& progress) {
    return whileSearching(server, progress, [&](Association& association) {
        std::vector<PacsSeries> all = eyeSeriesOf(association, study);
        for (PacsSeries& series : all) {
            for (const auto& [uid, sopClass] : objectsOfSeries(association, study.uid, series.uid)) {
                if (sopClass.empty() ? series.modality != "SEG"
                                     : std::ranges::contains(pacs::imageClasses(), sopClass)) {
                    series.images.push_back(uid);
                    series.isScan = series.isScan || sopClass == UID_OphthalmicTomographyImageStorage;
                } else {
                    series.hasOtherObjects = true;
                }
            }
        }
        std::erase_if(all, [](const PacsSeries& series) { return series.images.empty(); });
        return all;
    });
}

bool isEyeStudy(const PacsServer& server, const PacsStudy& study, const Progress& progress) {
    return !whileSearching(server, progress, [&](Association& association) {
                return eyeSeriesOf(association, study);
            }).empty();
}

std::vector<PacsSeries> findSeries(const PacsServer& server, const std::string& studyUid, const Progress& progress) {
    return whileSearching(server, progress,
                          [&](Association& association) { return seriesOfStudy(association, studyUid); });
}

bool hasObject(const PacsServer& server, const std::string& studyUid, const std::string& seriesUid,
               const std::string& uid, const Progress& progress) {
    return whileSearching(server, progress, [&](Association& association) {
        return objectsOfSeries(association, studyUid, seriesUid).contains(uid);
    });
}

std::string inLatin1Only(const std::string& name) {
    return QString::fromStdString(name).removeIf([](QChar letter) { return letter.unicode() > 0xFF; }).toStdString();
}

} // namespace retinacast

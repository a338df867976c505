#include "export/DicomWriter.h"

#include "archive/Identity.h"
#include "base/WholeFile.h"
#include "export/Dicom.h"
#include "formats/DicomObject.h"
#include "formats/Readers.h"

#include <QDateTime>
#include <QUuid>
#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/ofstd/ofuuid.h>

#include <format>

namespace retinacast::dicom {
namespace fs = std::filesystem;
namespace {

constexpr qsizetype longestText = 64;

/// DICOM cannot escape the signs that part a name, so their full-width forms stand in for them.
std::string personNameOf(const std::string& name) {
    QString text =
        QString::fromStdString(name).simplified().replace(u'=', u'＝').replace(u'^', u'＾').replace(u'\\', u'＼');
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    text.truncate(longestText);
    while (text.toUtf8().size() >= longestText || (!text.isEmpty() && text.back().isHighSurrogate())) {
        text.chop(1);
    }
    return text.isEmpty() ? "" : text.toStdString() + '^'; // which part is the family name is not known
}

Study ownStudyOf(const Acquisition& acquisition) {
    const Patient& patient = acquisition.patient;
    const auto isBarred = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
    if (std::ssize(patient.id) > longestText || std::ranges::any_of(patient.id, isBarred)) {
        throw UnfitForDicom(Message("DICOM cannot hold an identifier with a backslash, a control character or over %1 "
                                    "characters. Change the patient's identifier.",
                                    longestText));
    }
    const std::string born = patient.birthDate ? dateOf(*patient.birthDate) : "";
    const std::string day = acquisition.acquired ? dateOf(acquisition.acquired->date) : "";
    const std::string name = std::format("study\n{}\n{}\n{}\n{}", patient.id, patient.name, born, day);
    return {{DCM_PatientID, patient.id},
            {DCM_PatientName, personNameOf(patient.name)},
            {DCM_PatientBirthDate, born},
            {DCM_PatientSex, ""},
            {DCM_StudyInstanceUID, uidNamed(QByteArray::fromStdString(name))},
            {DCM_StudyDate, day},
            {DCM_StudyTime, ""},
            {DCM_StudyID, ""},
            {DCM_AccessionNumber, ""},
            {DCM_ReferringPhysicianName, ""}};
}

} // namespace

void require(const OFCondition& status) {
    if (status.bad()) {
        throw InputError(Message("A DICOM object could not be written (%1).", status.text()));
    }
}

Item Item::put(const Attributes& attributes) const {
    for (const auto& [tag, value] : attributes) {
        require(value.empty() ? m_item->insertEmptyElement(tag) : m_item->putAndInsertString(tag, value.c_str()));
    }
    return *this;
}

Item Item::put(const DcmTagKey& sequence, const Code& code) const {
    append(sequence).put(
        {{DCM_CodeValue, code.value}, {DCM_CodingSchemeDesignator, code.scheme}, {DCM_CodeMeaning, code.meaning}});
    return *this;
}

void Item::put(const DcmTagKey& tag, std::span<const std::uint8_t> bytes) const {
    require(m_item->putAndInsertUint8Array(tag, bytes.data(), static_cast<unsigned long>(bytes.size())));
}

void Item::put(const DcmTagKey& tag, std::span<const float> values) const {
    require(m_item->putAndInsertFloat32Array(tag, values.data(), static_cast<unsigned long>(values.size())));
}

Item Item::append(const DcmTagKey& sequence) const {
    constexpr long atTheEnd = -2;
    DcmItem* item = nullptr;
    require(m_item->findOrCreateSequenceItem(sequence, item, atTheEnd));
    return Item(*item);
}

std::vector<fs::path> filesOf(const Patient& patient, std::span<const fs::path> files) {
    std::vector<fs::path> found;
    std::ranges::copy_if(files, std::back_inserter(found), [&](const fs::path& file) {
        FileWarnings shownOnImport;
        return formats::formatOf(file) == formats::FileFormat::Dicom &&
               agree(tidied(formats::describeDicom(file, shownOnImport).acquisition.patient), tidied(patient));
    });
    return found;
}

Study studyOf(const Acquisition& acquisition, std::span<const fs::path> files) {
    Study study = ownStudyOf(acquisition);
    if (files.empty()) {
        return study;
    }
    const formats::DicomFile original(files.front());
    if (original.root().text(DCM_StudyInstanceUID).empty()) {
        return study;
    }
    for (auto& [tag, value] : study) {
        value = original.unicode(tag);
    }
    for (const DcmTagKey& tag : {DCM_IssuerOfPatientID, DCM_StudyDescription}) {
        if (std::string value = original.unicode(tag); !value.empty()) {
            study.emplace_back(tag, std::move(value));
        }
    }
    return study;
}

Study studyWith(const std::map<std::string, std::string>& attributes) {
    Study study;
    for (const auto& [keyword, value] : attributes) {
        DcmTag tag;
        require(DcmTag::findTagFromName(keyword.c_str(), tag));
        study.emplace_back(tag.getTagKey(), value);
    }
    return study;
}

QByteArray contentIn(const std::map<std::string, std::string>& attributes, const QByteArray& body) {
    QByteArray content = RETINACAST_VERSION "\n";
    for (const auto& [keyword, value] : attributes) {
        content += QByteArray::fromStdString(value + '\n');
    }
    return content + body;
}

Object::Object(const Study& study, const Kind& kind, bool simulated, const QByteArray& content)
    : m_file(std::make_unique<DcmFileFormat>()),
      m_uid(uidNamed(content.isEmpty() ? QUuid::createUuid().toByteArray() : content)) {
    const QDateTime now = QDateTime::currentDateTime();
    top().put(study).put({{DCM_SpecificCharacterSet, "ISO_IR 192"},
                          {DCM_SOPClassUID, kind.sopClass},
                          {DCM_SOPInstanceUID, m_uid},
                          {DCM_SeriesInstanceUID, uidNamed(QByteArray::fromStdString("series " + m_uid))},
                          {DCM_Modality, kind.modality},
                          {DCM_SeriesNumber, kind.seriesNumber},
                          {DCM_SeriesDescription, (simulated ? "Simulated: " : "") + kind.description},
                          {DCM_InstanceNumber, "1"},
                          {DCM_ContentDate, now.toString(u"yyyyMMdd").toStdString()},
                          {DCM_ContentTime, now.toString(u"HHmmss").toStdString()},
                          {DCM_Manufacturer, "Retinacast"},
                          {DCM_ManufacturerModelName, "Retinacast"},
                          {DCM_DeviceSerialNumber, "none"},
                          {DCM_SoftwareVersions, RETINACAST_VERSION}});
}

Object::~Object() = default;

Item Object::top() const {
    return Item(*m_file->getDataset());
}

void Object::addDimension(const DcmTagKey& group, const DcmTagKey& attribute) const {
    const std::string uid = uidNamed(QByteArray::fromStdString("dimension " + m_uid));
    top().append(DCM_DimensionOrganizationSequence).put({{DCM_DimensionOrganizationUID, uid}});
    top()
        .append(DCM_DimensionIndexSequence)
        .put({{DCM_DimensionOrganizationUID, uid},
              {DCM_DimensionIndexPointer, attribute.toString().c_str()},
              {DCM_FunctionalGroupPointer, group.toString().c_str()}});
}

void Object::save(const fs::path& file) const {
    writeWhole(file, [&](const fs::path& temporary) {
        require(m_file->saveFile(temporary.c_str(), EXS_LittleEndianExplicit));
    });
}

std::string uidNamed(const QByteArray& name) {
    constexpr QUuid ours(0x6f0c2a54, 0x91d7, 0x4b3e, 0xa8, 0x62, 0x3d, 0x5e, 0x17, 0xc9, 0x40, 0xbb);
    OFUUID::BinaryRepresentation bytes{};
    std::ranges::copy(QUuid::createUuidV5(ours, name).toRfc4122(), bytes.value);
    OFString text;
    return OFUUID(bytes).toString(text, OFUUID::ER_RepresentationOID).c_str();
}

std::string decimals(std::initializer_list<double> numbers) {
    std::string text;
    for (const double number : numbers) {
        text += std::format("{}{:.8g}", text.empty() ? "" : "\\", number + 0.0);
    }
    return text;
}

std::string dateOf(std::chrono::year_month_day date) {
    return std::format("{:%Y%m%d}", date);
}

std::string timeOf(const Timestamp& timestamp) {
    return timestamp.timeOfDay ? std::format("{:%H%M%S}", *timestamp.timeOfDay) : "";
}

} // namespace retinacast::dicom

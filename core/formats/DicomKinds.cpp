#include "formats/DicomKinds.h"

#include "formats/DicomFile.h"

#include <QRegularExpression>
#include <dcmtk/dcmdata/dcuid.h>

namespace retinacast::formats {
namespace {

bool isWideFieldClass(const std::string& sopClass) {
    return sopClass == UID_WideFieldOphthalmicPhotographyStereographicProjectionImageStorage ||
           sopClass == UID_WideFieldOphthalmicPhotography3DCoordinatesImageStorage;
}

bool isCaptureClass(const std::string& sopClass) {
    return (sopClass + ".").starts_with(UID_SecondaryCaptureImageStorage ".");
}

bool isHeidelbergs(const DicomItem& top) {
    return lowerCase(top.text(DCM_Manufacturer)).starts_with("heidelberg");
}

/// The values of Image Type after the two that are fixed.
std::string imageTypeWords(const DicomItem& top) {
    std::string words;
    for (unsigned index = 2; index < 8; ++index) {
        words += top.text(DCM_ImageType, index) + " ";
    }
    return words;
}

bool isTypedRed(const DicomItem& top) {
    return top.text(DCM_ImageType, 2) == "RED" || top.text(DCM_ImageType, 3) == "RED";
}

bool hasPlace(const DicomFile& file) {
    return !file.groupItem(0, DCM_PlanePositionSequence).numbers(DCM_ImagePositionPatient).empty() ||
           !file.groupItem(0, DCM_OphthalmicFrameLocationSequence).numbers(DCM_ReferenceCoordinates).empty();
}

/// Converters put a scan's fundus picture into the scan's class.
bool isFundusInScanClass(const DicomFile& file) {
    const DicomItem measures = file.groupItem(0, DCM_PixelMeasuresSequence);
    const double aspect = measures.number(DCM_PixelSpacing, 0) / measures.number(DCM_PixelSpacing, 1);
    if (std::abs(aspect - 1) > 0.02) {
        return false; // only a B-scan has oblong pixels
    }
    const bool named = file.root().text(DCM_Modality) == "OP" || isTypedRed(file.root()) ||
                       meaningOfWords(imageTypeWords(file.root())).modality != Modality::Unknown;
    return file.frames() == 1 && !hasPlace(file) && (named || (file.rows() == file.columns() && !std::isnan(aspect)));
}

/// Of the light that falls on the eye; 0 when it is not stated.
double wavelengthNmOf(const DicomItem& top) {
    const double band = (top.number(DCM_LightPathFilterPassBand, 0) + top.number(DCM_LightPathFilterPassBand, 1)) / 2;
    for (const double nm :
         {top.number(DCM_LightPathFilterPassThroughWavelength), band, top.number(DCM_IlluminationWaveLength)}) {
        if (nm > 0) {
            return nm;
        }
    }
    return 0;
}

std::string lightWords(const DicomItem& top) {
    if (const double nm = wavelengthNmOf(top); nm > 0) {
        return nm > 700 ? " IR " : (nm > 505 ? " green " : " 488 ");
    }
    std::string words = " ";
    for (const DicomItem& filter : top.items(DCM_LightPathFilterTypeStackCodeSequence)) {
        words += (filter.text(DCM_CodeValue) == "445465004" ? "green" : filter.text(DCM_CodeMeaning)) + " ";
    }
    return words;
}

/// Without the words in which a model's name boasts of what it can do, as "Eidon AF" does.
std::string deviceWords(const DicomItem& top) {
    const std::string names = top.text(DCM_Manufacturer) + " " + top.text(DCM_ManufacturerModelName);
    std::string words;
    for (const std::string_view word : wordsIn(names)) {
        if (meaningOfWords(word).modality == Modality::Unknown) {
            words.append(" ").append(word);
        }
    }
    return words;
}

} // namespace

DicomObject::Kind dicomKindOf(const DicomFile& file) {
    using enum DicomObject::Kind;
    const DicomItem top = file.root();
    const std::string sopClass = top.text(DCM_SOPClassUID);
    if (top.text(DCM_SegmentationType) == "HEIGHTMAP") {
        return HeightMap;
    }
    if (sopClass == UID_OphthalmicTomographyImageStorage ||
        (isCaptureClass(sopClass) && top.text(DCM_Modality) == "OPT" && top.number(DCM_SamplesPerPixel) == 1)) {
        return isFundusInScanClass(file) ? Photograph : Tomogram;
    }
    if (sopClass == UID_OphthalmicPhotography8BitImageStorage ||
        sopClass == UID_OphthalmicPhotography16BitImageStorage || sopClass == UID_VLPhotographicImageStorage ||
        isWideFieldClass(sopClass) || isCaptureClass(sopClass)) {
        return Photograph;
    }
    if (sopClass == UID_RawDataStorage) {
        throw InputError(Message("is a DICOM Raw Data object, which only its maker's software can read; export the "
                                 "scan as standard DICOM (Ophthalmic Tomography), .e2e, .vol or .img."));
    }
    throw InputError(Message("is a DICOM object of the class \"%1\", not an OCT scan or a fundus picture.",
                             dcmFindNameOfUID(sopClass.c_str(), "unknown")));
}

bool isConverted(const DicomItem& top) {
    return top.text(DCM_ImageType, 1) == "SECONDARY" || isCaptureClass(top.text(DCM_SOPClassUID));
}

bool isBareCapture(const DicomFile& file) {
    return isConverted(file.root()) && !hasPlace(file) &&
           file.groupItem(0, DCM_PixelMeasuresSequence).numbers(DCM_PixelSpacing).empty();
}

bool hasBurntText(const DicomItem& top) {
    return top.text(DCM_BurnedInAnnotation) == "YES" ||
           lowerCase(imageTypeWords(top) + top.text(DCM_SeriesDescription)).contains("report");
}

bool showsFlow(const DicomFile& file) {
    // The tissue of an angiography scan is described as angiography too, but it is the original.
    static const QRegularExpression flow("(?<![a-z])(flow|decorrelation)");
    static const QRegularExpression angiography("^(?!.*struct).*(?<![a-z])(angio|octa(?![a-z]))");
    const QString words =
        QString::fromStdString(imageTypeWords(file.root()) + file.unicode(DCM_SeriesDescription)).toLower();
    return words.contains(flow) || (file.root().text(DCM_ImageType) == "DERIVED" && words.contains(angiography));
}

/// The standard has no term for autofluorescence or infrared, so writers improvise.
WordsMeaning meaningOfPhotograph(const DicomFile& file) {
    const DicomItem top = file.root();
    const bool infraredAsRed = isTypedRed(top) && isHeidelbergs(top);
    const std::string stated = imageTypeWords(top) + (infraredAsRed ? "IR" : "") + lightWords(top) + deviceWords(top);
    WordsMeaning meaning = meaningOfWords(stated + " " + file.unicode(DCM_SeriesDescription));
    if (meaning.modality == Modality::Unknown) {
        meaning.modality = meaningOfWords(stated).modality;
    }
    if (meaning.modality == Modality::Faf && wavelengthNmOf(top) > 505) {
        meaning.modality = Modality::Other;
    }
    meaning.wideField = meaning.wideField || isWideFieldClass(top.text(DCM_SOPClassUID)) ||
                        top.number(DCM_HorizontalFieldOfView) > widestFlatFieldDegrees;
    return meaning;
}

bool isPlaceholderScale(const DicomItem& top, double lateralUm, double betweenUm) {
    const auto isMultiple = [](double um, double of) { return um > 0 && std::abs(std::remainder(um, of)) < 1e-4; };
    if (!isConverted(top)) {
        // A Spectralis works its scale out for each eye, so its numbers are never both round.
        return isHeidelbergs(top) && isMultiple(lateralUm, 10) && isMultiple(betweenUm, 10);
    }
    constexpr double octConverterBetweenUm = 244.673; // what that program gives every .e2e scan
    return isMultiple(lateralUm, 1) || isMultiple(betweenUm, 10) || isMultiple(betweenUm, octConverterBetweenUm);
}

} // namespace retinacast::formats

#include "export/DicomResults.h"
#include "export/DicomWriter.h"

#include <dcmtk/dcmsr/codes/dcm.h>
#include <dcmtk/dcmsr/codes/sct.h>
#include <dcmtk/dcmsr/codes/umls.h>
#include <dcmtk/dcmsr/dsrdoctr.h>

#include <format>
#include <ranges>

namespace retinacast {
namespace {

constexpr const char* ownScheme = "99RETINACAST";

struct CodedFigure {
    DSRCodedEntryValue name;
    std::string number;
};

/// What was measured in one scan or picture.
struct FigureGroup {
    std::string subject;
    Eye eye = Eye::Unknown;
    std::chrono::year_month_day date;
    Unit unit = Unit::Mm2;
    Marks marks;
    std::vector<CodedFigure> figures;
    std::vector<std::string> comments = {};
};

DSRCodedEntryValue codeOf(const std::string& value, const char* scheme, const std::string& meaning) {
    return {value.c_str(), scheme, meaning.c_str()};
}

/// The PDF warns of these in a sentence.
bool hasScaleInDoubt(const EyeHistory& eye, ViewKind kind, std::size_t visit) {
    return std::ranges::contains(eye.progression.frame(kind).scaleConflicts, visit, &ScaleConflict::visit);
}

/// That the picture may be of another eye.
std::vector<std::string> doubtsOn(const EyeHistory& eye, ViewKind kind, std::size_t visit) {
    std::vector<std::string> sentences;
    for (const Finding& doubt : eye.doubts) {
        if (doubt.series == eye.visits.at(visit).record.analysed(kind)) {
            sentences.push_back(doubt.words.text());
        }
    }
    return sentences;
}

/// A lower bound has a code of its own, so that a program that knows only the area's cannot take it for that.
FigureGroup areaGroupOf(Eye eye, Measure measure, const TrendPoint& point) {
    const std::string title = factsOf(measure).title().text();
    const bool isBound = point.own.lowerBound;
    const DSRCodedEntryValue name = codeOf(std::string(nameOf(measure)) + (isBound ? "-min" : ""), ownScheme,
                                           title + (isBound ? " area, lower bound" : " area"));
    return {title, eye, point.date, Unit::Mm2, marksOf(point), {{name, std::format("{:.4f}", point.own.number)}}};
}

FigureGroup thicknessGroupOf(const VisitSummary& visit) {
    // LOINC's, in the order of etdrsFieldNames.
    constexpr std::array<std::pair<const char*, const char*>, etdrsFieldNames.size()> fields{
        {{"57109-1", "Center"},
         {"57110-9", "Inner Superior"},
         {"57111-7", "Inner Nasal"},
         {"57112-5", "Inner Inferior"},
         {"57113-3", "Inner Temporal"},
         {"57114-1", "Outer Superior"},
         {"57115-8", "Outer Nasal"},
         {"57116-6", "Outer Inferior"},
         {"57117-4", "Outer Temporal"}}};
    const VisitRecord& record = visit.record;
    const Marks marks{.estimated = record.find(record.scan)->scaleSource == ScaleSource::Nominal,
                      .approved = record.approvals.contains(Part::Lines)};
    FigureGroup group{"Retinal thickness, ILM to outer RPE", record.eye, *record.date, Unit::Um, marks, {}};
    for (const auto& [field, um] : std::views::zip(fields, visit.thickness->retinaUm)) {
        if (um) {
            group.figures.push_back(
                {codeOf(field.first, "LN", std::format("Macular Grid.{} Subfield Thickness", field.second)),
                 std::format("{:.1f}", *um)});
        }
    }
    return group;
}

std::vector<FigureGroup> latestGroupsOf(const PatientHistory& history) {
    std::vector<FigureGroup> groups;
    for (const EyeHistory& eye : history.eyes) {
        for (const Trend& trend : eye.progression.trends) {
            if (!trend.points.empty()) {
                groups.push_back(areaGroupOf(eye.eye, trend.measure, trend.points.back()));
                groups.back().marks.estimated |= hasScaleInDoubt(eye, kindOf(trend.measure), trend.points.back().visit);
                groups.back().comments = doubtsOn(eye, kindOf(trend.measure), trend.points.back().visit);
            }
        }
        const auto last = std::ranges::find_last_if(
            eye.visits, [](const VisitSummary& visit) { return visit.thickness.has_value(); });
        if (!last.empty()) {
            groups.push_back(thicknessGroupOf(last.front()));
            groups.back().comments = doubtsOn(eye, ViewKind::Oct, eye.visits.size() - last.size());
        }
    }
    std::erase_if(groups, [](const FigureGroup& group) { return group.figures.empty(); });
    return groups;
}

/// The content tree. Each function adds one child to the present item.
class MeasurementTree {
public:
    MeasurementTree(const PatientHistory& history, const std::vector<FigureGroup>& groups)
        : m_patient(history.patient.pseudonym) {
        m_tree.addContentItem(DSRTypes::RT_isRoot, DSRTypes::VT_Container);
        dicom::require(item().setConceptName(CODE_DCM_ImagingMeasurementReport));
        dicom::require(item().setTemplateIdentification("1500", "DCMR"));
        code(modifier, CODE_DCM_LanguageOfContentItemAndDescendants, codeOf("en", "RFC5646", "English"));
        code(context, CODE_DCM_ObserverType, CODE_DCM_Device);
        text(context, CODE_DCM_DeviceObserverUID, dicom::uidNamed("observer"), DSRTypes::VT_UIDRef);
        text(context, CODE_DCM_DeviceObserverName, "Retinacast");
        code(modifier, CODE_DCM_ProcedureReported, CODE_SCT_ImagingProcedure);
        child(DSRTypes::RT_contains, DSRTypes::VT_Container, CODE_DCM_ImagingMeasurements, [&] {
            for (const FigureGroup& group : groups) {
                child(DSRTypes::RT_contains, DSRTypes::VT_Container, CODE_DCM_MeasurementGroup,
                      [&] { fillGroup(group, history.patient.simulated); });
            }
        });
    }

    const std::string& content() const { return m_content; }
    void write(DcmItem& top) { dicom::require(m_tree.write(top)); }

private:
    static constexpr auto modifier = DSRTypes::RT_hasConceptMod;
    static constexpr auto context = DSRTypes::RT_hasObsContext;

    DSRContentItem& item() { return m_tree.getCurrentContentItem(); }

    void child(DSRTypes::E_RelationshipType relation, DSRTypes::E_ValueType type, const DSRCodedEntryValue& name,
               const std::function<void()>& fill) {
        dicom::require(m_tree.addChildContentItem(relation, type, name));
        m_content += std::format("\n{} ", name.getCodeValue().c_str());
        fill();
        m_tree.goUp();
    }

    void code(
        DSRTypes::E_RelationshipType relation, const DSRCodedEntryValue& name, const DSRCodedEntryValue& value,
        const std::function<void()>& qualify = [] {}) {
        child(relation, DSRTypes::VT_Code, name, [&] {
            dicom::require(item().setCodeValue(value));
            m_content += value.getCodeValue().c_str();
            qualify();
        });
    }

    void text(DSRTypes::E_RelationshipType relation, const DSRCodedEntryValue& name, const std::string& value,
              DSRTypes::E_ValueType type = DSRTypes::VT_Text) {
        child(relation, type, name, [&] {
            dicom::require(item().setStringValue(value.c_str()));
            m_content += value;
        });
    }

    void fillGroup(const FigureGroup& group, bool simulated) {
        const std::string tracked = std::format("{} {}", nameOf(group.eye), group.subject);
        dicom::require(item().setObservationDateTime(dicom::dateOf(group.date).c_str()));
        text(context, CODE_DCM_TrackingIdentifier, tracked);
        text(context, CODE_DCM_TrackingUniqueIdentifier,
             dicom::uidNamed(QByteArray::fromStdString(m_patient + tracked)), DSRTypes::VT_UIDRef);
        text(context, CODE_UMLS_TimePoint, iso8601(group.date));
        code(modifier, CODE_SCT_FindingSite, codeOf("81745001", "SCT", "Eye"), [&] {
            code(modifier, CODE_SCT_Laterality,
                 group.eye == Eye::Right ? codeOf("24028007", "SCT", "Right") : codeOf("7771000", "SCT", "Left"));
        });
        for (const CodedFigure& figure : group.figures) {
            child(DSRTypes::RT_contains, DSRTypes::VT_Num, figure.name, [&] { fillNumber(figure.number, group); });
        }
        for (const std::string& comment : group.comments) {
            text(DSRTypes::RT_contains, CODE_DCM_Comment, comment);
        }
        if (simulated) {
            text(DSRTypes::RT_contains, CODE_DCM_Comment, "Of a simulated eye.");
        }
    }

    void fillNumber(const std::string& number, const FigureGroup& group) {
        const DSRCodedEntryValue unit =
            group.unit == Unit::Mm2 ? codeOf("mm2", "UCUM", "square millimeter") : codeOf("um", "UCUM", "micrometer");
        dicom::require(item().setNumericValue(DSRNumericMeasurementValue(number.c_str(), unit)));
        m_content += number;
        code(modifier, codeOf("review", ownScheme, "Review"),
             group.marks.approved ? codeOf("approved", ownScheme, "Approved by a person")
                                  : codeOf("unapproved", ownScheme, "Not approved"));
        if (group.marks.estimated) {
            code(modifier, CODE_DCM_Derivation, codeOf("414135002", "SCT", "Estimated"));
        }
    }

    std::string m_patient;
    DSRDocumentTree m_tree{DSRTypes::DT_EnhancedSR};
    std::string m_content; ///< stands for the tree
};

} // namespace

bool writeMeasurementsInto(const StudyAttributes& study, const PatientHistory& history,
                           const std::filesystem::path& file) {
    const std::vector<FigureGroup> groups = latestGroupsOf(history);
    if (groups.empty()) {
        return false;
    }
    const bool isApproved = std::ranges::all_of(groups, [](const FigureGroup& group) { return group.marks.approved; });
    MeasurementTree tree(history, groups);
    const dicom::Object object(dicom::studyWith(study),
                               {UID_EnhancedSRStorage, "SR", "9004",
                                isApproved ? "Retinacast measurements" : "Retinacast measurements, not approved"},
                               history.patient.simulated,
                               dicom::contentIn(study, QByteArray::fromStdString(tree.content())));
    // An approval is under a login name that nothing checks, which is not what DICOM means by verified.
    object.top().put({{DCM_CompletionFlag, "COMPLETE"},
                      {DCM_VerificationFlag, "UNVERIFIED"},
                      {DCM_PreliminaryFlag, isApproved ? "FINAL" : "PRELIMINARY"},
                      {DCM_ReferencedPerformedProcedureStepSequence, ""},
                      {DCM_PerformedProcedureCodeSequence, ""}});
    object.top()
        .append(DCM_CodingSchemeIdentificationSequence)
        .put({{DCM_CodingSchemeDesignator, ownScheme}, {DCM_CodingSchemeName, "Retinacast's own codes"}});
    tree.write(object.top().raw());
    object.save(file);
    return true;
}

} // namespace retinacast

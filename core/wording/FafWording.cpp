#include "wording/FafWording.h"

#include "wording/TrendWording.h"
#include "wording/Wording.h"

#include <QCoreApplication>

#include <utility>

namespace retinacast {
namespace {

struct FafWording {
    Q_DECLARE_TR_FUNCTIONS(FafWording)
};

QString lengthText(double mm, bool lowerBound, bool estimated) {
    return marked(FafWording::tr("%1 mm").arg(decimalText(mm)), {lowerBound, estimated});
}

QString withApproval(const QString& text, bool approved) {
    return (approved ? FafWording::tr("%1, approved") : FafWording::tr("%1, not approved")).arg(text);
}

} // namespace

std::vector<LabelledFigure> figuresOf(const FafAnalysis& faf) {
    if (!faf.measurements()) {
        return {};
    }
    const auto& [ddaf, qdaf, daf, fovea, coverage] = *faf.measurements();
    const bool estimated = faf.fundus().scaleSource == ScaleSource::Nominal;
    std::vector<LabelledFigure> figures{
        {FafWording::tr("DDAF"), areaText(ddaf.areaMm2, ddaf.lowerBound, estimated)},
        {FafWording::tr("QDAF"), areaText(qdaf.areaMm2, qdaf.lowerBound, estimated)},
        {FafWording::tr("√DDAF"), lengthText(ddaf.rootAreaMm(), ddaf.lowerBound, estimated)},
        {FafWording::tr("DDAF foci"), QString::number(ddaf.foci)}};
    if (ddaf.darkness) {
        figures.push_back({FafWording::tr("DDAF darkness"), FafWording::tr("%L1 %").arg(qRound(100 * *ddaf.darkness))});
    }
    const std::array states{FafWording::tr("clear"), FafWording::tr("spared"), FafWording::tr("involved")};
    figures.push_back(
        {FafWording::tr("Fovea"), fovea ? states.at(std::to_underlying(*fovea)) : FafWording::tr("not located")});
    if (ddaf.foveaDistanceMm > 0.0) {
        figures.push_back(
            {FafWording::tr("Fovea to DDAF"),
             lengthText(*ddaf.foveaDistanceMm, false, estimated || faf.foveaSource() == FoveaSource::Picture)});
    }
    return figures;
}

QString gradingText(const FafAnalysis& faf) {
    if (!faf.grades()) {
        return faf.lesion().isDecided() ? FafWording::tr("Cannot be graded") : FafWording::tr("Not graded yet");
    }
    if (faf.lesion().basis.carriedFrom) {
        return withApproval(FafWording::tr("Lesion carried forward from the previous visit"), faf.areGradesApproved());
    }
    const std::array sources{FafWording::tr("Lesion proposed automatically"), FafWording::tr("Lesion imported"),
                             FafWording::tr("Lesion corrected by hand")};
    return withApproval(sources.at(std::to_underlying(faf.gradesAuthor())), faf.areGradesApproved());
}

QString registrationText(const Registration& registration) {
    if (!registration.ok()) {
        return FafWording::tr("Not registered");
    }
    const QString text = registration.source == Registration::Source::Automatic
                             ? FafWording::tr("Registered automatically, residual %1 µm")
                             : FafWording::tr("Registered by landmarks, residual %1 µm");
    return text.arg(qRound(*registration.rmsUm()));
}

QString registrationText(const FafAnalysis& faf) {
    const Registration registration = faf.registration() ? *faf.registration() : Registration();
    const QString text = registrationText(registration);
    return registration.ok() ? withApproval(text, faf.isRegistrationApproved()) : text;
}

} // namespace retinacast

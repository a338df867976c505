#include "workflow/MeasuredVisit.h"

#include "workflow/Derived.h"
#include "workflow/EyeMatches.h"
#include "workflow/History.h"
#include "workflow/Models.h"

namespace retinacast {

static void fields(Packer& write, const PackedMask& mask) {
    write(mask.rows(), mask.columns(), mask.runs());
}

static void fields(Unpacker& read, PackedMask& mask) {
    int rows = 0;
    int columns = 0;
    Runs runs;
    read(rows, columns, runs);
    mask = {std::move(runs), rows, columns};
}

// Each struct is taken apart whole, so that one with a new member does not compile until that is packed too.

static void fields(auto& io, Either<Lesion> auto& lesion) {
    auto& [mask, known] = lesion;
    io(mask, known);
}

static void fields(auto& io, Either<LesionFigures> auto& figures) {
    auto& [areaMm2, foci, lowerBound, foveaDistanceMm, fieldsMm2, darkness] = figures;
    io(areaMm2, foci, lowerBound, foveaDistanceMm, fieldsMm2, darkness);
}

static void fields(auto& io, Either<FafMeasurements> auto& measurements) {
    auto& [ddaf, qdaf, daf, fovea, fieldCoverage] = measurements;
    io(ddaf, qdaf, daf, fovea, fieldCoverage);
}

static void fields(auto& io, Either<Thickness> auto& thickness) {
    auto& [retinaUm, outerRetinaUm] = thickness;
    io(retinaUm, outerRetinaUm);
}

/// The record stays out, since it names the patient and the archive has it.
static void fields(auto& io, Either<VisitSummary> auto& summary) {
    auto& [record, authors, rmsUm, faf, caveats, foveaSource, thickness, whyWithheld, doubtfulBScans, context] =
        summary;
    io(authors, rmsUm, faf, caveats, foveaSource, thickness, whyWithheld, doubtfulBScans, context);
}

/// So does the acquisition. The vessel picture is packed beside it.
static void fields(auto& io, Either<View> auto& view) {
    auto& [acquisition, grey, pixelSize, estimated, approved, isOrderKnown, method, fovea, lesions, doubtful,
           vesselPicture, series] = view;
    io(grey, pixelSize, estimated, approved, isOrderKnown, method, fovea, lesions, doubtful, series);
}

namespace {

/// A visit with a stray is read both with it and without it, and neither must displace the other.
std::string derivedNameOf(const VisitRecord& visit) {
    return std::string("measured") + (visit.scan ? "-scan" : "") + (visit.faf ? "-faf" : "");
}

void packView(Packer& write, const View* view) {
    write(view != nullptr);
    if (view == nullptr) {
        return;
    }
    write(*view, view->vesselPicture != nullptr);
    if (view->vesselPicture) {
        write(view->vesselPicture->toView(), view->vesselPicture->fingerprint());
    }
}

Picture pictureToMatch(const Archive& archive, SeriesKey series, const std::string& fingerprint, const Models& models) {
    const std::shared_ptr<const VesselPicture> present = viewToMatch(archive, series, models)->vesselPicture;
    if (present->fingerprint() != fingerprint) {
        throw InputError(Message("A visit lacks the measured picture that is needed."));
    }
    return present->picture();
}

std::shared_ptr<const View> unpackedView(Unpacker& read, const Archive& archive, const VisitRecord& visit,
                                         const Models& models) {
    bool exists = false;
    read(exists);
    if (!exists) {
        return nullptr;
    }
    View view;
    bool canBeRegistered = false;
    read(view, canBeRegistered);
    view.acquisition = visit.find(view.series)->acquisition;
    if (canBeRegistered) {
        Affine toView;
        std::string fingerprint;
        read(toView, fingerprint);
        view.vesselPicture = std::make_shared<const VesselPicture>(
            std::bind_front(pictureToMatch, archive, *view.series, fingerprint, models), toView, fingerprint, nullptr);
    }
    return std::make_shared<const View>(std::move(view));
}

} // namespace

std::string inputsOfMeasuring(const VisitWork& visit, const std::string& context, const Models& models) {
    const VisitRecord& record = visit.record;
    Packer inputs;
    inputs(std::string("layout 1, version " RETINACAST_VERSION), measuringHashesOf(models), context, record.revision,
           record.scan, record.faf, visit.scanHash, visit.fafHash, record.protocol.ddaf, record.protocol.qdaf);
    for (const SeriesRecord& series : record.series) {
        const ScanSpacing spacing = series.spacing.value_or(ScanSpacing());
        const std::optional<Timestamp>& acquired = series.acquisition.acquired;
        inputs(series.key, series.acquisition.eye, acquired ? iso8601(*acquired) : "", spacing.axialUm,
               spacing.enFace(), series.pixelSize, series.scaleSource);
    }
    // A computation raises no revision.
    for (const auto& [part, work] : visit.parts) {
        inputs(part, work.hash, work.author, work.provenance.model, work.approval.has_value());
    }
    return inputs.take();
}

std::optional<MeasuredVisit> keptMeasured(const Archive& archive, const VisitRecord& visit, const std::string& inputs,
                                          const Models& models) {
    return archive.derived(visit.key, derivedNameOf(visit), inputs).transform([&](const std::string& bytes) {
        MeasuredVisit measured;
        measured.summary.record = visit;
        Unpacker read(bytes);
        read(measured.summary, measured.views.fafToOct);
        measured.views.faf = unpackedView(read, archive, visit, models);
        measured.views.oct = unpackedView(read, archive, visit, models);
        return measured;
    });
}

void keepMeasured(const Archive& archive, const MeasuredVisit& visit) {
    Packer write;
    write(visit.summary, visit.views.fafToOct);
    packView(write, visit.views.faf.get());
    packView(write, visit.views.oct.get());
    archive.keepDerived(visit.summary.record.key, derivedNameOf(visit.summary.record), visit.inputsToKeep,
                        write.take());
}

} // namespace retinacast

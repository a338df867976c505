#include "registration/RegistrationFiles.h"

#include "base/WholeFile.h"
#include "formats/Json.h"
#include "formats/Table.h"

#include <format>
#include <ostream>

namespace retinacast {
namespace {

constexpr double farthestPixel = 1e5;

Json matrixOf(const std::optional<Affine>& m) {
    return m ? Json{{m->a, m->b, m->tx}, {m->c, m->d, m->ty}} : Json();
}

} // namespace

std::vector<Landmark> readLandmarks(const std::filesystem::path& file, const Picture& moving) {
    const std::vector<TableRow> rows = readTable(file, {"fixed_x", "fixed_y", "moving_x", "moving_y"});
    if (rows.empty()) {
        throw InputError(file, Message("has no landmarks below its header."));
    }
    if (rows.size() > mostLandmarks) {
        throw InputError(file, Message("has %1 landmarks; at most %2 can be used.", rows.size(), mostLandmarks));
    }
    std::vector<Landmark> landmarks;
    for (const TableRow& row : rows) {
        const Landmark landmark{{row.number("fixed_x"), row.number("fixed_y")},
                                {row.number("moving_x"), row.number("moving_y")}};
        if (!covers(moving.grey, landmark.moving)) {
            throw row.error(Message("The moving point lies outside its picture of %1 × %2 pixels.",
                                    moving.grey.columns(), moving.grey.rows()));
        }
        if (length(landmark.fixed) > farthestPixel) {
            throw row.error(Message("The fixed point lies far outside any picture."));
        }
        // A pair that is listed twice would vouch for itself when the other is left out.
        if (!std::ranges::contains(landmarks, landmark)) {
            landmarks.push_back(landmark);
        }
    }
    return landmarks;
}

void writeLandmarks(const std::filesystem::path& file, std::span<const Landmark> landmarks) {
    streamWhole(file, [&](std::ostream& stream) {
        stream << "fixed_x,fixed_y,moving_x,moving_y\n";
        for (const auto& [fixed, moving] : landmarks) {
            stream << std::format("{:.4f},{:.4f},{:.4f},{:.4f}\n", fixed.x, fixed.y, moving.x, moving.y);
        }
    });
}

std::string registrationJson(const Registration& registration, const Target& target, PixelSize movingSize,
                             RegistrationNotes notes) {
    const LandmarkFit fit = fitLandmarks(registration.landmarks, target.picture.pixelSize, movingSize);
    const Registration framed = withFixedFrame(registration, target.toFrame);
    Json landmarks = Json::array();
    for (std::size_t index = 0; const auto& [fixed, moving] : framed.landmarks) {
        landmarks.push_back({{"fixed", {fixed.x, fixed.y}},
                             {"moving", {moving.x, moving.y}},
                             {"residualUm", framed.ok() ? Json(framed.residualsUm[index]) : Json()},
                             {"leaveOneOutUm", fit.leaveOneOutUm.empty() ? Json() : Json(fit.leaveOneOutUm[index])},
                             {"outlier", fit.outlier == index}});
        ++index;
    }
    const bool viaLocalizer = target.kind == Target::Kind::RasterLocalizer;
    const Json json{{"status", framed.ok() ? "ok" : "failed"},
                    {"reason", framed.failure ? Json(framed.failure->text()) : Json()},
                    {"method", framed.source == Registration::Source::Automatic ? "automatic" : "landmarks"},
                    {"approved", notes.approved},
                    {"fixedFrame", target.kind == Target::Kind::Fundus ? "picture" : "enFace"},
                    {"movingToFixed", matrixOf(framed.movingToFixed)},
                    {"movingToLocalizer", viaLocalizer ? matrixOf(registration.movingToFixed) : Json()},
                    {"rmsUm", orNull(framed.rmsUm())},
                    {"leaveOneOutUm", orNull(framed.ok() ? fit.leaveOneOutRmsUm() : std::nullopt)},
                    {"estimated", notes.estimated},
                    {"simulated", notes.simulated},
                    {"landmarks", landmarks}};
    return textOf(json);
}

std::string trueTransformJson(const Affine& movingToFixed) {
    return textOf(Json{{"fixedFrame", "enFace"}, {"movingToFixed", matrixOf(movingToFixed)}, {"simulated", true}});
}

} // namespace retinacast

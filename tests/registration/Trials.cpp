#include "Trials.h"

#include "registration/Target.h"

namespace retinacast::test {
namespace {

constexpr std::uint64_t trialStream = 777;

} // namespace

double meanErrorUm(const Affine& movingToFixed, const Affine& truth, int rows, int columns, PixelSize fixedSize) {
    constexpr int steps = 12;
    double sum = 0;
    for (int v = 0; v < steps; ++v) {
        for (int u = 0; u < steps; ++u) {
            const Point fixed{(u + 0.5) * columns / steps, (v + 0.5) * rows / steps};
            sum += distanceUm(movingToFixed(truth.inverse()(fixed)), fixed, fixedSize);
        }
    }
    return sum / (steps * steps);
}

Trial runTrial(std::uint64_t seed, const RasterProtocol& protocol) {
    Random random(seed, trialStream);
    const SimulatedEye eye = drawStargardtEye(seed, random.chance(0.5) ? Eye::Right : Eye::Left);
    Trial trial;
    trial.camera = {random.chance(0.25) ? 1536 : 768, random.chance(0.25) ? 55 : 30, random.chance(0.3)};
    const SimulatedFaf faf = photographFaf(eye, random.chance(0.5) ? 0 : 12 * random.integer(1, 2), trial.camera);
    SimulatedVisit visit = scanEye(eye, 0, protocol);
    addLocalizer(visit.scan, eye, 0, protocol);

    Picture misscaled = pictureOf(faf.fundus);
    const double scaleError = random.uniform(0.92, 1.08);
    misscaled.pixelSize = {misscaled.pixelSize.xUm * scaleError, misscaled.pixelSize.yUm * scaleError};
    const Vessels own = findVessels(misscaled);
    const Vessels stranger = findVessels(pictureOf(photographFaf(drawStargardtEye(~seed, eye.side), 0).fundus));
    const auto errorUmOn = [&](const Target& target) -> std::optional<double> {
        const Vessels fixed = findVessels(target.picture);
        trial.strangerAccepted = registerVessels(fixed, stranger).ok() || trial.strangerAccepted;
        const Registration found = withFixedFrame(registerVessels(fixed, own), target.toFrame);
        if (!found.ok()) {
            return std::nullopt;
        }
        return meanErrorUm(*found.movingToFixed, trueFafToEnFace(faf, eye, protocol), protocol.bscans, protocol.ascans,
                           visit.scan.spacing->enFace());
    };
    trial.mapErrorUm = errorUmOn(meanMapTarget(visit.scan, visit.truth));
    trial.localizerErrorUm = errorUmOn(*localizerTarget(visit.scan));
    return trial;
}

std::optional<double> warpTrialErrorUm(const Fundus& fundus, std::uint64_t seed) {
    Random random(seed, trialStream);
    const Picture fixed = pictureOf(fundus);
    const int rows = fixed.grey.rows();
    const int columns = fixed.grey.columns();
    const double pixelMm = fixed.pixelSize.xUm / 1000;
    const Point middle = pixelAt(rows, columns) * 0.5;
    const double turn = random.sign() * random.uniform(4, 8) * std::numbers::pi / 180;
    const Point to = middle + unitVector(random.angle()) * (1 / pixelMm);
    const Affine warp = Affine{std::cos(turn), -std::sin(turn), to.x, std::sin(turn), std::cos(turn), to.y} *
                        Affine{random.uniform(0.95, 1.05), 0, 0, 0, random.uniform(0.95, 1.05), 0} *
                        Affine{1, 0, -middle.x, 0, 1, -middle.y};
    const Map moved = warped(fixed.grey, warp, rows, columns);
    const double gamma = random.logUniform(0.6, 1.6);
    const double lesionMm = random.uniform(1, 2.2);
    const double noise = random.uniform(4, 12);
    Fundus moving = fundus;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Point mm = (pixelAt(row, column) - middle) * pixelMm;
            const double spared = smoothStep(-0.03, 0.03, length(mm) - lesionMm + 0.2 * smoothNoise(seed, mm));
            const double light = std::exp(0.2 * smoothNoise(seed + 1, mm * 0.2)) * (0.05 + 0.95 * spared);
            const double grey = 10 + 200 * light * std::pow(moved(row, column) / 255, gamma) + random.normal(0, noise);
            moving.grey(row, column) = static_cast<std::uint8_t>(std::isnan(grey) ? 0 : std::clamp(grey, 0.0, 255.0));
        }
    }
    return registerPictures(fixed, pictureOf(moving)).movingToFixed.transform([&](const Affine& found) {
        return meanErrorUm(found, warp.inverse(), rows, columns, fixed.pixelSize);
    });
}

} // namespace retinacast::test

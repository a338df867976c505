#include "simulation/SimulatedBScan.h"

#include "simulation/Painting.h"

namespace retinacast {
namespace {

Map paintSection(const SimulatedEye& eye, const Section& section, Random& random) {
    double highestRow = 0;
    for (int ascan = 0; const RetinaColumn& column : section.columns) {
        highestRow = std::min(highestRow, section.rowOf(ascan++, column.ilmUm));
    }
    const bool folds = highestRow < 0 && random.chance(0.75); // otherwise the picture was cropped
    Canvas canvas(section, folds ? std::min(static_cast<int>(8 - highestRow), section.rows) : 0, -60);
    paintVitreous(canvas, eye, random);
    paintChoroid(canvas, eye, random);
    paintRetina(canvas, eye, random);
    paintCystsAndFoci(canvas, eye, random);
    paintVesselsAndDisc(canvas, eye, random);
    return canvas.folded();
}

/// The unshadowed grey of the tissue that gives a boundary away.
double tellingGrey(const TissueGreys& greys, const RetinaColumn& column, Boundary boundary) {
    switch (boundary) {
    case Boundary::Ilm:
        return greys.nerveFibres - 25;
    case Boundary::Cs:
        return greys.sclera + column.transmission - greys.choroidFadePerUm * column.choroidUm;
    default:
        return greys.rpe - 25;
    }
}

/// 1 for tissue clearly above the noise, 0 for tissue lost in it.
float visibility(double grey, double light, const ScannerSettings& scanner) {
    const double shown = 210 + (grey - 210) * scanner.contrast + scanner.gain + light;
    const double margin = shown - std::max(scanner.noiseFloor, 5.0);
    return margin > 12 ? 1.0F : margin < -2 ? 0.0F : missing;
}

} // namespace

LabelledBScan imageSection(const SimulatedEye& eye, const Section& section, std::span<const double> light,
                           const ScannerSettings& scanner, Random& random) {
    LabelledBScan labelled;
    labelled.spacing = {section.axialUm, section.lateralUm};
    labelled.bscan.grey = photograph(paintSection(eye, section, random), light, labelled.spacing, scanner, random);
    for (int ascan = 0; const RetinaColumn& column : section.columns) {
        for (const Boundary boundary : allBoundaries) {
            const float row = section.boundaryRow(ascan, boundary);
            const bool inPicture = row >= 0 && row <= static_cast<float>(section.rows - 1);
            const float visible =
                inPicture ? visibility(tellingGrey(eye.greys, column, boundary), light[ascan], scanner) : 0;
            labelled.depthRows[boundary].push_back(visible == 0 ? missing : row);
            labelled.visible[boundary].push_back(visible);
        }
        const bool judged = labelled.visible[Boundary::Orpe].back() == 1;
        labelled.ezPresent.push_back(judged ? static_cast<float>(column.ez >= 0.5) : missing);
        labelled.rpePresent.push_back(judged ? static_cast<float>(column.rpe >= 0.5) : missing);
        labelled.foveaNearness.push_back(static_cast<float>(column.fovea));
        ++ascan;
    }
    return labelled;
}

} // namespace retinacast

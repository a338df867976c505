#include "formats/Reading.h"
#include "formats/Table.h"
#include "validation/LineErrors.h"
#include "validation/RealScans.h"
#include "workflow/History.h"
#include "workflow/Models.h"

#include <gmock/gmock.h>

#include <format>
#include <iostream>

// Prints the figures of docs/validation.md.
namespace retinacast::test {
namespace {

using testing::HasSubstr;

/// A share of columns in which each patient weighs the same.
class ShareByPatient {
public:
    void add(int patient, bool counts) {
        m_patients[patient].first += counts ? 1 : 0;
        ++m_patients[patient].second;
    }

    double percent() const {
        double sum = 0;
        for (const auto& [patient, columns] : m_patients) {
            sum += columns.first / columns.second;
        }
        return 100 * sum / static_cast<double>(m_patients.size());
    }

private:
    std::map<int, std::pair<double, double>> m_patients;
};

using RealAtrophy = WithRealScans;

TEST_F(RealAtrophy, IsFoundAndItsErrorsAreDoubtful) {
    const std::filesystem::path folder = *samplesFolder() / "real-atrophy";
    ShareByPatient found, invented, wrongDoubted, rightDoubted;
    std::map<std::filesystem::path, Segmentation> scans;
    for (const TableRow& row : readTable(folder / "labels.csv", {"file", "patient", "rpe"})) {
        const std::filesystem::path file = folder / "scans" / row.text("file");
        if (!scans.contains(file)) {
            ReadOptions options;
            options.spacing = {row.number("axial_um"), row.number("lateral_um")};
            scans[file] = bundledSegmenter().segment(readScan(file, options));
        }
        const Segmentation& lines = scans[file];
        const bool isLost = row.text("rpe") == "lost";
        const int patient = row.integer("patient");
        for (int ascan = row.integer("first_column"); ascan <= row.integer("last_column"); ++ascan) {
            const bool calledLost = lines.rpePresence(0, ascan) < 0.5F;
            const bool doubtful = !lines.isSure(Boundary::Irpe, 0, ascan) || !lines.isSure(Boundary::Orpe, 0, ascan);
            (isLost ? found : invented).add(patient, calledLost);
            (calledLost == isLost ? rightDoubted : wrongDoubted).add(0, doubtful);
        }
    }
    std::cout << std::format(
        "{} B-scans: {:.1f} % of the loss found, {:.2f} % invented. Doubtful: {:.0f} % of the wrong "
        "columns and {:.1f} % of the right ones\n",
        scans.size(), found.percent(), invented.percent(), wrongDoubted.percent(), rightDoubted.percent());
    EXPECT_GE(found.percent(), 85);
    EXPECT_LE(invented.percent(), 1.5);
    EXPECT_GT(wrongDoubted.percent(), 50);
    EXPECT_LT(rightDoubted.percent(), 15);
}

void expectWithheld(Scan scan, const std::string& reason) {
    scan.acquisition.eye = Eye::Right;
    const Analysis analysis = Analysis(std::move(scan)).completed(Models(Device::Cpu));
    EXPECT_THAT(analysis.measurements()->withheld.transform(&Message::text).value_or(""), HasSubstr(reason));
    EXPECT_FALSE(analysis.measurements()->rpeLoss.areaMm2);
    EXPECT_FALSE(analysis.thickness());
    EXPECT_FALSE(lonePrognosisOf(analysis));
    for (const Forecast& forecast : *analysis.forecasts()) {
        EXPECT_THAT(forecast.withheld.transform(&Message::text).value_or(""), HasSubstr(reason));
    }
}

TEST_F(RealAtrophy, IsNotMeasuredUnderOedema) {
    ReadOptions options;
    options.spacing = {3.872, 11.5, 244.3};
    expectWithheld(readScan(*samplesFolder() / "oedema-volume", options), "swollen");
}

TEST_F(RealAtrophy, IsNotMeasuredInAStackOfFundusPictures) {
    Scan scan;
    scan.spacing = {3.872, 11.5, 244.3};
    scan.bscans.assign(20, {readFundus(*samplesFolder() / "fundus-pair/fixed.png", {}).grey, {}});
    expectWithheld(scan, "may not be B-scans");
}

} // namespace
} // namespace retinacast::test

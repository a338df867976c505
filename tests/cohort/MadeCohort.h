#pragma once

#include "archive/Patients.h"
#include "archive/Visits.h"
#include "cohort/EyeTable.h"
#include "progression/PlainFaf.h"
#include "progression/SimulatedAnalysis.h"
#include "workflow/Stages.h"

#include <format>
#include <random>

namespace retinacast::test {

inline std::chrono::sys_days daysAgo(int days) {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()) - std::chrono::days(days);
}

/// A FAF of 35 µm pixels, with the same vessels for all, on which a rectangle is graded as DDAF.
struct GradedRectangle {
    Patient patient;
    int ageDays = 0;
    int width = 20;
    int height = 20;
    bool approved = true;
    ScaleSource scale = ScaleSource::Device;

    Imported addTo(const Archive& archive, const Models& models) const {
        static const Fundus picture = plainFafOf(eyeWithSmallLesion(), 0, {.pixels = 256}).fundus;
        static std::uint8_t serial = 0;
        Fundus faf = picture;
        faf.pixelSize = {35, 35};
        faf.scaleSource = scale;
        faf.acquisition = {patient, Eye::Right, Timestamp{daysAgo(ageDays), {}, {}}};
        faf.grey(128, 128) = ++serial;
        const Imported imported = archive.add(faf);
        Grades grades(256, 256, Grade::None);
        for (int row = 70; row < 70 + height; ++row) {
            std::ranges::fill(grades.row(row).subspan(90, static_cast<std::size_t>(width)), Grade::Ddaf);
        }
        StoredVisit stored(archive, imported.visit, models, StoredVisit::Purpose::Measuring);
        const Analysis graded =
            stored.analysis().withFafAnalysis(stored.analysis().fafAnalysis()->withGrades(grades, Author::File));
        stored.save(approved ? withAllApproved(graded) : graded, models);
        return imported;
    }
};

/// Five approved visits up to today, half a year apart, of a root that grows by 0.2 ± 0.13 mm a year and is graded
/// to within 0.084 mm.
inline EyeFigures madeFigures(Eye eye, std::mt19937& random) {
    std::normal_distribution<double> normal;
    const double startMm = 1.5 + static_cast<double>(random() % 1000) / 500;
    const double mmPerYear = 0.2 + 0.13 * normal(random);
    EyeFigures figures{.eye = eye, .firstDay = daysAgo(732)};
    for (int visit = 0; visit < 5; ++visit) {
        const double mm2 = std::pow(startMm + mmPerYear * visit / 2 + 0.084 * normal(random), 2);
        figures.course.push_back({daysAgo(732 - 183 * visit), {mm2, {}}});
        figures.approvedAreas[0].push_back({figures.course.back().date, {mm2}});
    }
    const double mm2 = figures.course.back().mm2.number;
    figures.latest = figures.course.back();
    figures.rate = {{2 * startMm * mmPerYear, Range{0, 2}}, {}};
    figures.outlook = {{0.8, {0.4, 1.2}}, {mm2 + 0.8, {mm2, mm2 + 2}}, {}, FoveaOutlook{300, {30, {14, 60}}}};
    figures.toFoveaMm = {0.3, {}};
    figures.ddaf = {*figures.latest, 1, 1.13 * std::sqrt(mm2)};
    return figures;
}

/// Patients with ten visits, an acuity, a variant and madeFigures that are up to date. Their series have no pixels.
inline void addMadePatients(const Archive& archive, const Models& models, int patients) {
    std::mt19937 random(1);
    storage::Change change(archive);
    for (int number = 0; number < patients; ++number) {
        const PatientKey key =
            storage::insertPatient(change, {std::format("M{}", number), std::format("Made {}", random() % 100'000),
                                            daysAgo(5000 + 7 * number)});
        for (int index = 0; index < 10; ++index) {
            const VisitKey visit =
                storage::findOrAddVisit(change, {key, index < 5 ? Eye::Right : Eye::Left, daysAgo(183 * (index % 5))});
            change.run(
                "INSERT INTO series (visit, content, pixels, fingerprint, modality, simulated, format, pattern, "
                "bscans, height, width, scale_source, order_assumed) VALUES (?, '', '', ?, 'FAF', 0, '', 'line', "
                "1, 768, 768, 'device', 0)",
                visit, std::to_string(std::to_underlying(visit)));
        }
        change.run("INSERT INTO observations (patient, eye, date, code, number, text, saved_by, saved_at) VALUES "
                   "(?, 'OD', ?, 'acuity', 1, '20/200', '', 0), (?, NULL, NULL, 'variant', NULL, 'c.5882G>A', '', 0)",
                   key, std::chrono::year_month_day(daysAgo(1)), key);
        const std::string stamp = *change.first<std::string>("SELECT inputs FROM survey_inputs WHERE patient = ?", key);
        const std::string figures = packedFigures({madeFigures(Eye::Right, random), madeFigures(Eye::Left, random)},
                                                  stamp + measuringHashesOf(models));
        change.run("INSERT INTO cohort_figures VALUES (?, ?)", key,
                   QByteArray::fromStdString(figures).toBase64().toStdString());
    }
    change.commit();
}

} // namespace retinacast::test

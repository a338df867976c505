#pragma once

#include "ui/WindowTest.h"

#include "kit/TextTable.h"
#include "simulation/SimulatedFundus.h"
#include "workflow/StoredVisit.h"

#include <QPlainTextEdit>

namespace retinacast::test {

inline Acquisition visitOf(const Patient& patient, Eye eye, std::chrono::year_month_day date) {
    return {patient, eye, Timestamp{date, {}, {}}, true};
}

using namespace std::chrono_literals;

inline const Patient ada{"A-1", "O'Brien <b>", 1980y / 5 / 31};
inline const Patient bea{"B-2", "Müller", 1975y / 1 / 2};
inline const Acquisition adaRight = visitOf(ada, Eye::Right, 2024y / 5 / 6);
inline const Acquisition beaLeft = visitOf(bea, Eye::Left, 2023y / 2 / 3);

/// A few B-scans, which take a moment to analyse. No two calls give the same pixels.
inline Scan tinyScan(const Acquisition& acquisition, int bscans = 3) {
    static const Scan simulated =
        scanEye(drawStargardtEye(examplePatientSeed, Eye::Right), 0, {.bscans = 6, .ascans = 128}).scan;
    static std::uint8_t serial = 0;
    Scan scan = simulated;
    scan.acquisition = acquisition;
    scan.spacing->betweenUm = 120;
    scan.bscans.resize(static_cast<std::size_t>(bscans));
    scan.bscans.front().grey(250, 64) = ++serial;
    scan.localizer =
        Fundus{acquisition, Modality::Infrared, GreyImage(96, 96, 120), PixelSize{12, 12}, ScaleSource::Device};
    for (int bscan = 0; bscan < bscans; ++bscan) {
        scan.tracks.push_back({{10, 20.0 + 10 * bscan}, {70, 20.0 + 10 * bscan}});
    }
    return scan;
}

/// A window on a new, empty archive.
class ArchiveTest : public WindowTest {
protected:
    ArchiveTest() { openArchive(folder / "archive"); }

    const Archive& archive() { return *session().archive(); }
    const VisitRecord& visit() {
        return session().visit() != nullptr ? *session().visit()
                                            : throw std::runtime_error("no visit is open: " + text("bannerText"));
    }

    /// What another program finds in the archive now.
    StoredVisit stored(VisitKey key) {
        return {Archive::open(archive().folder(), "someone else"), key, session().models(),
                StoredVisit::Purpose::Measuring};
    }

    VisitKey add(const Scan& scan) {
        const VisitKey key = archive().add(scan).visit;
        noticeChanges();
        return key;
    }

    VisitKey addVisitWithFaf() {
        const SimulatedEye eye = drawStargardtEye(4, Eye::Left);
        constexpr RasterProtocol protocol{.bscans = 9, .ascans = 128};
        Scan scan = scanEye(eye, 0, protocol).scan;
        addLocalizer(scan, eye, 0, protocol);
        archive().add(photographFaf(eye, 0).fundus);
        return add(scan);
    }

    void openVisit(VisitKey key, const QString& step = "layers") {
        window().navigator().openVisit(key, step);
        settle();
    }

    /// One column of a table, as far as its rows have been fetched.
    std::vector<std::string> column(const QString& table, int index) const {
        const QAbstractItemModel& model = *the<TextTable>(table).model();
        std::vector<std::string> cells;
        cells.reserve(static_cast<std::size_t>(model.rowCount()));
        for (int row = 0; row < model.rowCount(); ++row) {
            cells.push_back(model.index(row, index).data().toString().toStdString());
        }
        return cells;
    }

    void clickRow(const QString& name, int row) const {
        auto& table = the<TextTable>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
        catchUp();
    }

    float ezAtCursor(const Analysis& state) {
        return state.segmentation()->layers[Boundary::Ez](session().bscan(), static_cast<int>(session().cursor().x));
    }

    void nudge() { window().findChild<QAction*>("nudgeUp")->trigger(); }

    std::string details() const { return the<QPlainTextEdit>("noticeDetails").toPlainText().toStdString(); }

    bool canConfirm() const { return the("confirm").isEnabled(); }

    void confirm(const QString& button = "confirm") {
        clickOn(button);
        settle();
    }
};

} // namespace retinacast::test

#pragma once

#include "import/ExamplePatient.h"
#include "support/Folders.h"
#include "ui/Driver.h"
#include "workflow/Stages.h"

#include <QSettings>

#include <gmock/gmock.h>

namespace retinacast::test {

using testing::HasSubstr;
using testing::Not;

inline Analysis exampleAnalysis() {
    const std::vector<ImportRequest> series = examplePatient();
    return Analysis(std::get<Scan>(series[0].decoded({}))).withFaf(std::get<Fundus>(series[1].decoded({})));
}

/// The example with its lines and forecasts. It is worked out once.
inline const Analysis& finishedExample() {
    static const Analysis example = exampleAnalysis().completed(Models());
    return example;
}

/// It comes first among a fixture's bases, so that the window starts and leaves without remembered settings.
struct FreshSettings {
    FreshSettings() { QSettings().clear(); }
    ~FreshSettings() { QSettings().clear(); }
};

class WindowTest : public testing::Test, public Driver {
protected:
    const Analysis& analysis() { return *session().analysis(); }
    const Segmentation& lines() { return *session().segmentation(); }

    ~WindowTest() override { stopWork(); }

    /// Opens it as a visit of an archive of its own, as graders do.
    void begin(const Analysis& analysis) {
        const Archive archive = Archive::openOrCreate(folder / std::format("shown-{}", ++m_shownCount));
        session().setArchive(archive);
        openNow(filed(archive, analysis, session().models()));
        window().findChild<QAction*>("layersStep")->trigger(); // no event is handled, so no job can finish yet
    }

    void show(const Analysis& analysis) {
        begin(analysis);
        settle();
    }

    /// As if its files were opened without being imported.
    void showInMemory(const Analysis& analysis) {
        openNow(filed(Archive::inMemory(), analysis, session().models()));
        settle();
    }

    ScratchFolder folder;

private:
    int m_shownCount = 0;
};

} // namespace retinacast::test

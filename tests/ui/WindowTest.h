#pragma once

#include "import/Example.h"
#include "support/Folders.h"
#include "ui/Driver.h"

#include <QSettings>

#include <gmock/gmock.h>

namespace retinacast::test {

using testing::HasSubstr;
using testing::Not;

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

    void show(const Analysis& analysis) {
        session().open(analysis);
        settle();
    }

    ScratchFolder folder;
};

} // namespace retinacast::test

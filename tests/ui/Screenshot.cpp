#include "support/Folders.h"
#include "ui/Driver.h"
#include "views/Canvas.h"

#include <iostream>

using namespace retinacast;

/// Saves the picture of the user guide: the simulated patient's forecast. Called by ./dev screenshot.
int main(int argc, char** argv) try {
    prepareOpenGl();
    const test::ScratchFolder settings;
    const QApplication application(argc, argv);
    test::prepareApplication(settings.path());
    test::Driver driver;
    driver.openExample();
    driver.choose("run");
    driver.settle();
    if (const std::string failure = driver.text("bannerText"); !failure.empty()) {
        throw std::runtime_error(failure);
    }
    return driver.window().grab().save(QApplication::arguments().value(1)) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

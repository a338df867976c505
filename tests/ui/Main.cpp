#include "support/Folders.h"
#include "ui/Driver.h"
#include "views/Canvas.h"

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("force_gl_renderer", "a card"); // Mesa then passes for one, so that the VTK views are tested
    retinacast::prepareOpenGl();
    const retinacast::test::ScratchFolder settings;
    const QApplication application(argc, argv);
    retinacast::test::prepareApplication(settings.path());
    return RUN_ALL_TESTS();
}

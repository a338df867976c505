#include "archive/ServerAddress.h"
#include "kit/Theme.h"
#include "shell/Arguments.h"
#include "shell/LanguageMenu.h"
#include "shell/MainWindow.h"
#include "startup/Startup.h"
#include "training/ModelDialog.h"
#include "views/Canvas.h"
#include "wording/Language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

#include <iostream>

using namespace retinacast;

namespace {

int wrongCall(const QString& cause) {
    std::cerr << "retinacast: " << cause.toStdString() << '\n';
    return 2;
}

} // namespace

int main(int argc, char** argv) {
    prepareLibraries();
    prepareOpenGl();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Retinacast");
    QApplication::setApplicationName("Retinacast");
    QApplication::setApplicationVersion(RETINACAST_VERSION);
    QApplication::setDesktopFileName("retinacast");
    QApplication::setWindowIcon(QIcon(":/retinacast.svg"));
    const Language language(rememberedLanguage());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    describeArguments(parser);
    QStringList words = QApplication::arguments();
    for (QString& word : words) { // so that no message can quote a password
        word = QString::fromStdString(argumentWithoutPassword(word.toStdString()));
    }
    if (!parser.parse(words)) {
        return wrongCall(parser.errorText());
    }
    parser.process(words); // answers --help and --version
    auto arguments = argumentsOf(parser);
    if (!arguments) {
        return wrongCall(arguments.error());
    }
    if (arguments->models.ensembles.empty()) {
        arguments->models.ensembles = rememberedEnsembles();
    }

    applyTheme();
    MainWindow window(arguments->models);
    window.openArchive(arguments->archive);
    window.showAsRemembered();
    if (!arguments->request.paths.empty()) {
        window.open(arguments->request);
    }
    return QApplication::exec();
}

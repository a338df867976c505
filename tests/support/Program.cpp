#include "support/Program.h"

#include <QProcess>
#include <QRegularExpression>

namespace retinacast::test {

Outcome runProgram(const std::filesystem::path& program, const std::vector<std::filesystem::path>& arguments) {
    QStringList words;
    for (const std::filesystem::path& argument : arguments) {
        words << QString::fromStdU16String(argument.u16string());
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("LC_ALL", "C.UTF-8"); // reports follow the locale
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdU16String(program.u16string()), words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Outcome runCli(const std::vector<std::filesystem::path>& arguments) {
    return runProgram(RETINACAST_CLI, arguments);
}

std::string textOfPdf(const std::filesystem::path& file) {
    const Outcome outcome = runProgram("pdftotext", {"-raw", "-enc", "UTF-8", file, "-"});
    return QString::fromStdString(outcome.out).replace(QRegularExpression("[ \t\r\n]+"), " ").toStdString();
}

} // namespace retinacast::test

#include "startup/Startup.h"

#include "workflow/Models.h"

#include <QByteArray>
#include <QDir>
#include <QtEnvironmentVariables>

#include <clocale>

namespace retinacast {
namespace {

/// Qt would do the same, but say so in four lines on stderr.
void useUtf8() {
    if (qstrcmp(std::setlocale(LC_CTYPE, ""), "C") == 0) {
        qputenv(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_CTYPE" : "LC_ALL", "C.UTF-8");
    }
}

void useBundledData() {
    const std::filesystem::path data = bundledModelsFolder().parent_path();
    qputenv("FONTCONFIG_FILE", (data / "fonts" / "fonts.conf").string());

    const std::filesystem::path dicom = data / "dicom";
    if (std::error_code unreadable; !std::filesystem::exists(dicom, unreadable)) {
        return; // a build folder, whose libraries know their own data
    }
    qputenv("DCMDICTPATH",
            (dicom / "dicom.dic").string() + QDir::listSeparator().toLatin1() + (dicom / "private.dic").string());
    qputenv("DCMICONVPATH", dicom.string());
    qunsetenv("QT_PLUGIN_PATH"); // a desktop's plugins belong to another Qt
}

} // namespace

void prepareLibraries() {
    useUtf8();
    useBundledData();
}

} // namespace retinacast

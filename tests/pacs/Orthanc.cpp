#include "pacs/Orthanc.h"

#include "formats/DicomFile.h"
#include "formats/files/Volume.h"
#include "support/Program.h"

#include <QJsonDocument>

#include <csignal>

#include <sys/prctl.h>

namespace retinacast::test {
namespace fs = std::filesystem;

Orthanc::Orthanc(const QJsonObject& settings) {
    QProcessEnvironment environment; // the tests' own names another DCMTK's tables
    environment.insert("LD_PRELOAD", RETINACAST_LOOPBACK_ONLY);
    environment.insert("TCP_NODELAY", "1");
    m_process.setProcessEnvironment(environment);
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.setStandardErrorFile(QString::fromStdString(m_folder / "log"));
    restart(settings);
}

Orthanc::~Orthanc() {
    m_process.kill();
    m_process.waitForFinished();
}

void Orthanc::restart(const QJsonObject& settings) {
    m_process.kill();
    m_process.waitForFinished();
    QJsonObject all = knowingUsAt(receiverPort);
    all["StorageDirectory"] = QString::fromStdString(m_folder / "store");
    all["IndexDirectory"] = QString::fromStdString(m_folder / "index");
    for (const char* needless : {"HttpServerEnabled", "SyncStorageArea", "SaveJobs"}) {
        all[needless] = false;
    }
    all["DicomPort"] = port;
    for (const QString& key : settings.keys()) {
        all[key] = settings[key];
    }
    m_process.start("/usr/sbin/Orthanc", {QString::fromStdString(save(m_folder / "orthanc.json",
                                                                      QJsonDocument(all).toJson().toStdString()))});
    m_processId = static_cast<int>(m_process.processId());
    for (int tries = 0; listenersOn(port).empty(); ++tries) {
        if (m_process.state() == QProcess::NotRunning || m_process.waitForFinished(20) || tries > 3000) {
            throw std::runtime_error("Orthanc did not start: " + load(m_folder / "log"));
        }
    }
    if (listenersOn(port) != std::vector<std::string>{"0100007F"}) {
        m_process.kill();
        throw std::runtime_error("Orthanc listens beyond the loopback address");
    }
}

void Orthanc::kill() const {
    ::kill(m_processId, SIGKILL);
}

PacsServer Orthanc::server() const {
    return {.title = "ORTHANC", .host = "127.0.0.1", .port = port, .receiverPort = receiverPort};
}

QJsonObject Orthanc::knowingUsAt(int port, QJsonObject more) {
    more["AET"] = "RETINACAST";
    more["Host"] = "127.0.0.1";
    more["Port"] = port;
    return {{"DicomModalities", QJsonObject{{"us", more}}}};
}

void Orthanc::take(const std::vector<fs::path>& files) const {
    std::vector<fs::path> arguments{"TCP_NODELAY=1",   "dcmsend",   "--decompress-never",
                                    "--no-uid-checks", "127.0.0.1", std::to_string(port)};
    arguments.append_range(files);
    if (const Outcome outcome = runProgram("env", arguments); outcome.status != 0) {
        throw std::runtime_error("Orthanc took no files: " + outcome.errors);
    }
}

std::vector<fs::path> Orthanc::stored(const std::string& sopClass) const {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(m_folder / "store")) {
        if (entry.is_regular_file() && load(entry).find("DICM") == 128 &&
            formats::DicomFile(entry).root().text(DCM_SOPClassUID) == sopClass) {
            files.push_back(entry);
        }
    }
    return files;
}

} // namespace retinacast::test

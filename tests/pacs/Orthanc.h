#pragma once

#include "pacs/Relay.h"
#include "pacs/Server.h"
#include "support/Folders.h"

#include <QJsonObject>
#include <QProcess>

namespace retinacast::test {

/// Debian's Orthanc with an empty store, on the loopback address and without its web server. It knows our default
/// title at `receiverPort`. It ends with this object, or with the test program.
class Orthanc {
public:
    explicit Orthanc(const QJsonObject& settings = {});
    ~Orthanc();
    Orthanc(const Orthanc&) = delete;
    Orthanc& operator=(const Orthanc&) = delete;

    /// With the same store and port, and these settings in place of the usual ones.
    void restart(const QJsonObject& settings = {});

    /// Without a warning. Safe from any thread.
    void kill() const;

    PacsServer server() const;
    std::string address() const { return server().address(); }

    /// The setting that enters our title at this port, with more of Orthanc's keys for it.
    static QJsonObject knowingUsAt(int port, QJsonObject more = {});

    /// Sends it the files with DCMTK's own program.
    void take(const std::vector<std::filesystem::path>& files) const;

    /// The files in its store that hold objects of this class.
    std::vector<std::filesystem::path> stored(const std::string& sopClass) const;

    const int port = unusedPort();
    const int receiverPort = unusedPort();

private:
    ScratchFolder m_folder;
    QProcess m_process;
    std::atomic<int> m_processId = 0;
};

} // namespace retinacast::test

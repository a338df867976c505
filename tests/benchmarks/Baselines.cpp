#include "benchmarks/Baselines.h"

#include <QJsonDocument>
#include <QProcess>

#include <thread>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;

/// Idle OpenMP threads spin for 200 ms, on the cores that the other program is about to need.
void letThreadsRest() {
    std::this_thread::sleep_for(250ms);
}

class Python {
public:
    Python() {
        // Left alone, glibc returns PyTorch's buffers to the system or not, by what ran before, and a pass takes up to
        // twice as long. This keeps the baselines at their best.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GLIBC_TUNABLES", "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=8000000000");
        m_process.setProcessEnvironment(environment);
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(qEnvironmentVariable("RETINACAST_PYTHON"),
                        {RETINACAST_BASELINES, qEnvironmentVariable("RETINACAST_REFERENCE"), "cpu", "64"});
    }
    ~Python() {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    double secondsOf(const QJsonArray& call) {
        letThreadsRest();
        m_process.write(QJsonDocument(call).toJson(QJsonDocument::Compact) + '\n');
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(-1)) {
                throw std::runtime_error("baselines.py failed");
            }
        }
        letThreadsRest();
        return m_process.readLine().trimmed().toDouble();
    }

private:
    QProcess m_process;
};

} // namespace

Contender baseline(const QJsonArray& call) {
    return [call] {
        if (qEnvironmentVariableIsEmpty("RETINACAST_REFERENCE")) {
            return std::numeric_limits<double>::quiet_NaN();
        }
        static Python python;
        return python.secondsOf(call);
    };
}

void reportInPasses(benchmark::State& state, const Contender& ours) {
    const auto seconds = bestSecondsOf(state, {{"ours", ours}, {"pass", baseline({"eager_pass"})}});
    reportRatio(state, "passes", seconds.at("ours") / seconds.at("pass"));
}

} // namespace retinacast::test

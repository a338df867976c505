#include "cli/Terminal.h"

#include <atomic>
#include <csignal>
#include <format>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace retinacast {
namespace {

std::atomic<bool> interrupted = false;

void noteInterruption(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

void onEndingSignals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    if (std::signal(SIGHUP, handler) == SIG_IGN) { // as under nohup
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
}

bool stderrIsTerminal() {
#ifdef _WIN32
    return _isatty(2) != 0;
#else
    return isatty(2) != 0;
#endif
}

} // namespace

ProgressLine::ProgressLine(std::string label) : m_label(std::move(label)), m_visible(stderrIsTerminal()) {
    onEndingSignals(noteInterruption);
}

ProgressLine::~ProgressLine() {
    wipe();
    onEndingSignals(SIG_DFL);
}

Progress ProgressLine::progress() {
    return Progress([this](double fraction) { show(fraction); });
}

void ProgressLine::wipe() {
    if (std::exchange(m_shownPercent, -1) >= 0) {
        std::cerr << '\r' << std::string(m_label.size() + 6, ' ') << '\r';
    }
}

void ProgressLine::show(double fraction) {
    if (interrupted) {
        throw Cancelled();
    }
    const int percent = static_cast<int>(100 * fraction);
    if (m_visible && std::exchange(m_shownPercent, percent) != percent) {
        std::cerr << std::format("\r{} {:3} %", m_label, percent);
    }
}

std::string withoutControls(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        // U+0080 to U+009F, as Latin-1 names can have them.
        if (byte >= 0x80 && byte <= 0x9F && plain.ends_with('\xC2')) {
            plain.back() = ' ';
        } else {
            plain += byte < ' ' || byte == 0x7F ? ' ' : letter;
        }
    }
    return plain;
}

void warn(const Message& message) {
    std::cerr << (stderrIsTerminal() ? "\r" : "") << "retinacast-cli: warning: " << withoutControls(message.text())
              << '\n';
}

} // namespace retinacast

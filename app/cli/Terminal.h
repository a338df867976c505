#pragma once

#include "base/Message.h"
#include "base/Progress.h"

#include <string>

namespace retinacast {

/// A line of progress on stderr, when that is a terminal, which is wiped at the end. While it lives, Ctrl+C makes
/// the next report throw Cancelled, so that the work can clean up; a second Ctrl+C ends the program at once.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Must not outlive this object.
    Progress progress();

    /// Wipes the line, so that other text can be printed. The next report draws it again.
    void wipe();

private:
    void show(double fraction);

    std::string m_label;
    bool m_visible;
    int m_shownPercent = -1;
};

/// With a space for each control character, since text from a file must not steer the terminal.
std::string withoutControls(std::string_view text);

/// Prints a warning on stderr, without control characters.
void warn(const Message& message);

} // namespace retinacast

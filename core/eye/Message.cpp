#include "eye/Message.h"

#include <cmath>
#include <format>

namespace retinacast {

std::string Message::text() const {
    std::string result;
    const std::string_view pattern = m_pattern;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool numbered = pattern[at] == '%' && at + 1 < pattern.size() && pattern[at + 1] >= '1';
        const std::size_t index = numbered ? static_cast<std::size_t>(pattern[at + 1] - '1') : m_arguments.size();
        if (index < m_arguments.size()) {
            result += m_arguments[index];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string Message::spelled(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string Message::spelled(double number) {
    return std::abs(number) >= 1000 ? std::format("{:.0f}", number) : std::format("{:.4g}", number);
}

InputError::InputError(Message cause) : std::runtime_error(cause.text()), m_cause(std::move(cause)) {}

InputError::InputError(const std::filesystem::path& file, Message cause)
    : std::runtime_error(Message("%1: %2", file, cause).text()), m_file(file), m_cause(std::move(cause)) {}

} // namespace retinacast

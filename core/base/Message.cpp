#include "base/Message.h"

#include <cmath>
#include <format>

namespace retinacast {

std::string Message::text() const {
    return filled(m_pattern, spelled);
}

std::string Message::filled(std::string_view pattern, std::string (*spell)(const Argument&)) const {
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool numbered = pattern[at] == '%' && at + 1 < pattern.size() && pattern[at + 1] >= '1';
        const std::size_t index = numbered ? static_cast<std::size_t>(pattern[at + 1] - '1') : m_arguments.size();
        if (index < m_arguments.size()) {
            result += spell(m_arguments[index]);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string Message::spelled(const Argument& argument) {
    struct English {
        std::string operator()(const std::string& text) const { return text; }
        std::string operator()(std::int64_t number) const { return std::to_string(number); }
        std::string operator()(double number) const {
            return std::abs(number) >= 1000 ? std::format("{:.0f}", number) : std::format("{:.4g}", number);
        }
        std::string operator()(std::chrono::year_month_day date) const { return std::format("{:%F}", date); }
        std::string operator()(const Term& term) const { return term.name; }
        std::string operator()(const std::vector<Message>& nested) const { return nested.front().text(); }
    };
    return std::visit(English(), argument);
}

ExplainedError::ExplainedError(Message cause) : std::runtime_error(cause.text()), m_cause(std::move(cause)) {}

ExplainedError::ExplainedError(const std::filesystem::path& file, Message cause)
    : std::runtime_error(Message("%1: %2", file, cause).text()), m_file(file), m_cause(std::move(cause)) {}

Message ExplainedError::message() const {
    return m_file ? Message("%1: %2", *m_file, m_cause) : m_cause;
}

} // namespace retinacast

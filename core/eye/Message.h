#pragma once

#include <concepts>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace retinacast {

/// Words for a user. The pattern and its arguments (%1 to %9) stay apart, so that the pattern can be translated.
class Message {
public:
    template <class... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments)
        : m_pattern(pattern), m_arguments{spelled(arguments)...} {}

    const char* pattern() const { return m_pattern; }
    const std::vector<std::string>& arguments() const { return m_arguments; }

    /// English, in UTF-8.
    std::string text() const;

private:
    static std::string spelled(const std::string& text) { return text; }
    static std::string spelled(std::string_view text) { return std::string(text); }
    static std::string spelled(const char* text) { return text; }
    static std::string spelled(const std::filesystem::path& path);
    static std::string spelled(const Message& message) { return message.text(); }
    static std::string spelled(std::integral auto number) { return std::to_string(number); }
    static std::string spelled(double number); ///< at least four significant digits

    const char* m_pattern;
    std::vector<std::string> m_arguments;
};

/// Something the user gave cannot be used. what() is one sentence: the file, when there is one, and the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Message cause);
    InputError(const std::filesystem::path& file, Message cause);

    const std::optional<std::filesystem::path>& file() const { return m_file; }
    const Message& cause() const { return m_cause; }

private:
    std::optional<std::filesystem::path> m_file;
    Message m_cause;
};

} // namespace retinacast

#pragma once

#include <chrono>
#include <concepts>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace retinacast {

class ExplainedError;
class Message;

/// One of the program's own names, such as OD or kurtosis, which a language may word otherwise.
struct Term {
    std::string name;
};

/// Text is never translated or reformatted, so it is safe for what users wrote. The vector holds one message.
using Argument =
    std::variant<std::string, std::int64_t, double, std::chrono::year_month_day, Term, std::vector<Message>>;

/// Words for a user. The pattern and its arguments (%1 to %9) stay apart, so that it can be stored and then translated.
class Message {
public:
    /// An enumeration stands for its `nameOf`, and an empty optional for a dash.
    template <class... Values>
    explicit Message(const char* pattern, const Values&... values)
        : m_pattern(pattern), m_arguments{argumentOf(values)...} {}

    Message(std::string pattern, std::vector<Argument> arguments)
        : m_pattern(std::move(pattern)), m_arguments(std::move(arguments)) {}

    const std::string& pattern() const { return m_pattern; }
    const std::vector<Argument>& arguments() const { return m_arguments; }

    /// English, in UTF-8.
    std::string text() const;

    /// Puts the arguments, as `spell` gives them, into a pattern of another language.
    std::string filled(std::string_view pattern, std::string (*spell)(const Argument&)) const;

    /// In English, and numbers with at least four significant digits.
    static std::string spelled(const Argument& argument);

private:
    template <class T>
    static Argument argumentOf(const T& value) {
        if constexpr (std::same_as<T, std::filesystem::path>) {
            const std::u8string text = value.u8string();
            return std::string(text.begin(), text.end());
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            return std::string(value);
        } else if constexpr (std::integral<T>) {
            return static_cast<std::int64_t>(value);
        } else if constexpr (std::floating_point<T>) {
            return static_cast<double>(value);
        } else if constexpr (std::is_enum_v<T>) {
            return Term{std::string(nameOf(value))};
        } else if constexpr (std::same_as<T, Message>) {
            return std::vector{value};
        } else if constexpr (std::derived_from<T, ExplainedError>) {
            return argumentOf(value.message());
        } else if constexpr (requires { value.has_value(); }) {
            return value ? argumentOf(*value) : argumentOf("-");
        } else {
            return value;
        }
    }

    std::string m_pattern;
    std::vector<Argument> m_arguments;
};

/// A failure that a user is told of in one sentence. what() is message() in English.
class ExplainedError : public std::runtime_error {
public:
    explicit ExplainedError(Message cause);
    ExplainedError(const std::filesystem::path& file, Message cause);

    const std::optional<std::filesystem::path>& file() const { return m_file; }
    const Message& cause() const { return m_cause; }
    Message message() const; ///< the file, when there is one, and the cause

private:
    std::optional<std::filesystem::path> m_file;
    Message m_cause;
};

/// Something the user gave cannot be used. Other input may well be, so a loop can go on past it.
class InputError : public ExplainedError {
public:
    using ExplainedError::ExplainedError;
};

} // namespace retinacast

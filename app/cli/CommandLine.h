#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

// CLI11 is slow to compile, so only CommandLine.cpp includes it.
namespace retinacast {

/// A call that is wrong in a way that the options' own rules do not catch. The program ends with status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The rules for one option.
class Option {
public:
    explicit Option(CLI::Option* option) : m_option(option) {}

    Option required() const;
    Option within(double lowest, double highest) const;        ///< for each number
    Option oneOf(const std::vector<std::string>& words) const; ///< in any letter case; the value gets this spelling
    Option list(int count = 0) const;                          ///< values between commas; 0 for any number of them
    Option shownAs(const std::string& placeholder) const;

private:
    CLI::Option* m_option;
};

/// The options of one command. A name without dashes is a positional argument.
class Options {
public:
    explicit Options(CLI::App* command) : m_command(command) {}

    /// T is int, std::uint64_t, double, std::string or std::filesystem::path, or an optional or a vector of one.
    /// The help shows the present value as the default.
    template <class T>
    Option add(const std::string& name, T& value, const std::string& help);

    Option flag(const std::string& name, bool& value, const std::string& help);

private:
    CLI::App* m_command;
};

/// The program's commands.
class CommandLine {
public:
    CommandLine();
    ~CommandLine();

    /// Command is a struct with `void describe(Options&)`, which binds its fields, and `void run()`.
    template <class Command>
    void add(const std::string& name, const std::string& summary) {
        const auto command = std::make_shared<Command>();
        Options options = add(name, summary, [command] { command->run(); });
        command->describe(options);
    }

    /// Runs the command that was called. Returns 0, 1 after unusable input, 2 after a wrong call, 130 after Ctrl+C.
    int run(int argc, char** argv);

private:
    Options add(const std::string& name, const std::string& summary, std::function<void()> run);

    std::unique_ptr<CLI::App> m_app;
};

} // namespace retinacast

#include "cli/CommandLine.h"

#include "archive/ServerAddress.h"
#include "base/Message.h"
#include "base/Progress.h"
#include "cli/Terminal.h"

#include <CLI/CLI.hpp>

#include <format>
#include <iostream>

namespace retinacast {
namespace {

enum Status { Success = 0, UnusableInput = 1, WrongCall = 2, Interrupted = 130 };

int failure(Status status, std::string_view sentence) {
    std::cerr << "retinacast-cli: " << sentence << '\n';
    return status;
}

int wrongCall(std::string_view cause) {
    return failure(WrongCall, std::format("{}\nRun it with --help for the commands and their options.", cause));
}

std::string_view firstLine(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

} // namespace

Option Option::required() const {
    return Option(m_option->required()->default_str(""));
}

Option Option::within(double lowest, double highest) const {
    // Unlike CLI::Range, this refuses "nan".
    return Option(m_option->check([=](const std::string& text) {
        double number = 0;
        const bool fits = CLI::detail::lexical_cast(text, number) && number >= lowest && number <= highest;
        return fits ? std::string() : std::format("{} is not a number from {} to {}", text, lowest, highest);
    }));
}

Option Option::oneOf(const std::vector<std::string>& words) const {
    return Option(m_option->transform(CLI::IsMember(words, CLI::ignore_case))->type_name(""));
}

Option Option::list(int count) const {
    m_option->delimiter(',');
    return Option(count > 0 ? m_option->expected(count)->allow_extra_args(false) : m_option);
}

Option Option::shownAs(const std::string& placeholder) const {
    return Option(m_option->option_text(placeholder + (m_option->get_required() ? " REQUIRED" : "")));
}

template <class T>
Option Options::add(const std::string& name, T& value, const std::string& help) {
    CLI::Option* option = m_command->add_option(name, value, help);
    if (name.starts_with('-')) {
        option->allow_extra_args(false); // or a repeatable option would swallow the positional argument after it
    }
    if constexpr (requires { value.has_value(); }) {
        return Option(option);
    } else {
        return Option(value == T{} ? option : option->capture_default_str());
    }
}

template Option Options::add(const std::string&, int&, const std::string&);
template Option Options::add(const std::string&, std::optional<int>&, const std::string&);
template Option Options::add(const std::string&, std::vector<int>&, const std::string&);
template Option Options::add(const std::string&, std::uint64_t&, const std::string&);
template Option Options::add(const std::string&, std::optional<std::uint64_t>&, const std::string&);
template Option Options::add(const std::string&, double&, const std::string&);
template Option Options::add(const std::string&, std::optional<double>&, const std::string&);
template Option Options::add(const std::string&, std::vector<double>&, const std::string&);
template Option Options::add(const std::string&, std::string&, const std::string&);
template Option Options::add(const std::string&, std::optional<std::string>&, const std::string&);
template Option Options::add(const std::string&, std::vector<std::string>&, const std::string&);
template Option Options::add(const std::string&, std::filesystem::path&, const std::string&);
template Option Options::add(const std::string&, std::optional<std::filesystem::path>&, const std::string&);
template Option Options::add(const std::string&, std::vector<std::filesystem::path>&, const std::string&);

Option Options::flag(const std::string& name, bool& value, const std::string& help) {
    return Option(m_command->add_flag(name, value, help));
}

CommandLine::CommandLine()
    : m_app(std::make_unique<CLI::App>("Measures and forecasts retinal atrophy in Stargardt disease.",
                                       "retinacast-cli")) {
    m_app->set_version_flag("--version", "Retinacast " RETINACAST_VERSION);
    m_app->require_subcommand(0, 1);
}

CommandLine::~CommandLine() = default;

Options CommandLine::add(const std::string& name, const std::string& summary, std::function<void()> run) {
    return Options(m_app->add_subcommand(name, summary)->callback(std::move(run)));
}

int CommandLine::run(int argc, char** argv) {
    try {
        // A password goes first of all, so that no message can quote it. CLI11 takes the arguments from the back.
        std::vector<std::string> arguments;
        for (const char* argument : std::span(m_app->ensure_utf8(argv), static_cast<std::size_t>(argc)).subspan(1)) {
            arguments.insert(arguments.begin(), argumentWithoutPassword(argument));
        }
        m_app->parse(arguments);
        return m_app->get_subcommands().empty() ? wrongCall("A command is required") : Success;
    } catch (const CLI::Success& request) {
        return m_app->exit(request);
    } catch (const CLI::ParseError& error) {
        return wrongCall(error.what());
    } catch (const UsageError& error) {
        return wrongCall(error.what());
    } catch (const Cancelled&) {
        return failure(Interrupted, "Interrupted.");
    } catch (const ExplainedError& error) {
        return failure(UnusableInput, withoutControls(error.what()));
    } catch (const std::bad_alloc&) {
        return failure(UnusableInput, "There is not enough memory.");
    } catch (const std::exception& error) {
        return failure(UnusableInput, firstLine(error.what())); // libraries append stack traces
    }
}

} // namespace retinacast

#pragma once

#include "base/Message.h"

#include <chrono>
#include <expected>

// A value that can be read in two ways is settled by the unambiguous ones around it, or refused. A refusal's message
// continues a sentence that begins with the value.
namespace retinacast::formats {

/// How a table writes its numbers.
struct NumberHabit {
    bool semicolons = false;
    bool decimalComma = false;
    bool decimalPoint = false;

    void learn(const std::string& cell);
    std::expected<double, Message> parse(const std::string& cell) const;
};

/// How a column writes its dates.
struct DateHabit {
    bool dayFirst = false;
    bool monthFirst = false;

    void learn(const std::string& cell);
    std::expected<std::chrono::year_month_day, Message> parse(const std::string& cell) const;
};

} // namespace retinacast::formats

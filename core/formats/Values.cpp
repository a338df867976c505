#include "formats/Values.h"

#include <charconv>

namespace retinacast::formats {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Without the noise that turning mm into µm leaves in the last digits.
double tidy(double lengthUm) {
    return std::round(lengthUm * 1e9) / 1e9;
}

std::string withPaddedNumbers(const std::string& text) {
    constexpr std::size_t width = 24;
    std::string padded;
    for (auto at = text.begin(); at != text.end();) {
        const auto end = std::find_if_not(at, text.end(), isDigit);
        if (end == at) {
            padded += *at++;
        } else {
            padded.append(width - std::min(width, static_cast<std::size_t>(end - at)), '0').append(at, end);
            at = end;
        }
    }
    return padded;
}

} // namespace

std::string lowerCase(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return text;
}

std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathOf(std::string_view utf8Text) {
    return std::u8string(utf8Text.begin(), utf8Text.end());
}

bool naturallyBefore(const std::filesystem::path& first, const std::filesystem::path& second) {
    const auto order = withPaddedNumbers(lowerCase(utf8(first))) <=> withPaddedNumbers(lowerCase(utf8(second)));
    return order == 0 ? first < second : order < 0;
}

double numberIn(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? value : std::nan("");
}

std::vector<std::string_view> wordsIn(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(spaces, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(spaces, end);
    }
    return words;
}

Eye eyeNamed(std::string_view text) {
    const std::string name = lowerCase(std::string(text));
    if (name == "od" || name == "r" || name == "re" || name == "right") {
        return Eye::Right;
    }
    return name == "os" || name == "l" || name == "le" || name == "left" ? Eye::Left : Eye::Unknown;
}

std::string fullName(const std::string& given, const std::string& family) {
    return given.empty() || family.empty() ? given + family : given + " " + family;
}

std::optional<std::chrono::year_month_day> dateOf(double year, double month, double day) {
    if (!within(year, 1880, 2199) || !within(month, 1, 12) || !within(day, 1, 31)) {
        return std::nullopt;
    }
    const auto date = std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
    return date.ok() ? std::optional(date) : std::nullopt;
}

std::optional<std::chrono::seconds> timeOf(double hour, double minute, double second) {
    if (!within(hour, 0, 23) || !within(minute, 0, 59) || !within(second, 0, 59.9999999)) {
        return std::nullopt;
    }
    return std::chrono::seconds(static_cast<int>(hour) * 3600 + static_cast<int>(minute) * 60 +
                                static_cast<int>(second));
}

std::optional<Timestamp> timestampOf(std::optional<std::chrono::year_month_day> date,
                                     std::optional<std::chrono::seconds> time) {
    return date ? std::optional(Timestamp{*date, time, std::nullopt}) : std::nullopt;
}

std::optional<ScanSpacing> plausibleSpacing(double axialUm, double lateralUm, double betweenUm) {
    if (!within(axialUm, 0.2, 100) || !within(lateralUm, 0.2, 5000)) {
        return std::nullopt;
    }
    return ScanSpacing{tidy(axialUm), tidy(lateralUm), within(betweenUm, 0.2, 5000) ? tidy(betweenUm) : 0};
}

std::optional<PixelSize> plausiblePixelSize(double xUm, double yUm) {
    return within(xUm, 0.2, 990) && within(yUm, 0.2, 990) ? std::optional(PixelSize{tidy(xUm), tidy(yUm)})
                                                          : std::nullopt;
}

float whiteLevelFor(float brightest) {
    for (const float white : {255.0F, 1023.0F, 4095.0F, 16383.0F, 65535.0F}) {
        if (brightest <= white) {
            return white;
        }
    }
    return brightest;
}

float whiteLevelForReals(float brightest) {
    return brightest < 2 ? 1 : whiteLevelFor(brightest / 1.05F);
}

float brightestOf(std::span<const float> values) {
    return std::ranges::fold_left(
        values, 0.0F, [](float most, float value) { return std::isfinite(value) ? std::max(most, value) : most; });
}

} // namespace retinacast::formats

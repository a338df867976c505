#include "formats/PictureLook.h"

#include "image/Quantile.h"

#include <array>
#include <numeric>
#include <ranges>

namespace retinacast::formats {
namespace {

constexpr int smallestJudgedSide = 64;
constexpr int profileCount = 32;
constexpr int profileLength = 96;

/// The mean grey down each of some upright strips, a row for each. Exports paint white what the scanner did not reach,
/// so white that comes in from the top or the bottom is missing.
Map profilesOf(const GreyImage& grey) {
    Map profiles(profileCount, profileLength);
    for (int strip = 0; strip < profileCount; ++strip) {
        const int left = strip * grey.columns() / profileCount;
        const int right = (strip + 1) * grey.columns() / profileCount;
        int top = 0;
        int bottom = grey.rows();
        for (int column = left; column < right; ++column) {
            const auto isWhite = [&](int row) { return grey(row, column) >= 248; };
            const auto rows = std::views::iota(0, grey.rows());
            const auto upward = rows | std::views::reverse;
            top = std::max(top, static_cast<int>(std::ranges::find_if_not(rows, isWhite) - rows.begin()));
            bottom = std::min(bottom, static_cast<int>(upward.end() - std::ranges::find_if_not(upward, isWhite)));
        }
        for (int place = 0; place < profileLength; ++place) {
            const int first = place * grey.rows() / profileLength;
            const int end = std::max(first + 1, (place + 1) * grey.rows() / profileLength);
            int sum = 0;
            for (int row = first; row < end; ++row) {
                sum = std::accumulate(&grey(row, left), &grey(row, left) + (right - left), sum);
            }
            profiles(strip, place) = first < top || end > bottom
                                         ? missing
                                         : static_cast<float>(sum) / static_cast<float>((end - first) * (right - left));
        }
    }
    return profiles;
}

/// Whether the profile has a bright band below a background of at most `brightestDark`.
bool hasBand(std::span<const float> profile, float brightestDark) {
    const float dark = rankedValue(profile, 0.1);
    const float range = std::ranges::max(profile) - dark;
    const auto below = [=](float share) { return [=](float value) { return value < dark + share * range; }; };
    if (dark > brightestDark || range < std::max(15.0F, 0.6F * dark) || !below(0.4F)(profile.front())) {
        return false;
    }
    if (below(0.5F)(rankedValue(profile, 0.5)) && below(0.4F)(profile.back())) {
        return true;
    }
    // Under atrophy the light reaches the bottom. The vitreous is still dark, and ends abruptly.
    const auto vitreous = static_cast<std::size_t>(std::ranges::find_if_not(profile, below(0.2F)) - profile.begin());
    return vitreous >= profileLength / 12 && !below(0.1F)(profile.back()) && range > 2 * dark &&
           !std::ranges::all_of(profile.subspan(vitreous) | std::views::take(4), below(0.4F));
}

/// The share that has a band, of the profiles that are not mostly missing.
double bandShareOf(const Map& profiles, float brightestDark) {
    int judged = 0;
    int banded = 0;
    for (int strip = 0; strip < profiles.rows(); ++strip) {
        const auto known = profiles.row(strip) | std::views::filter([](float value) { return !std::isnan(value); }) |
                           std::ranges::to<std::vector>();
        if (known.size() >= profileLength / 4) {
            ++judged;
            banded += hasBand(known, brightestDark);
        }
    }
    return judged < profileCount / 4 ? 0 : static_cast<double>(banded) / judged;
}

/// How well two profiles agree in shape and contrast when the second is moved up by `shift`: at most 1.
double likenessOf(std::span<const float> first, std::span<const float> second, int shift) {
    first = first.subspan(static_cast<std::size_t>(std::max(0, -shift)));
    second = second.subspan(static_cast<std::size_t>(std::max(0, shift)));
    double count = 0;
    double sumA = 0;
    double sumB = 0;
    double squares = 0;
    double products = 0;
    for (const auto [a, b] : std::views::zip(first, second)) {
        if (!std::isnan(a + b)) {
            ++count;
            sumA += a;
            sumB += b;
            squares += a * a + b * b;
            products += a * b;
        }
    }
    constexpr double noise = 8; // keeps what is nearly flat from agreeing with anything
    return 4 * count < profileLength
               ? 0
               : 2 * (products - sumA * sumB / count) / (squares - (sumA * sumA + sumB * sumB) / count + noise * count);
}

/// The mean likeness of profiles that lie `apart`, each pair at the best of the shifts.
double meanLikenessOf(const Map& profiles, int apart, int leastShift, int mostShift) {
    double sum = 0;
    int count = 0;
    for (int strip = 0; strip + apart < profiles.rows(); ++strip) {
        double best = 0;
        for (int shift = leastShift; shift <= mostShift; ++shift) {
            best = std::max(best, likenessOf(profiles.row(strip), profiles.row(strip + apart), shift));
        }
        sum += best;
        count += best > 0;
    }
    return sum / std::max(1, count);
}

/// A lesion or the round field of a fundus picture makes a band in some strips, but not the same in all.
Look bandLookOf(const Map& profiles, float brightestDark) {
    constexpr double surelyBScan = 0.6;
    constexpr double surelyNone = 0.48;
    const double share = bandShareOf(profiles, brightestDark);
    const double score =
        share < surelyNone ? 0
                           : share * meanLikenessOf(profiles, profileCount / 5, -profileLength / 4, profileLength / 4);
    return score >= surelyBScan ? Look::BScan : score <= surelyNone && share < 0.85 ? Look::Fundus : Look::Unclear;
}

/// Leaves out pure black and white, either of which may be a margin.
bool isMostlyLight(const GreyImage& grey) {
    return std::ranges::count_if(grey.values(), [](int value) { return value >= 128 && value < 248; }) >
           std::ranges::count_if(grey.values(), [](int value) { return value < 128 && value > 7; });
}

/// Much even paper, with lines of thin strokes on it.
bool isPageOfText(const GreyImage& grey) {
    const int side = std::max(8, std::min(grey.rows(), grey.columns()) / 100);
    Grid<int> flat(grey.rows() / side, grey.columns() / side, -1); // each tile's grey, if it has only one
    const auto rowsOfTile = [&](int row, int column) {
        return std::views::iota(row * side, (row + 1) * side) | std::views::transform([&, column](int each) {
                   return std::span(&grey(each, column * side), static_cast<std::size_t>(side));
               });
    };
    std::array<int, 256> counts{};
    for (int row = 0; row < flat.rows(); ++row) {
        for (int column = 0; column < flat.columns(); ++column) {
            const std::uint8_t corner = grey(row * side, column * side);
            if (std::ranges::all_of(rowsOfTile(row, column) | std::views::join,
                                    [=](int value) { return std::abs(value - corner) <= 2; })) {
                flat(row, column) = corner;
                ++counts.at(corner);
            }
        }
    }
    const auto paper = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    const auto isPaperTile = [&](int tile) { return tile >= 0 && std::abs(tile - paper) <= 2; };
    if (5 * std::ranges::count_if(flat.values(), isPaperTile) < std::ssize(flat.values())) {
        return false;
    }
    const auto hasStroke = [&](std::span<const std::uint8_t> line) {
        const auto isPaper = [=](int value) { return std::abs(value - paper) <= 20; };
        const auto ink = std::find_if(std::ranges::find_if(line, isPaper), line.end(),
                                      [=](int value) { return std::abs(value - paper) > 100; });
        return std::any_of(ink, line.end(), isPaper);
    };
    const auto paperIsNear = [&](int row, int column, int step) {
        return std::ranges::any_of(std::array{row + step, row + 2 * step, row + 3 * step}, [&](int other) {
            return flat.contains(other, column) && isPaperTile(flat(other, column));
        });
    };
    int lettered = 0;
    for (int row = 0; row < flat.rows(); ++row) {
        for (int column = 0; column < flat.columns(); ++column) {
            lettered += paperIsNear(row, column, -1) && paperIsNear(row, column, 1) &&
                        std::ranges::any_of(rowsOfTile(row, column), hasStroke);
        }
    }
    return 100 * lettered >= std::ssize(flat.values());
}

} // namespace

Look lookOf(const GreyImage& grey) {
    if (std::min(grey.rows(), grey.columns()) < smallestJudgedSide) {
        return Look::Unclear;
    }
    if (isPageOfText(grey)) {
        return Look::Page;
    }
    const Map profiles = profilesOf(grey);
    const Look onBlack = bandLookOf(profiles, 255);
    if (onBlack == Look::BScan && !isMostlyLight(grey)) {
        return Look::BScan;
    }
    const Look onWhite = bandLookOf(profilesOf(negativeOf(grey)), 80);
    if (onWhite == Look::BScan) {
        return Look::BScanOnWhite;
    }
    if (onBlack == Look::BScan) {
        return Look::BScan;
    }
    const bool showsSomething = meanLikenessOf(profiles, 0, 2, 2) > 0.3; // noise differs from itself two rows on
    return onBlack == onWhite && showsSomething ? onBlack : Look::Unclear;
}

} // namespace retinacast::formats

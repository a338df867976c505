#include "lesions/FafGrades.h"

#include "base/Message.h"
#include "image/Pixelwise.h"
#include "registration/Vessels.h"

#include <array>

namespace retinacast {
namespace {

constexpr std::array<std::uint8_t, 3> greyOfGrade{0, 128, 255};

/// The first pixel at or after `position`, between 0 and `count`.
int firstFrom(double position, int count) {
    return static_cast<int>(std::clamp(std::ceil(position), 0.0, static_cast<double>(count)));
}

std::uint8_t borderGreyOf(const GreyImage& picture) {
    std::array<int, 256> counts{};
    for (int row = 0; row < picture.rows(); ++row) {
        ++counts[picture(row, 0)];
        ++counts[picture(row, picture.columns() - 1)];
    }
    for (int column = 0; column < picture.columns(); ++column) {
        ++counts[picture(0, column)];
        ++counts[picture(picture.rows() - 1, column)];
    }
    return static_cast<std::uint8_t>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace

Mask atLeast(const Grades& grades, Grade least) {
    return where(grades, [=](Grade grade) { return grade >= least; });
}

void paintStroke(Grades& grades, Point from, Point to, double radiusUm, PixelSize size, Grade grade) {
    const Point reach = toMicrons(size).inverse()({radiusUm, radiusUm});
    const Point stroke = toMicrons(size)(to - from);
    const int endRow = firstFrom(std::max(from.y, to.y) + reach.y + 1, grades.rows());
    const int firstColumn = firstFrom(std::min(from.x, to.x) - reach.x, grades.columns());
    const int endColumn = firstFrom(std::max(from.x, to.x) + reach.x + 1, grades.columns());
    for (int row = firstFrom(std::min(from.y, to.y) - reach.y, grades.rows()); row < endRow; ++row) {
        for (int column = firstColumn; column < endColumn; ++column) {
            const Point offset = toMicrons(size)(pixelAt(row, column) - from);
            const double along = std::clamp(dot(offset, stroke) / (dot(stroke, stroke) + 1e-9), 0.0, 1.0);
            if (length(offset - stroke * along) <= radiusUm) {
                grades(row, column) = grade;
            }
        }
    }
}

void paintPolygon(Grades& grades, std::span<const Point> corners, Grade grade) {
    std::vector<int> crossings;
    for (int row = 0; row < grades.rows(); ++row) {
        crossings.clear();
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Point a = corners[index];
            const Point b = corners[(index + 1) % corners.size()];
            if ((a.y <= row) != (b.y <= row)) {
                crossings.push_back(firstFrom(a.x + (row - a.y) / (b.y - a.y) * (b.x - a.x), grades.columns()));
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            std::fill(grades.row(row).begin() + crossings[index], grades.row(row).begin() + crossings[index + 1],
                      grade);
        }
    }
}

void raiseTo(Grades& grades, const Mask& mask, Grade grade) {
    grades = combined(grades, mask, [=](Grade old, std::uint8_t set) { return set != 0 ? std::max(old, grade) : old; });
}

GreyImage pictureOfGrades(const Grades& grades) {
    return transformed(grades, [](Grade grade) { return greyOfGrade[static_cast<std::size_t>(grade)]; });
}

Grades gradesOfPicture(const GreyImage& picture, int fafRows, int fafColumns) {
    // A mask may lack the caption strip below its FAF, or have one that the FAF lacks; the field above it is square.
    const bool differsByCaption = std::min(picture.rows(), fafRows) == fafColumns &&
                                  std::max(picture.rows(), fafRows) <= fafColumns + fafColumns / 4;
    if (picture.columns() != fafColumns || (picture.rows() != fafRows && !differsByCaption)) {
        throw InputError(Message("The mask has %1 × %2 pixels, but the FAF has %3 × %4.", picture.columns(),
                                 picture.rows(), fafColumns, fafRows));
    }
    const int paper = borderGreyOf(picture);
    const GreyImage ink =
        transformed(picture, [=](int grey) { return static_cast<std::uint8_t>(std::abs(grey - paper)); });
    const int full = std::ranges::max(ink.values());
    const auto countWithin = [&](double from, double to) {
        return std::ranges::count_if(ink.values(), [=](int grey) { return grey > from * full && grey < to * full; });
    };
    // Compression and soft edges leave a few pixels between the levels; a photograph leaves most of them there.
    const auto between = countWithin(0.15, 0.4) + countWithin(0.6, 0.85);
    if (between > std::ssize(ink.values()) / 25) {
        throw InputError(Message("The picture is no mask: it has more than three greys. Mark DDAF in white and QDAF "
                                 "in mid-grey, on black."));
    }
    const bool onlyQdaf = paper == 0 && full == greyOfGrade[1];
    const bool hasMiddle = countWithin(0.4, 0.6) > between;
    Grades grades(fafRows, fafColumns);
    for (int row = 0; full > 0 && row < std::min(fafRows, ink.rows()); ++row) {
        std::ranges::transform(ink.row(row), grades.row(row).begin(), [=](int grey) {
            if (grey > (hasMiddle ? 0.75 : 0.5) * full) {
                return onlyQdaf ? Grade::Qdaf : Grade::Ddaf;
            }
            return hasMiddle && grey > 0.25 * full ? Grade::Qdaf : Grade::None;
        });
    }
    return grades;
}

} // namespace retinacast

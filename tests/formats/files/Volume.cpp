#include "formats/files/Volume.h"

#include <fstream>
#include <numbers>

namespace retinacast::test {
namespace {

Point placeOf(int bscan, int ascan) {
    return firstAScanMm + Point{ascan * lateralUm, bscan * betweenUm} * 0.001;
}

} // namespace

Stack superiorFirst(int seed) {
    Stack stack;
    for (int bscan = 0; bscan < bscanCount; ++bscan) {
        StoredBScan stored{GreyImage(rowCount, ascanCount), {}, placeOf(bscan, 0), placeOf(bscan, ascanCount - 1)};
        for (int ascan = 0; ascan < ascanCount; ++ascan) {
            stored.ilm.push_back(ilmAt(bscan, ascan));
            for (int row = 0; row < rowCount; ++row) {
                stored.grey(row, ascan) = greyAt(bscan, row, ascan, seed);
            }
        }
        stack.push_back(stored);
    }
    return stack;
}

Stack inferiorFirst(int seed) {
    Stack stack = superiorFirst(seed);
    std::ranges::reverse(stack);
    return stack;
}

Stack rightToLeft(Stack stack) {
    for (StoredBScan& stored : stack) {
        stored.grey = mirroredLeftRight(stored.grey);
        std::ranges::reverse(stored.ilm);
        std::swap(stored.startMm, stored.endMm);
    }
    return stack;
}

Stack verticalStack() {
    Stack stack;
    for (int ascan = ascanCount - 1; ascan >= 0; --ascan) {
        StoredBScan stored{GreyImage(rowCount, bscanCount), {}, placeOf(0, ascan), placeOf(bscanCount - 1, ascan)};
        for (int bscan = 0; bscan < bscanCount; ++bscan) {
            stored.ilm.push_back(ilmAt(bscan, ascan));
            for (int row = 0; row < rowCount; ++row) {
                stored.grey(row, bscan) = greyAt(bscan, row, ascan);
            }
        }
        stack.push_back(stored);
    }
    return rightToLeft(stack);
}

Stack starOf(Stack stack) {
    const Point centre = (stack.front().startMm + stack.front().endMm) * 0.5;
    const double radius = length(centre - stack.front().startMm);
    for (double angle = 0; StoredBScan& stored : stack) {
        stored.startMm = centre - Point{std::cos(angle), std::sin(angle)} * radius;
        stored.endMm = centre + Point{std::cos(angle), std::sin(angle)} * radius;
        angle += std::numbers::pi / static_cast<double>(stack.size());
    }
    return stack;
}

GreyImage fundusPicture(int seed) {
    GreyImage grey(localizerRows, localizerColumns);
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            grey(row, column) = static_cast<std::uint8_t>(seed + row + column / 2);
        }
    }
    return grey;
}

std::filesystem::path save(const std::filesystem::path& file, std::string_view bytes) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string load(const std::filesystem::path& file) {
    std::string bytes(std::filesystem::file_size(file), '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

} // namespace retinacast::test

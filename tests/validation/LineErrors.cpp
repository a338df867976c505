#include "validation/LineErrors.h"

#include "support/Folders.h"

#include <cstdio>
#include <numeric>

namespace retinacast::test {
namespace {

double quantile(std::vector<float> values, double share) {
    if (values.empty()) {
        return missing;
    }
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

double mean(const std::vector<float>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::vector<float> sizes(std::vector<float> differences, double offset) {
    for (float& difference : differences) {
        difference = std::abs(difference - static_cast<float>(offset));
    }
    return differences;
}

} // namespace

void LineErrors::add(float found, float reference) {
    if (std::isnan(reference)) {
        return;
    }
    if (std::isnan(found)) {
        ++m_unanswered;
    } else {
        m_differences.push_back(found - reference);
    }
}

void LineErrors::add(std::span<const float> found, std::span<const float> reference) {
    for (std::size_t at = 0; at < found.size(); ++at) {
        add(found[at], reference[at]);
    }
}

double LineErrors::signedMean() const {
    return mean(m_differences);
}

double LineErrors::median() const {
    return quantile(m_differences, 0.5);
}

double LineErrors::meanAbsolute(double offset) const {
    return mean(sizes(m_differences, offset));
}

double LineErrors::coverage() const {
    const auto answered = static_cast<double>(m_differences.size());
    return answered / (answered + m_unanswered);
}

void LineErrors::print(const std::string& label, double offset) const {
    std::printf("| %-36s | signed %+.2f | mean %.2f | 95th %.2f | found %.1f %% |\n", label.c_str(), signedMean(),
                meanAbsolute(offset), quantile(sizes(m_differences, offset), 0.95), 100 * coverage());
}

const Segmenter& bundledSegmenter() {
    static const Segmenter segmenter(bundledModels() / "layers.safetensors");
    return segmenter;
}

} // namespace retinacast::test

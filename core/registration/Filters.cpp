#include "registration/Filters.h"

#include "image/Pixelwise.h"

#include <itkConnectedComponentImageFilter.h>
#include <itkRecursiveGaussianImageFilter.h>
#include <itkSignedMaurerDistanceMapImageFilter.h>

namespace retinacast {
namespace {

template <class T>
using Image = itk::Image<T, 2>;

template <class T>
typename Image<T>::Pointer imageOf(const Grid<T>& grid) {
    auto image = Image<T>::New();
    image->SetRegions(
        itk::Size<2>{static_cast<itk::SizeValueType>(grid.columns()), static_cast<itk::SizeValueType>(grid.rows())});
    image->Allocate();
    std::ranges::copy(grid.values(), image->GetBufferPointer());
    return image;
}

template <class T, class Filter>
Grid<T> outputOf(Filter& filter) {
    filter.SetNumberOfWorkUnits(1); // callers work on several pictures at once
    filter.Update();
    const auto size = filter.GetOutput()->GetBufferedRegion().GetSize();
    Grid<T> grid(static_cast<int>(size[1]), static_cast<int>(size[0]));
    std::copy_n(filter.GetOutput()->GetBufferPointer(), grid.values().size(), grid.values().begin());
    return grid;
}

Map gaussian(Map map, double sigmaPixels) {
    constexpr int shortestLine = 4; // ITK's recursive filter throws on fewer pixels
    for (const unsigned direction : {0U, 1U}) {
        if ((direction == 0 ? map.columns() : map.rows()) >= shortestLine) {
            auto filter = itk::RecursiveGaussianImageFilter<Image<float>>::New();
            filter->SetInput(imageOf(map));
            filter->SetDirection(direction);
            filter->SetSigma(sigmaPixels);
            map = outputOf<float>(*filter);
        }
    }
    return map;
}

} // namespace

Map smoothed(const Map& map, double sigmaPixels) {
    if (std::ranges::none_of(map.values(), [](float value) { return std::isnan(value); })) {
        return gaussian(map, sigmaPixels);
    }
    // The recursive filter rings by a few thousandths, so smaller weights mean nothing.
    constexpr float leastWeight = 0.03F;
    return combined(gaussian(transformed(map, [](float v) { return std::isnan(v) ? 0.0F : v; }), sigmaPixels),
                    gaussian(transformed(map, [](float v) { return std::isnan(v) ? 0.0F : 1.0F; }), sigmaPixels),
                    [](float sum, float weight) { return weight > leastWeight ? sum / weight : missing; });
}

Components componentsOf(const Mask& mask, Touching touching) {
    auto filter = itk::ConnectedComponentImageFilter<Image<std::uint8_t>, Image<int>>::New();
    filter->SetInput(imageOf(mask));
    filter->SetFullyConnected(touching == Touching::SidesAndCorners);
    Components components{outputOf<int>(*filter), {}};
    components.sizes.resize(static_cast<std::size_t>(filter->GetObjectCount()) + 1);
    for (const int label : components.labels.values()) {
        ++components.sizes[static_cast<std::size_t>(label)];
    }
    return components;
}

Map distanceUmTo(const Mask& mask, PixelSize size) {
    if (!std::ranges::contains(mask.values(), std::uint8_t{1})) {
        return {mask.rows(), mask.columns(), std::numeric_limits<float>::infinity()};
    }
    const auto image = imageOf(mask);
    const std::array spacing{size.xUm, size.yUm};
    image->SetSpacing(spacing.data());
    auto filter = itk::SignedMaurerDistanceMapImageFilter<Image<std::uint8_t>, Image<float>>::New();
    filter->SetInput(image);
    filter->SetUseImageSpacing(true);
    filter->SetSquaredDistance(false);
    return combined(outputOf<float>(*filter), mask,
                    [](float distance, std::uint8_t inside) { return inside != 0 ? 0.0F : distance; });
}

Mask dilated(const Mask& mask, PixelSize size, double radiusUm) {
    return where(distanceUmTo(mask, size), [=](float distance) { return distance <= radiusUm; });
}

} // namespace retinacast

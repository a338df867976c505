#pragma once

#include "forecast/Forecast.h"
#include "forecast/FramedMaps.h"
#include "learning/Device.h"

#include <memory>

namespace retinacast {

template <class Network>
class Deployed;
class Ensemble;
struct ModelFile;

/// An ensemble from a model file. Cheap to copy, and safe to use from several threads.
class Forecaster {
public:
    /// Throws InputError when the file is no ensemble or the device is absent.
    explicit Forecaster(const std::filesystem::path& modelFile, Device device = Device::Automatic);

    /// The same from what a file holds, or will hold.
    Forecaster(const ModelFile& model, const std::filesystem::path& modelFile, Device device);

    const ModelCard& card() const { return *m_card; }

    /// The members' answers for drawOutlines, or the reason why this scan gets none. `lesion` is the baseline FAF
    /// lesion, from 0 to 1 over the scanned area at any resolution; without it the lesion member is left out.
    Forecast forecast(const Scan& scan, const Segmentation& segmentation, const FeatureMaps& maps,
                      const Map* lesion = nullptr, const Progress& progress = {}) const;

    /// Runs the members, however unfamiliar the maps are.
    Forecast activate(const FramedMaps& maps, const Map* lesion = nullptr, const Progress& progress = {}) const;

private:
    std::shared_ptr<const ModelCard> m_card;
    std::shared_ptr<const Deployed<Ensemble>> m_ensemble;
};

} // namespace retinacast

#include "workflow/Models.h"

#include "archive/Packing.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include <map>
#include <mutex>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> bundledEnsembles() {
    std::vector<fs::path> files;
    std::error_code noFolder;
    for (const fs::directory_entry& entry : fs::directory_iterator(bundledModelsFolder(), noFolder)) {
        if (entry.path().filename().u8string().starts_with(u8"forecast-") &&
            entry.path().extension() == ".safetensors") {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw InputError(bundledModelsFolder(), Message("holds no forecast model; the installation is incomplete."));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Forecaster> loadEnsembles(const std::vector<fs::path>& files, Device device) {
    std::vector<Forecaster> loaded;
    for (const fs::path& file : files) {
        const Forecaster next(file, device);
        for (const Forecaster& other : loaded) {
            if (other.card().months == next.card().months &&
                other.card().hasLesionMember() == next.card().hasLesionMember()) {
                throw InputError(file, Message("is a second model for %1 months; give one.", next.card().months));
            }
        }
        loaded.push_back(next);
    }
    return loaded;
}

} // namespace

fs::path bundledModelsFolder() {
    return boost::dll::program_location().parent_path().parent_path() / "share" / "retinacast" / "models";
}

struct Models::State {
    Device device = Device::Automatic;
    std::vector<fs::path> ensembleFiles;
    std::optional<fs::path> layerFile;
    std::optional<fs::path> fafFile;

    std::mutex loading;
    std::optional<Segmenter> segmenter;
    std::map<fs::path, std::string> hashes;
    std::optional<FafModel> fafModel;
    std::vector<Forecaster> ensembles;
};

Models::Models(Device device, std::vector<fs::path> ensembleFiles, std::optional<fs::path> layerFile,
               std::optional<fs::path> fafFile)
    : m_state(std::make_shared<State>()) {
    m_state->device = device;
    m_state->ensembleFiles = std::move(ensembleFiles);
    m_state->layerFile = std::move(layerFile);
    m_state->fafFile = std::move(fafFile);
}

fs::path Models::layerFile() const {
    return m_state->layerFile.value_or(bundledModelsFolder() / "layers.safetensors");
}

const std::string& Models::hashOf(const fs::path& file) const {
    const std::scoped_lock lock(m_state->loading);
    return m_state->hashes.contains(file) ? m_state->hashes.at(file) : m_state->hashes[file] = sha256OfFile(file);
}

const Segmenter& Models::segmenter() const {
    const std::scoped_lock lock(m_state->loading);
    if (!m_state->segmenter) {
        m_state->segmenter.emplace(layerFile(), m_state->device);
    }
    return *m_state->segmenter;
}

fs::path Models::fafFile() const {
    return m_state->fafFile.value_or(bundledModelsFolder() / "faf.safetensors");
}

const FafModel& Models::fafModel() const {
    const std::scoped_lock lock(m_state->loading);
    if (!m_state->fafModel) {
        m_state->fafModel.emplace(fafFile(), m_state->device);
    }
    return *m_state->fafModel;
}

std::vector<fs::path> Models::ensembleFiles() const {
    return m_state->ensembleFiles.empty() ? bundledEnsembles() : m_state->ensembleFiles;
}

std::vector<Forecaster> Models::forecasters(bool hasLesion) const {
    const std::scoped_lock lock(m_state->loading);
    if (m_state->ensembles.empty()) {
        m_state->ensembles = loadEnsembles(ensembleFiles(), m_state->device);
    }
    std::vector<Forecaster> chosen = m_state->ensembles;
    std::ranges::sort(chosen, {}, [&](const Forecaster& model) {
        return std::pair(model.card().months, model.card().hasLesionMember() != hasLesion);
    });
    const auto others = std::ranges::unique(chosen, {}, [](const Forecaster& model) { return model.card().months; });
    chosen.erase(others.begin(), others.end());
    return chosen;
}

} // namespace retinacast

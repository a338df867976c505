#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>

namespace retinacast {

/// A figure as the exported tables have it: with four decimals, and never a negative zero.
nlohmann::ordered_json rounded(double value);

/// `rows` are objects with the keys of `example`, which gives the header, so that a table without rows has one too.
/// Throws InputError.
void writeCsv(const std::filesystem::path& file, const nlohmann::ordered_json& rows,
              const nlohmann::ordered_json& example);

} // namespace retinacast

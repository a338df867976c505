#include "export/CsvFile.h"

#include "base/WholeFile.h"
#include "export/Tables.h"
#include "formats/Json.h"

#include <ostream>

namespace retinacast {

Json rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;
}

void writeCsv(const std::filesystem::path& file, const Json& rows, const Json& example) {
    streamWhole(file, [&](std::ostream& stream) {
        stream << "\xEF\xBB\xBF"; // without this mark, Excel reads UTF-8 as a legacy code page
        for (const char* separator = ""; const auto& column : example.items()) {
            stream << std::exchange(separator, ",") << column.key();
        }
        for (const Json& row : rows) {
            for (const char* separator = "\r\n"; const Json& cell : row) {
                stream << std::exchange(separator, ",");
                if (!cell.is_null()) {
                    stream << (cell.is_string() ? csvCell(cell.get<std::string>()) : cell.dump());
                }
            }
        }
        stream << "\r\n";
    });
}

} // namespace retinacast

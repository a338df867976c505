#pragma once

#include "workflow/History.h"

namespace retinacast {

/// The measurements of any number of patients. It keeps their rows, and none of their pictures.
class MeasurementTables {
public:
    explicit MeasurementTables(bool deidentified);
    ~MeasurementTables();

    void add(const PatientHistory& history);

    /// measurements.csv, growth.csv, thickness.csv, left-out.csv, record.csv and, with them all, measurements.json.
    /// Throws InputError.
    void write(const std::filesystem::path& folder) const;

private:
    struct Rows;

    bool m_deidentified;
    std::unique_ptr<Rows> m_rows;
};

/// Text as a cell of a CSV file. What a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvCell(std::string_view text);

} // namespace retinacast

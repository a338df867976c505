#pragma once

#include "report/Flow.h"
#include "wording/TrendWording.h"

class QPagedPaintDevice;

namespace retinacast {

inline constexpr int longestClinicName = 200;
inline constexpr int longestComment = 2000;

struct PatientReportOptions {
    Paper paper = Paper::A4;
    QString clinic = {};
    QString comment = {};

    /// Leaves out identifiers, names and calendar dates, and with them the clinic, the comment, and whatever else a
    /// person typed.
    bool deidentified = false;

    bool appendix = true; ///< the details of each eye follow the sheet

    std::optional<std::chrono::sys_days> day = {}; ///< in the sheet's head; today unless given

    bool operator==(const PatientReportOptions&) const = default;
};

/// The options as a report uses them. Throws InputError for a clinic or a comment that is too long.
PatientReportOptions checked(PatientReportOptions options);

/// The report on a patient over time: one sheet for the consultation, and an appendix on each eye. It needs a
/// QGuiApplication but no display, and may be made and drawn on any thread.
class PatientReport {
public:
    /// Throws InputError for a patient without a measured visit, and as `checked` does.
    PatientReport(std::shared_ptr<const PatientHistory> history, PatientReportOptions options);

    const PatientHistory& history() const { return *m_history; }
    const PatientReportOptions& options() const { return m_options; }
    int pageCount() const { return static_cast<int>(m_flow.sheets().size()) + 1; }

    QByteArray pdf() const;
    QImage picture(int page, double dotsPerInch) const; ///< pages count from 0
    void print(QPagedPaintDevice& printer, int firstPage, int lastPage) const;

    static QString title();

private:
    void draw(Page& page, int index) const;
    void drawAll(Page& page, int first, int last) const;

    std::shared_ptr<const PatientHistory> m_history;
    PatientReportOptions m_options;
    Calendar m_calendar;
    Flow m_flow;
};

/// The patient's code and, unless de-identified, their identifier as far as any file system takes it.
std::filesystem::path fileStemOf(const PatientHistory& history, bool deidentified);

} // namespace retinacast

#include "cli/ArchiveOptions.h"

#include "cli/Terminal.h"
#include "formats/TableValues.h"

#include <format>

namespace retinacast {

Option addOptionalArchive(Options& options, std::filesystem::path& folder) {
    const std::string help =
        Message("The archive's folder or postgresql:// address; the window's is %1", Archive::defaultFolder()).text();
    return options.add("--archive", folder, help).shownAs("DIR");
}

void addArchiveOption(Options& options, std::filesystem::path& folder) {
    addOptionalArchive(options, folder).required();
}

PatientRecord patientNamed(const Archive& archive, const std::string& identifier) {
    const std::optional<PatientRecord> found = archive.patientWithId(identifier);
    if (!found) {
        throw InputError(archive.folder(), Message("has no patient with the identifier %1.", identifier));
    }
    return *found;
}

std::optional<std::chrono::year_month_day> dateGiven(const std::string& option, const std::string& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    formats::DateHabit habit;
    habit.learn(text);
    const auto date = habit.parse(text);
    if (!date) {
        throw UsageError(std::format("{}: {} {}", option, text, date.error().text()));
    }
    return *date;
}

std::string titleOf(const VisitRecord& visit) {
    return std::format("{} {} {}", withoutControls(visit.patient.id),
                       visit.eye == Eye::Unknown ? "(no eye)" : nameOf(visit.eye),
                       visit.date ? iso8601(*visit.date) : "(no date)");
}

} // namespace retinacast

#include "archive/FetchedObjects.h"

#include "archive/Transactions.h"

namespace retinacast {

std::set<std::string> fetchedAmong(const Archive& archive, const std::vector<std::string>& uids) {
    storage::Snapshot snapshot(archive);
    std::set<std::string> found;
    for (const std::string& uid : uids) {
        if (snapshot.finds("SELECT 1 FROM fetched_objects WHERE uid = ?", uid)) {
            found.insert(uid);
        }
    }
    return found;
}

void noteFetched(const Archive& archive, const std::vector<std::string>& uids, PatientKey patient,
                 std::optional<SeriesKey> series) {
    if (uids.empty()) {
        return;
    }
    storage::Change change(archive);
    for (const std::string& uid : uids) {
        change.run("INSERT INTO fetched_objects VALUES (?, ?, ?) ON CONFLICT (uid) DO NOTHING", uid, patient, series);
    }
    change.commit();
}

} // namespace retinacast

#include "import/IdentityDialog.h"

#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/PatientChooser.h"
#include "kit/Sentences.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace retinacast {
namespace {

struct Identity {
    Q_DECLARE_TR_FUNCTIONS(Identity)
};

QString describe(const ImportRequest& request) {
    const Acquisition& stated = request.series.acquisition;
    const std::filesystem::path file = request.series.shownSource();
    const auto date = request.options.date ? Timestamp{*request.options.date, {}, {}} : stated.acquired;
    return QStringLiteral("%1 · %2 · %3")
        .arg(textOf(file.parent_path().filename() / file.filename()),
             titleOf(stated.eye != Eye::Unknown ? stated.eye : request.options.eye), dateText(date));
}

} // namespace

void askForIdentity(
    const Archive& archive, const std::vector<PatientRecord>& candidates, std::vector<ImportRequest> unclear,
    QWidget* window,
    const std::function<void(std::vector<ImportRequest> answered, std::vector<ImportRequest> unclear)>& then) {
    const Patient stated = unclear.front().series.acquisition.patient;
    const auto statesTheSame = [&](const ImportRequest& each) { return each.series.acquisition.patient == stated; };
    const auto alike =
        static_cast<int>(std::ranges::stable_partition(unclear, statesTheSame).begin() - unclear.begin());

    auto* dialog = new FormDialog("identityDialog", Identity::tr("Whose Is This?"), Identity::tr("Import"), window);
    dialog->setCancelText(Identity::tr("Leave Out"));
    dialog->addText(patientText(stated), "figure", "statedPatient");
    dialog->addText(describe(unclear.front()), "note");
    dialog->addText(stated.id.empty() ? Identity::tr("The file gives no patient ID. Say whose it is.")
                                      : Identity::tr("The archive has this ID with another name, date of birth or "
                                                     "spelling. Say whether that is the same person."));
    auto* chooser = new PatientChooser(archive, candidates, stated);
    dialog->addField(chooser);
    // Files without a name or an ID may be of as many people.
    auto* forAll = named(
        new QCheckBox(Identity::tr("Give this answer for the other series that state the same (%L1)").arg(alike - 1)),
        "sameForAll");
    forAll->setChecked(!stated.id.empty() || !stated.name.empty());
    dialog->addField(forAll);
    forAll->setVisible(alike > 1);
    QObject::connect(chooser, &PatientChooser::changed, dialog, &FormDialog::recheck);

    QObject::connect(dialog, &QDialog::finished, dialog, [=](int result) {
        const auto end = unclear.begin() + (forAll->isChecked() ? alike : 1);
        std::vector<ImportRequest> answered(unclear.begin(), result == QDialog::Accepted ? end : unclear.begin());
        for (ImportRequest& request : answered) {
            request.destination.patient = chooser->patient();
        }
        then(std::move(answered), {end, unclear.end()});
    });
    dialog->ask([chooser] { return chooser->problem(); }, [] {});
}

} // namespace retinacast

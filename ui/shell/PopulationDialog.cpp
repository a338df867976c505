#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "progression/PopulationFit.h"
#include "shell/Menus.h"
#include "state/Lanes.h"
#include "tasks/Refit.h"
#include "wording/PrognosisWording.h"

#include <QCoreApplication>
#include <QRadioButton>

namespace retinacast {
namespace {

struct PopulationDialog {
    Q_DECLARE_TR_FUNCTIONS(PopulationDialog)
};

QString inUseText(const Population& population) {
    return PopulationDialog::tr("Every prognosis in this archive starts from %1.").arg(populationText(population));
}

void changePopulation(Session& session, QWidget* window, bool refit) {
    const auto work = [refit, archive = *session.archive(), models = session.models()](const Progress& progress) {
        if (refit) {
            return refitPopulation(archive, models, progress);
        }
        storePopulation(archive, {});
        return Population();
    };
    session.jobs().start(lanes::upkeep, PopulationDialog::tr("Fitting the growth figures…"), work,
                         [&session, window](const Population& population) {
                             session.noticeArchiveChanges();
                             tell(window, PopulationDialog::tr("Growth Figures"), inUseText(population));
                         });
}

} // namespace

void askForPopulation(Session& session, QWidget* window) {
    const auto ask = [&session, window](const Population& present) {
        auto* dialog = new FormDialog("populationDialog", PopulationDialog::tr("Growth Figures"),
                                      PopulationDialog::tr("Use"), window);
        dialog->addText(inUseText(present), "", "populationInUse");
        auto* refit =
            named(new QRadioButton(PopulationDialog::tr("Fit them to this archive's approved visits")), "refit");
        auto* published = named(new QRadioButton(PopulationDialog::tr("Use the published figures")), "published");
        dialog->addField(refit);
        dialog->addField(published);
        (present.isPublished() ? refit : published)->setChecked(true);
        dialog->addText(PopulationDialog::tr("A fit needs %1 patients who were followed for %2 days or more. It "
                                             "changes the prognoses for all users, and no measurement.")
                            .arg(fewestPatientsForFit)
                            .arg(fewestDaysForRate),
                        "note");
        dialog->ask({}, [&session, window, refit] { changePopulation(session, window, refit->isChecked()); });
    };
    session.query(window, [archive = *session.archive()] { return populationOf(archive); }, ask);
}

} // namespace retinacast

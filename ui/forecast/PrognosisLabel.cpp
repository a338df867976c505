#include "forecast/PrognosisLabel.h"

#include "archive/StoredPopulation.h"
#include "kit/Controls.h"
#include "state/HistoryLoader.h"
#include "state/Lanes.h"
#include "wording/PrognosisWording.h"
#include "wording/Wording.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct PrognosisLabel {
    Q_DECLARE_TR_FUNCTIONS(PrognosisLabel)
};

QString prognosisLine(const Prognosed& prognosis, bool isDated) {
    if (!prognosis) {
        return translated(prognosis.error());
    }
    const QString pattern = isDated ? PrognosisLabel::tr("Prognosis for %1, %2 months after %4: %3.")
                                    : PrognosisLabel::tr("Prognosis for %1 in %2 months: %3.");
    const QString line =
        pattern.arg(titleOf(prognosis->measure), QString::number(projectedMonths), expectedAreaText(*prognosis));
    return isDated ? line.arg(dateText(prognosis->start.date)) : line;
}

QString lineFromHistory(Session& session) {
    const HistoryLoader& loader = HistoryLoader::of(session);
    const HistoryLoader::Shared history = loader.history();
    if (!history) {
        return loader.whyNone();
    }
    const EyeHistory* eye = history->find(session.visit()->eye);
    return eye != nullptr ? (QStringList{prognosisLine(eye->prognosis, true)} + warningsOn(*eye, {})).join(u' ')
                          : prognosisLine(prognosisOfNothing(), false);
}

} // namespace

QLabel* prognosisLabel(Session& session) {
    QLabel* label = plainLabel({}, "answer", "projection");
    using Inputs = std::tuple<std::shared_ptr<const OctLesions>, std::shared_ptr<const FafAnalysis>, bool>;
    HistoryLoader::of(session).follow(label, [&session, label, shown = std::make_shared<std::optional<Inputs>>()] {
        if (session.visit() == nullptr || !standsAlone(*session.visit())) {
            shown->reset();
            label->setText(lineFromHistory(session));
            return;
        }
        const Analysis& analysis = *session.analysis();
        const Inputs inputs{analysis.measurements().shared(), analysis.fafAnalysis().shared(),
                            analysis.areLinesApproved()};
        if (std::exchange(*shown, inputs) != inputs) {
            label->clear();
            session.jobs().start(
                lanes::prognosis, PrognosisLabel::tr("Working out the prognosis…"),
                [analysis, store = *session.store()](const Progress&) {
                    return lonePrognosisOf(analysis, populationOf(store));
                },
                [label](const Prognosed& prognosis) { label->setText(prognosisLine(prognosis, false)); });
        }
    });
    return label;
}

} // namespace retinacast

#include "patients/FindingsBar.h"

#include "archive/Confirmations.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "state/Actions.h"
#include "state/Surveyor.h"

#include <QCoreApplication>
#include <QMenu>

namespace retinacast {
namespace {

class FindingsBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindingsBar)

public:
    FindingsBar(Navigator& navigator, QMenu* menu, QWidget* window)
        : m_navigator(navigator), m_text(plainLabel({}, "caution", "findingsText")),
          m_toFellow(addCommand(menu, "moveToFellowEye", tr("Move to the Ot&her Eye"), {}, [this] { moveToFellow(); })),
          m_confirm(addCommand(menu, "confirmEye", tr("It &Belongs to This Eye"), {}, [this] { confirm(true); })),
          m_takeBack(
              addCommand(menu, "unconfirmEye", tr("Ta&ke Back That It Belongs"), {}, [this] { confirm(false); })),
          m_move(buttonFor(actionOf(*window, "moveVisit"))), m_scale(buttonFor(actionOf(*window, "giveScale"))) {
        setObjectName("findings");
        m_toFellow->setIconText(tr("Move to the other eye"));
        m_confirm->setIconText(tr("It belongs to this eye"));
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(8, 2, 8, 2);
        layout->addWidget(m_text, 1);
        for (QWidget* button : {m_toFellowButton, m_move, m_scale, m_confirmButton}) {
            layout->addWidget(button);
        }
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        connect(&session(), &Session::opened, this, [this] {
            m_known = {};
            hide();
            present();
            ask();
        });
        connect(&session(), &Session::archiveChanged, this, [this] { ask(); });
        hide();
        present();
    }

private:
    struct Known {
        SurveyedVisit visit;
        std::vector<SeriesKey> confirmed;
    };

    Session& session() const { return m_navigator.session(); }

    void ask() {
        if (!session().isVisitInArchive()) {
            return;
        }
        const auto work = [archive = *session().archive(), visit = *session().visit()] {
            Known known{withFindings(archive, {visit}).front(), {}};
            std::ranges::copy_if(confirmedSeriesOf(archive, visit.patientKey), std::back_inserter(known.confirmed),
                                 [&](SeriesKey series) { return visit.find(series) != nullptr; });
            return known;
        };
        session().query(this, work, [this, open = session().presentVisit()](Known known) {
            if (!open.expired()) {
                const bool isFirstAnswer = std::exchange(m_known, std::move(known)).visit.record.key == VisitKey();
                present();
                // Later on, only grave news may move the views under the pointer.
                const auto isWorthIt = [&](const Finding& each) {
                    return isFirstAnswer || each.suspicion < Suspicion::DoubtfulRegions;
                };
                if (std::ranges::any_of(m_known.visit.findings, isWorthIt)) {
                    show();
                }
            }
        });
    }

    std::vector<SeriesKey> strays(std::optional<Suspicion> only = {}) const {
        std::vector<SeriesKey> series;
        for (const Finding& finding : m_known.visit.findings) {
            if (finding.series && finding.suspicion == only.value_or(finding.suspicion) &&
                !std::ranges::contains(m_known.confirmed, *finding.series)) {
                series.push_back(*finding.series);
            }
        }
        return series;
    }

    void present() {
        QStringList sentences;
        for (const Finding& finding : m_known.visit.findings) {
            if (!finding.series || !std::ranges::contains(m_known.confirmed, *finding.series)) {
                sentences << translated(finding.words);
            }
        }
        const QString text =
            m_known.visit.isCurrent ? sentences.join(u' ') : tr("Before the last change: %1").arg(sentences.join(u' '));
        const QString none = m_known.visit.isCurrent ? tr("The checks find nothing more.") : tr("Checking again…");
        m_text->setText(sentences.isEmpty() ? none : text);
        m_toFellow->setEnabled(!strays(Suspicion::FellowEye).empty());
        m_confirm->setEnabled(!strays().empty());
        m_takeBack->setEnabled(!m_known.confirmed.empty());
        m_toFellowButton->setVisible(m_toFellow->isEnabled());
        m_move->setVisible(m_confirm->isEnabled());
        m_scale->setVisible(std::ranges::any_of(m_known.visit.findings, [](const Finding& each) {
            return each.suspicion == Suspicion::Scale || each.suspicion == Suspicion::Unmatched ||
                   each.suspicion == Suspicion::Contested;
        }));
        m_confirmButton->setVisible(m_confirm->isEnabled());
    }

    void moveToFellow() {
        m_navigator.change(*session().visit(), [series = strays(Suspicion::FellowEye)](const Archive& archive,
                                                                                       const VisitRecord& seen) {
            const Place to{seen.patientKey, seen.eye == Eye::Right ? Eye::Left : Eye::Right, seen.date};
            const bool isAll = series.size() == (seen.scan && seen.faf ? 2 : 1);
            return isAll ? archive.move(seen, to) : archive.move(seen, series.at(0), to);
        });
    }

    void confirm(bool belongs) {
        m_navigator.change(*session().visit(), [belongs, series = belongs ? strays() : m_known.confirmed](
                                                   const Archive& archive, const VisitRecord& seen) {
            setConfirmed(archive, seen, series, belongs);
            return seen.key;
        });
    }

    Navigator& m_navigator;
    Known m_known;
    QLabel* m_text;
    QAction* m_toFellow;
    QAction* m_confirm;
    QAction* m_takeBack;
    QWidget* m_move;
    QWidget* m_scale;
    QWidget* m_toFellowButton = buttonFor(m_toFellow);
    QWidget* m_confirmButton = buttonFor(m_confirm);
};

} // namespace

QWidget* makeFindingsBar(Navigator& navigator, QMenu* menu, QWidget* window) {
    Surveyor::of(navigator.session());
    menu->addSeparator();
    return new FindingsBar(navigator, menu, window);
}

} // namespace retinacast

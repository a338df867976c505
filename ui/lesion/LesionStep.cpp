#include "lesion/LesionStep.h"

#include "kit/Controls.h"
#include "lesion/DoubtfulRegions.h"
#include "lesion/GradingBar.h"
#include "lesion/LesionPanel.h"
#include "lesion/PreviousView.h"
#include "views/BScanView.h"
#include "views/FafOverlays.h"
#include "views/FundusView.h"

#include <QSplitter>
#include <QStackedWidget>

namespace retinacast {

LesionStep::LesionStep(FafEditor& editor, WorkFiles& workFiles)
    : Step(editor.session(), "lesion", tr("Lesion")), m_editor(editor),
      m_faf(named(new FundusView(session(), FundusView::Picture::Faf), "gradedFaf")) {
    auto* bar = new GradingBar(editor, *m_faf, menu());
    QAction* grid = addSwitch(menu(), "fafGrid", tr("Show the &ETDRS Grid"), tr("D"), false, [this](bool on) {
        Display display = session().display();
        display.etdrsGrid = on;
        session().setDisplay(display);
    });
    m_flecks = addSwitch(menu(), "fafFlecks", tr("Show the &Flecks"), {}, false, [this](bool) {
        m_shownReading.reset();
        showGrades();
    });
    auto* fafs = new PreviousView(editor, m_faf, menu());
    menu()->addSeparator();
    QWidget* bscan = named(new BScanView(session(), {.shadedSlab = false}), "bscan");
    QSplitter* views = split(Qt::Horizontal, {{fafs, 60}, {bscan, 40}});
    connect(fafs, &PreviousView::pairShown, views,
            [views](bool shown) { views->setOrientation(shown ? Qt::Vertical : Qt::Horizontal); });
    views->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QLabel* waiting = plainLabel({}, "note", "lesionWaiting");
    waiting->setAlignment(Qt::AlignCenter);
    auto* screens = new QStackedWidget;
    QWidget* unscaled = named(new FundusView(session(), FundusView::Picture::Faf), "unscaledFaf");
    unscaled->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    screens->addWidget(box(QBoxLayout::TopToBottom, {waiting, unscaled}, 0, 4));
    screens->addWidget(box(QBoxLayout::TopToBottom, {bar, views, bar->hint()}, 0, 4));

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(screens, 1);
    layout->addWidget(sidePanel(new LesionPanel(editor, workFiles, menu())));
    setFocusProxy(m_faf);
    leadThroughDoubtfulRegions(this, editor, *m_faf, menu());
    follow(session(), this, [=, this] {
        waiting->setText(m_editor.whyNotReady());
        unscaled->setVisible(session().analysis() != nullptr && session().analysis()->faf() &&
                             m_editor.faf() == nullptr);
        screens->setCurrentIndex(m_editor.faf() != nullptr && m_editor.faf()->lesion().isDecided() ? 1 : 0);
        bscan->setVisible(session().scan() != nullptr);
        grid->setChecked(session().display().etdrsGrid);
        showGrades();
    });
}

Step::Status LesionStep::status() const {
    const FafAnalysis* faf = m_editor.faf();
    if (faf == nullptr || !faf->lesion().isDecided()) {
        return {};
    }
    if (!faf->grades()) {
        return {State::NeedsReview, tr("not graded")};
    }
    return faf->areGradesApproved() ? Status{State::Done} : Status{State::NeedsReview, tr("to approve")};
}

void LesionStep::showGrades() {
    const FafAnalysis* faf = m_editor.faf();
    const std::shared_ptr<const Grades> grades = m_editor.canGrade() ? faf->grades().shared() : nullptr;
    if (std::exchange(m_shown, grades).lock() != grades || !grades) {
        m_faf->setRaster("grades", grades ? tintOf(*grades) : Raster());
        m_faf->setDrawing("grades", grades ? outlinesOfGrades(*grades) : Drawing());
    }
    const std::shared_ptr<const FafReading> reading = faf != nullptr ? faf->reading().shared() : nullptr;
    if (std::exchange(m_shownReading, reading).lock() != reading || !reading) {
        m_faf->setDrawing("findings", reading ? findingsOf(*reading) : Drawing());
        m_faf->setDrawing("flecks", reading && m_flecks->isChecked() ? flecksOf(*reading) : Drawing());
    }
    if (const std::vector<Runs> doubts = faf != nullptr ? faf->undecidedRegions() : std::vector<Runs>();
        std::exchange(m_shownDoubts, doubts) != doubts) {
        m_faf->setDrawing("in doubt", doubts.empty() ? Drawing() : doubtsOf(*faf, doubts));
    }
    Drawing blocks;
    if (faf != nullptr) {
        std::ranges::transform(faf->lesion().marks.blockingLines, std::back_inserter(blocks.lines), blockingLineOf);
    }
    m_faf->setDrawing("lines that block", std::move(blocks));
    m_faf->setDrawing("anatomy", faf != nullptr ? foveaOf(*faf) : Drawing());
}

} // namespace retinacast

#include "lesion/PreviousView.h"

#include "kit/Controls.h"
#include "registration/MatchDialog.h"
#include "views/FafOverlays.h"
#include "views/Pictures.h"
#include "views/SessionView.h"
#include "wording/Colours.h"
#include "wording/Wording.h"

#include <QMenu>
#include <QSettings>

namespace retinacast {
namespace {

const QString previousShownKey = QStringLiteral("view/previousVisit");

} // namespace

PreviousView::PreviousView(FafEditor& editor, ImageView* present, QMenu* menu)
    : m_editor(editor), m_loader(new PreviousLoader(editor, this)), m_present(present),
      m_previous(named(new ImageView, "previousFaf", tr("The previous visit's FAF"))),
      m_note(plainLabel({}, "", "growthSince")) {
    addCommands(menu);
    m_note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_row = box(QBoxLayout::LeftToRight, {buttonFor(m_show), buttonFor(m_carry), buttonFor(m_register), m_note}, 0, 4);
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(4);
    pictures->addWidget(m_previous, 1);
    pictures->addWidget(present, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(pictures, 1);
    layout->addWidget(m_row);
    m_previous->hide();
    m_row->hide();
    connect(present, &ImageView::framingChanged, m_previous, &ImageView::setFraming);
    connect(m_previous, &ImageView::framingChanged, present, &ImageView::setFraming);
    follow(editor.session(), this, [this] { refresh(); });
    connect(m_loader, &PreviousLoader::changed, this, &PreviousView::refresh);
    connect(&editor.session(), &Session::opened, this, [this] { // a hidden view keeps no other patient
        m_shown.reset();
        showVisit();
        showGrowth();
        m_note->clear();
    });
}

void PreviousView::addCommands(QMenu* menu) {
    menu->addSeparator();
    m_show = addSwitch(menu, "showPrevious", tr("Show the Previous Visit"), tr("P"),
                       QSettings().value(previousShownKey, true).toBool(), [this](bool on) {
                           QSettings().setValue(previousShownKey, on);
                           refresh();
                       });
    m_carry = addCommand(menu, "carryForward", tr("Carry Its Outline Forward"), tr("C"),
                         [this] { m_loader->carryForward(); });
    m_register = addCommand(menu, "registerToPrevious", tr("Register to It by Hand…"), {}, [this] {
        Session& session = m_editor.session();
        if (const std::vector<VisitRecord> earlier = m_loader->earlierVisits(); !earlier.empty()) {
            const VisitRecord& previous = m_loader->visit() ? m_loader->visit()->record : earlier.front();
            MatchDialog::openFor(session, *session.visit()->faf, *previous.faf, this);
        }
    });
    m_show->setIconText(tr("Previous visit"));
    m_carry->setIconText(tr("Carry forward"));
    m_register->setIconText(tr("Landmarks…"));
}

void PreviousView::refresh() {
    const bool exists = !m_loader->earlierVisits().empty();
    const bool isShown = exists && m_show->isChecked();
    if (isShown && isVisible()) {
        m_loader->keepUp();
    }
    for (QAction* action : {m_show, m_carry, m_register}) {
        action->setEnabled(exists);
    }
    if (std::exchange(m_exists, exists) != exists) { // only then, since a maximised view hides them too
        m_row->setVisible(exists);
    }
    if (std::exchange(m_isShown, isShown) != isShown) {
        m_previous->setVisible(isShown);
        Q_EMIT pairShown(isShown);
    }
    m_previous->setOverlaysVisible(m_editor.session().display().overlays);
    const std::shared_ptr<const PreviousVisit> wanted = isShown ? m_loader->visit() : nullptr;
    if (std::exchange(m_shown, wanted) != wanted || !wanted) {
        m_shownGrades.reset();
        showVisit();
    }
    showGrowth();
    m_note->setText(m_shown && !m_shown->placed ? translated(m_shown->placed.error()) : m_growth);
}

void PreviousView::showVisit() {
    const QSignalBlocker quiet(m_previous); // or a new picture would undo the present one's zoom
    Captions captions;
    Drawing ghost;
    const bool isPlaced = m_shown && m_shown->placed;
    if (m_shown) {
        const VisitRecord& record = m_shown->record;
        m_previous->setPicture(imageOf(m_shown->picture), m_editor.faf()->picture().pixelSize);
        m_previous->setScaleSource(m_editor.faf()->fundus().scaleSource);
        m_previous->setFraming(m_present->framing());
        captions.title = tr("Previous visit · %1 · DDAF %2")
                             .arg(dateText(*record.date),
                                  areaText(m_shown->ddaf.number, m_shown->ddaf.lowerBound, m_shown->estimated));
        captions.edges = fundusMarks(record.eye);
        if (!isPlaced) {
            captions.notice = tr("Not registered to this visit");
        } else if (!record.approvals.contains(Part::Lesion)) {
            captions.notice = tr("Its outline is not approved.");
        }
    } else {
        m_previous->setPicture({}, std::nullopt);
        captions.placeholder =
            m_loader->problem().isEmpty() ? PreviousLoader::tr("Reading the previous visit…") : m_loader->problem();
    }
    if (isPlaced) {
        ghost.lines = linesAround(atLeast(m_shown->outline.graded, Grade::Ddaf), {{}, QColor(255, 255, 255, 200), 1});
    }
    m_previous->setCaptions(captions);
    m_previous->setDrawing("grades", isPlaced ? outlinesOfGrades(m_shown->outline.graded) : Drawing());
    m_present->setDrawing("previous outline", std::move(ghost));
}

void PreviousView::showGrowth() {
    const FafAnalysis* faf = m_editor.faf();
    const std::shared_ptr<const Grades> grades = m_shown && m_shown->placed ? faf->grades().shared() : nullptr;
    if (!grades) {
        m_shownGrades.reset();
        m_present->setRaster("growth", {});
        m_present->setDrawing("held back", {});
        m_growth.clear();
    } else if (std::exchange(m_shownGrades, grades).lock() != grades) {
        const ChangeSince change = changeSince(*m_shown, *faf);
        const bool estimated = faf->fundus().scaleSource == ScaleSource::Nominal;
        m_present->setRaster("growth", {imageOf(change.gained, colours::ddaf), {}, 0.4, false});
        m_growth = tr("DDAF since then: %1 gained (filled), %2 lost.")
                       .arg(areaText(change.gainedMm2, false, estimated), areaText(change.lostMm2, false, estimated));
        Drawing heldBack;
        if (change.heldBackMm2 >= smallestLesionMm2) {
            heldBack.lines = linesAround(change.heldBack,
                                         {.points = {}, .colour = colours::ddaf, .style = Qt::DotLine, .edged = true});
            m_growth +=
                u' ' + tr("Left out as last time: %1 (dotted).").arg(areaText(change.heldBackMm2, false, estimated));
        }
        m_present->setDrawing("held back", std::move(heldBack));
    }
}

} // namespace retinacast

#include "registration/RegistrationStep.h"

#include "kit/Controls.h"
#include "registration/LandmarkDesk.h"
#include "state/Doubts.h"
#include "steps/Approval.h"
#include "steps/WorkFiles.h"
#include "views/EtdrsGrid.h"
#include "views/FundusView.h"
#include "wording/FafWording.h"

namespace retinacast {
namespace {

LandmarkView::Labels labelsOfSide(const FafEditor& editor, Side side) {
    const bool isFaf = side == &Landmark::moving;
    LandmarkView::Labels labels;
    labels.name = isFaf ? LandmarkView::tr("The FAF with its landmarks")
                        : LandmarkView::tr("The scan's picture with its landmarks");
    labels.overlays = editor.session().display().overlays;
    labels.captions.placeholder = editor.whyNotReady();
    if (!editor.canRegister()) {
        return labels;
    }
    const Analysis& analysis = *editor.session().analysis();
    const Target& target = *editor.faf()->target();
    if (isFaf) {
        labels.scale = analysis.faf()->scaleSource;
        labels.captions = captionsOfFaf(analysis);
    } else {
        const Scan& scan = analysis.scan();
        const bool isMap = target.kind == Target::Kind::RasterMap;
        labels.scale = isMap || !scan.localizer ? scan.scaleSource : scan.localizer->scaleSource;
        labels.captions.title =
            isMap ? LandmarkView::tr("OCT, mean from ELM to Bruch's membrane") : LandmarkView::tr("OCT localizer");
        labels.captions.edges = fundusMarks(scan.acquisition.eye);
    }
    if (editor.session().display().etdrsGrid) {
        EtdrsGrid grid = isFaf ? etdrsGridOfFaf(analysis) : etdrsGridOfScan(analysis, target.toFrame.inverse());
        labels.grid = std::move(grid.drawing);
        labels.captions.notice = (labels.captions.notice + '\n' + grid.notice).trimmed();
    }
    return labels;
}

} // namespace

RegistrationStep::RegistrationStep(FafEditor& editor, WorkFiles& workFiles)
    : Step(editor.session(), "registration", tr("Registration")), m_fafEditor(editor), m_pair(editor), m_editor(m_pair),
      m_desk(new LandmarkDesk(m_editor, menu())) {
    menu()->addSeparator();
    m_desk->addButtons(makeButtons(workFiles));
    (new QHBoxLayout(this))->addWidget(m_desk);
    setFocusProxy(m_desk);
    follow(session(), this, [this, &editor] {
        m_desk->display(labelsOfSide(editor, &Landmark::fixed), labelsOfSide(editor, &Landmark::moving),
                        editor.canRegister() ? registrationText(*editor.faf()) : QString());
    });
    connect(&Doubts::of(session()), &Doubts::wanted, this, [this](Part part) {
        if (part == Part::Registration) {
            m_editor.select(Doubts::of(session()).outlier());
            m_desk->showSelected();
        }
    });
}

Step::Status RegistrationStep::status() const {
    const FafAnalysis* faf = m_fafEditor.faf();
    if (faf == nullptr || !faf->registration()) {
        return {};
    }
    if (faf->isRegistrationApproved()) {
        return {State::Done};
    }
    return {State::NeedsReview, faf->registration()->ok() ? tr("to approve") : tr("failed")};
}

QWidget* RegistrationStep::makeButtons(WorkFiles& workFiles) {
    FafEditor& editor = m_fafEditor;
    QAction* approve = addSwitch(menu(), "approveRegistration", tr("&Approve the Registration"), tr("Y"), false,
                                 [this](bool on) { setApproved(on); });
    QAction* again =
        addCommand(menu(), "registerAgain", tr("&Register Again"), {}, [&editor] { editor.registerAgain(); });
    QAction* save =
        addCommand(menu(), "saveLandmarks", tr("Sa&ve Landmarks…"), {}, [&workFiles] { workFiles.saveLandmarks(); });
    QAction* load =
        addCommand(menu(), "loadLandmarks", tr("&Load Landmarks…"), {}, [&workFiles] { workFiles.loadLandmarks(); });
    again->setIconText(tr("Register again"));
    save->setIconText(tr("Save…"));
    load->setIconText(tr("Load…"));
    m_desk->enableWhile([this] { return m_editor.isRegistered(); }, approve);
    m_desk->enableWhile([&editor] { return editor.faf() != nullptr; }, again);
    m_desk->enableWhile([this] { return !m_editor.landmarks().empty(); }, save);
    m_desk->enableWhile([&editor] { return editor.canRegister(); }, load);
    connect(&session(), &Session::changed, approve, [&editor, approve] {
        showApproval(approve, editor.faf() != nullptr && editor.faf()->isRegistrationApproved());
    });
    return box(QBoxLayout::TopToBottom,
               {approvalButton(approve), flow({buttonFor(again), buttonFor(save), buttonFor(load)})});
}

void RegistrationStep::setApproved(bool approved) {
    if (m_editor.isRegistered() && approved != m_fafEditor.faf()->isRegistrationApproved()) {
        m_fafEditor.commitRegistration(approved ? LandmarkEditor::tr("approve the registration")
                                                : LandmarkEditor::tr("withdraw the approval"),
                                       m_fafEditor.faf()->withRegistrationApproved(approved));
    }
}

} // namespace retinacast

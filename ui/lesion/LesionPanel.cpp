#include "lesion/LesionPanel.h"

#include "kit/FormDialog.h"
#include "steps/Approval.h"
#include "steps/WorkFiles.h"
#include "wording/FafWording.h"
#include "wording/Wording.h"
#include "workflow/FafResults.h"

#include <QHeaderView>
#include <QMenu>
#include <QSpinBox>
#include <QTreeWidget>

namespace retinacast {

LesionPanel::LesionPanel(FafEditor& editor, WorkFiles& workFiles, QMenu* menu)
    : m_editor(editor), m_state(plainLabel({}, "heading", "gradingState")), m_labels(plainLabel()),
      m_values(plainLabel({}, "", "lesionFigures")), m_caveat(plainLabel({}, "note", "lesionCaveat")),
      m_fields(named(new QTreeWidget, "etdrsTable", tr("Areas by ETDRS field"))) {
    m_labels->setWordWrap(false);
    m_values->setWordWrap(false);
    m_values->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_fields->setHeaderLabels({tr("ETDRS, mm²"), tr("DDAF"), tr("QDAF"), tr("Seen")});
    m_fields->headerItem()->setToolTip(3, tr("How much of the field the picture shows"));
    m_fields->header()->setStretchLastSection(false);
    m_fields->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_fields->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_fields->setRootIsDecorated(false);
    m_fields->setSelectionMode(QAbstractItemView::NoSelection);
    m_fields->setMinimumHeight(4 * fontMetrics().height());
    m_fields->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_state);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_labels, m_values}));
    layout->addWidget(m_caveat);
    layout->addWidget(m_fields, 1);
    layout->addWidget(makeThresholds());
    layout->addWidget(makeButtons(workFiles, menu));
    follow(editor.session(), this, [this] { refresh(); });
}

QWidget* LesionPanel::makeThresholds() {
    const auto make = [this](const QString& name, const QString& prefix, const QString& meaning) {
        auto* percent = named(new QSpinBox, name, meaning);
        percent->setToolTip(meaning);
        percent->setRange(0, 100);
        percent->setSingleStep(5);
        percent->setPrefix(prefix);
        percent->setSuffix(tr(" %"));
        percent->setSpecialValueText(prefix + tr("any"));
        percent->setKeyboardTracking(false);
        connect(percent, &QSpinBox::valueChanged, this, [this] {
            if (m_shownVisit.expired() || !m_editor.canGrade()) { // Qt takes what was half typed when the box is hidden
                return;
            }
            const DarknessThresholds protocol{m_ddaf->value() / 100.0,
                                              std::min(m_ddaf->value(), m_qdaf->value()) / 100.0};
            m_editor.commitGrades(tr("change the least darkness"), m_editor.faf()->withProtocol(protocol),
                                  FafEditor::Merging::Thresholds);
        });
        return percent;
    };
    m_ddaf = make("ddafThreshold", tr("DDAF "), tr("The least darkness of DDAF; the vessels or the disc are 100 %"));
    m_qdaf = make("qdafThreshold", tr("QDAF "), tr("The least darkness of QDAF; healthy retina is 0 %"));
    return box(QBoxLayout::TopToBottom,
               {plainLabel(tr("Least darkness of a region, at all visits of this eye:"), "note"),
                box(QBoxLayout::LeftToRight, {m_ddaf, m_qdaf}, 0, 3)},
               0, 2);
}

QWidget* LesionPanel::makeButtons(WorkFiles& workFiles, QMenu* menu) {
    m_approve = addSwitch(menu, "approveLesion", tr("&Approve the Lesion"), tr("Y"), false, [this](bool on) {
        m_editor.commitGrades(on ? tr("approve the lesion") : tr("withdraw the approval"),
                              m_editor.faf()->withGradesApproved(on));
    });
    QAction* save = addCommand(menu, "saveMask", tr("&Save Mask…"), {}, [&workFiles] { workFiles.saveGrades(); });
    QAction* load = addCommand(menu, "loadMask", tr("&Load Mask…"), {}, [&workFiles] { workFiles.loadGrades(); });
    save->setIconText(tr("Save…"));
    load->setIconText(tr("Load…"));
    QAction* propose = addCommand(menu, "proposeAgain", tr("&Propose Again"), {}, [this] {
        const auto replace = [this] {
            m_editor.commitGrades(tr("propose the lesion"), m_editor.faf()->proposedAgain());
        };
        if (!m_editor.faf()->areGradesApproved()) {
            replace();
            return;
        }
        auto* question = new FormDialog("proposeDialog", tr("Propose again"), tr("Replace It"), window());
        question->addText(tr("This outline is approved. A new proposal takes its place and needs approval. The archive "
                             "keeps the approved one under Visit > Earlier Versions of the Work."));
        connect(&m_editor.session(), &Session::opened, question, &QDialog::reject);
        question->ask({}, replace);
    });
    propose->setIconText(tr("Propose again"));
    m_byHand = addCommand(menu, "outlineByHand", tr("Outline by &Hand"), {}, [this] {
        const Map& grey = m_editor.faf()->picture().grey;
        m_editor.commitGrades(tr("outline by hand"),
                              m_editor.faf()->withGrades(Grades(grey.rows(), grey.columns()), Author::Person));
    });
    m_byHand->setIconText(tr("Outline by hand"));
    m_byHandButton = buttonFor(m_byHand);
    m_needingGrades << m_approve << save;
    m_needingReading << propose << load;
    return box(QBoxLayout::TopToBottom, {flow({buttonFor(propose), buttonFor(save), buttonFor(load)}), m_byHandButton,
                                         approvalButton(m_approve)});
}

void LesionPanel::refresh() {
    const FafAnalysis* faf = m_editor.faf();
    for (QAction* action : m_needingGrades) {
        action->setEnabled(m_editor.canGrade());
    }
    for (QAction* action : m_needingReading) {
        action->setEnabled(m_editor.canPropose());
    }
    m_byHand->setEnabled(m_editor.canPropose() && !m_editor.canGrade());
    m_byHandButton->setVisible(m_byHand->isEnabled());
    showApproval(m_approve, faf != nullptr && faf->areGradesApproved());
    const DarknessThresholds protocol = faf != nullptr ? faf->context().protocol : DarknessThresholds();
    const bool isNewVisit = std::exchange(m_shownVisit, m_editor.session().presentVisit()).expired();
    const VisitRecord* visit = m_editor.session().visit();
    const bool belongsToAnEye = visit == nullptr || visit->eye != Eye::Unknown;
    for (const auto& [percent, darkness] : {std::pair(m_ddaf, protocol.ddaf), {m_qdaf, protocol.qdaf}}) {
        const QSignalBlocker quiet(percent);
        percent->setEnabled(m_editor.canGrade() && belongsToAnEye && (percent == m_ddaf || !protocol.areOff()));
        if (const int value = qRound(100 * darkness);
            isNewVisit || value != percent->value()) { // or what is being typed is lost
            percent->setValue(value);
        }
    }
    const QString state = faf != nullptr ? gradingText(*faf) : QString();
    const bool isAtDesk = !m_approve->isVisible(); // where a reading is signed, and never approved
    m_state->setText(isAtDesk && m_editor.canGrade() ? tr("Your reading") : state);
    showFigures();
    showFields();
}

void LesionPanel::showFigures() {
    QStringList labels;
    QStringList values;
    QStringList caveats;
    if (m_editor.canPropose()) {
        for (const Message& caveat : lesionCaveatsOf(*m_editor.faf())) {
            caveats << translated(caveat);
        }
    }
    if (m_editor.canGrade()) {
        const FafAnalysis& faf = *m_editor.faf();
        for (const auto& [label, value] : figuresOf(faf)) {
            labels << label;
            values << value;
        }
        if (!faf.measurements()->fovea) {
            caveats << tr("The fovea was not found, so there are no ETDRS fields. Place it with F.");
        } else if (faf.foveaSource() == FoveaSource::Person) {
            caveats << tr("The fovea was placed by hand.");
        } else if (faf.foveaSource() == FoveaSource::ScanOfOtherVisit) {
            caveats << tr("The fovea is carried over from the scan of another visit.");
        } else if (faf.foveaSource() == FoveaSource::Scan && !faf.isRegistrationApproved()) {
            caveats << tr("The fovea and the fields rest on a registration that is not approved.");
        }
        if (faf.measurements()->daf.lowerBound) {
            caveats << tr("≥ marks a lower bound: the lesion reaches the edge of what can be judged.");
        }
        if (faf.fundus().scaleSource == ScaleSource::Nominal) {
            caveats << tr("The scale is nominal, so all figures are estimates.");
        }
    }
    m_labels->setText(labels.join('\n'));
    m_values->setText(values.join('\n'));
    setTextOrHide(m_caveat, caveats.join(' '));
}

void LesionPanel::showFields() {
    m_fields->clear();
    const FafMeasurements* measured = m_editor.canGrade() ? m_editor.faf()->measurements().get() : nullptr;
    if (measured == nullptr || !measured->fieldCoverage) {
        return;
    }
    const std::array names{tr("Centre"),         tr("Inner superior"), tr("Inner nasal"),
                           tr("Inner inferior"), tr("Inner temporal"), tr("Outer superior"),
                           tr("Outer nasal"),    tr("Outer inferior"), tr("Outer temporal")};
    for (std::size_t field = 0; field < names.size(); ++field) {
        auto* item =
            new QTreeWidgetItem(m_fields, {names[field], locale().toString((*measured->ddaf.fieldsMm2)[field], 'f', 2),
                                           locale().toString((*measured->qdaf.fieldsMm2)[field], 'f', 2),
                                           tr("%L1 %").arg(qRound(100 * (*measured->fieldCoverage)[field]))});
        for (const int column : {1, 2, 3}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace retinacast

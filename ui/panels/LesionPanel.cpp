#include "panels/LesionPanel.h"

#include "panels/Approval.h"
#include "report/FafWording.h"
#include "shell/Exporter.h"

#include <QHeaderView>
#include <QMenu>
#include <QSpinBox>
#include <QTreeWidget>

namespace retinacast {

LesionPanel::LesionPanel(FafEditor& editor, Exporter& exporter, QMenu* menu)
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
    layout->addWidget(makeThresholds(menu));
    layout->addWidget(makeButtons(exporter, menu));
    // A threshold that was typed and never applied must not pass for the next visit's.
    connect(&editor.session(), &Session::opened, this, [this] { m_shownThresholds.reset(); });
    follow(editor.session(), this, [this] { refresh(); });
}

QWidget* LesionPanel::makeThresholds(QMenu* menu) {
    const auto make = [this](const QString& name, const QString& prefix, const QString& meaning) {
        auto* percent = named(new QSpinBox, name, meaning);
        percent->setToolTip(meaning);
        percent->setRange(10, 100);
        percent->setPrefix(prefix);
        percent->setSuffix(tr(" %"));
        percent->setKeyboardTracking(false);
        connect(percent, &QSpinBox::valueChanged, this, [this] {
            // Work by hand, or approved, is replaced only on request.
            const FafAnalysis* faf = m_editor.faf();
            if (faf != nullptr && faf->gradeSource() == GradeSource::Proposed && !faf->areGradesApproved()) {
                propose();
            }
        });
        return percent;
    };
    m_ddaf = make("ddafThreshold", tr("DDAF "), tr("The least darkness of DDAF; the vessels or the disc are 100 %"));
    m_qdaf = make("qdafThreshold", tr("QDAF "), tr("The least darkness of QDAF; healthy retina is 0 %"));
    m_actions << addCommand(menu, "proposeAgain", tr("&Propose Again"), {}, [this] { propose(); });
    m_actions.back()->setIconText(tr("Propose again"));
    return box(QBoxLayout::TopToBottom,
               {plainLabel(tr("Propose what is at least this dark:"), "note"),
                box(QBoxLayout::LeftToRight, {m_ddaf, m_qdaf}, 0, 3)},
               0, 2);
}

QWidget* LesionPanel::makeButtons(Exporter& exporter, QMenu* menu) {
    m_approve = addSwitch(menu, "approveLesion", tr("&Approve the Lesion"), tr("Y"), false, [this](bool on) {
        m_editor.commitGrades(on ? tr("approve the lesion") : tr("withdraw the approval"),
                              m_editor.faf()->withGradesApproved(on));
    });
    QAction* save = addCommand(menu, "saveMask", tr("&Save Mask…"), {}, [&exporter] { exporter.saveGrades(); });
    QAction* load = addCommand(menu, "loadMask", tr("&Load Mask…"), {}, [&exporter] { exporter.loadGrades(); });
    save->setIconText(tr("Save…"));
    load->setIconText(tr("Load…"));
    QWidget* row = flow({buttonFor(m_actions.front()), buttonFor(save), buttonFor(load)});
    m_actions << m_approve << save << load;
    return box(QBoxLayout::TopToBottom, {row, approvalButton(m_approve)});
}

void LesionPanel::propose() {
    m_editor.propose({m_ddaf->value() / 100.0, std::min(m_ddaf->value(), m_qdaf->value()) / 100.0});
}

void LesionPanel::refresh() {
    const FafAnalysis* faf = m_editor.faf();
    for (QAction* action : m_actions) {
        action->setEnabled(m_editor.canGrade());
    }
    m_approve->setEnabled(m_editor.canGrade() && !m_editor.isProposing());
    showApproval(m_approve, faf != nullptr && faf->areGradesApproved());
    const DarknessThresholds thresholds = faf != nullptr ? faf->thresholds() : DarknessThresholds();
    const bool differ = std::exchange(m_shownThresholds, thresholds) != thresholds;
    for (const auto& [percent, darkness] : {std::pair(m_ddaf, thresholds.ddaf), {m_qdaf, thresholds.qdaf}}) {
        const QSignalBlocker quiet(percent);
        percent->setEnabled(faf != nullptr && faf->grades());
        if (differ) {
            percent->setValue(qRound(100 * darkness));
        }
    }
    m_state->setText(faf != nullptr ? gradingText(*faf) : QString());
    showFigures();
    showFields();
}

void LesionPanel::showFigures() {
    QStringList labels;
    QStringList values;
    QStringList caveats;
    if (m_editor.canGrade()) {
        const FafAnalysis& faf = *m_editor.faf();
        for (const auto& [label, value] : figuresOf(faf)) {
            labels << label;
            values << value;
        }
        if (!faf.toEnFace()) {
            caveats << tr("The fovea and the ETDRS fields need a registration.");
        } else if (!faf.fovea()) {
            caveats << tr("The fovea and the ETDRS fields need the fovea to be placed in the Layers step.");
        } else if (!faf.isRegistrationApproved()) {
            caveats << tr("The fovea and the fields rest on a registration that is not approved.");
        }
        if (faf.measurements()->daf.lowerBound) {
            caveats << tr("≥ marks a lower bound: the lesion reaches the picture's edge.");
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

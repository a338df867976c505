#include "layers/ReviewPanel.h"

#include "kit/Controls.h"
#include "layers/Doubt.h"

#include <QListWidget>
#include <QMenu>
#include <QSpinBox>

namespace retinacast {

ReviewPanel::ReviewPanel(LineEditor& editor, QMenu* menu)
    : m_editor(editor), m_list(named(new QListWidget, "doubtfulBScans", tr("B-scans to review"))),
      m_summary(plainLabel({}, "note", "reviewSummary")),
      m_next(addCommand(menu, "nextDoubtful", tr("&Next Doubtful B-scan"), tr("N"),
                        [&editor] { editor.goToNextDoubtful(); })),
      m_accept(addCommand(menu, "accept", tr("&Accept This B-scan and Go On"), tr("Y"),
                          [&editor] {
                              editor.accept();
                              editor.goToNextDoubtful();
                          })),
      m_ungradable(addSwitch(menu, "ungradable", tr("This B-scan Is &Ungradable"), tr("U"), false,
                             [&editor](bool on) { editor.setUngradable(on); })) {
    m_next->setAutoRepeat(false); // a key that is held down must not pass B-scans unseen
    m_accept->setAutoRepeat(false);
    m_next->setIconText(tr("Next"));
    m_accept->setIconText(tr("Accept"));
    m_ungradable->setIconText(tr("Ungradable"));
    m_list->setMinimumHeight(4 * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(m_list, &QListWidget::currentItemChanged, this, [&session = editor.session()](QListWidgetItem* item) {
        if (item != nullptr) {
            session.setCursor({session.cursor().x, item->data(Qt::UserRole).toDouble()});
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("B-scans to review"), "heading"));
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addWidget(flow({buttonFor(m_next), buttonFor(m_accept), buttonFor(m_ungradable)}));
    layout->addWidget(makeCarryRow(menu));
    follow(editor.session(), this, [this] { refresh(); }, [this] { showCursor(); });
    connect(&editor.session().undoStack(), &QUndoStack::indexChanged, this,
            [this] { m_carry->setEnabled(m_editor.canCarry()); });
}

QWidget* ReviewPanel::makeCarryRow(QMenu* menu) {
    auto* reach = named(new QSpinBox, "carryReach", tr("B-scans to carry to, on each side"));
    reach->setToolTip(reach->accessibleName());
    reach->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    reach->setRange(1, 20);
    reach->setPrefix(tr("± "));
    m_carry = addCommand(menu, "carry", tr("&Carry the Last Correction to the Neighbours"), tr("C"),
                         [this, reach] { m_editor.carry(reach->value()); });
    m_carry->setIconText(tr("Carry to neighbours"));
    return flow({buttonFor(m_carry), reach});
}

void ReviewPanel::refresh() {
    const Analysis* analysis = m_editor.session().analysis();
    const auto lines = analysis != nullptr ? analysis->segmentation().shared() : nullptr;
    for (QAction* action : {m_next, m_accept, m_ungradable}) {
        action->setEnabled(lines != nullptr);
    }
    m_carry->setEnabled(m_editor.canCarry());
    if (lines && std::exchange(m_listed, lines).lock() == lines) {
        return;
    }
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    if (!lines) {
        m_summary->setText(tr("There are no lines yet."));
        return;
    }
    const auto add = [this](int bscan, const QString& text) {
        (new QListWidgetItem(text, m_list))->setData(Qt::UserRole, bscan);
    };
    for (const auto& [bscan, doubt] : rankByDoubt(*lines)) {
        add(bscan, tr("B-scan %L1: %L2 % doubtful").arg(bscan + 1).arg(qCeil(100 * doubt)));
    }
    m_summary->setText(m_list->count() == 0 ? tr("None is doubtful.") : tr("Worst first. Doubtful lines are dotted."));
    for (int bscan = 0; const bool ungradable : lines->ungradable) {
        if (ungradable) {
            add(bscan, tr("B-scan %L1: ungradable").arg(bscan + 1));
        }
        ++bscan;
    }
}

void ReviewPanel::showCursor() {
    const Session& session = m_editor.session();
    m_ungradable->setChecked(session.segmentation() != nullptr &&
                             session.segmentation()->ungradable[static_cast<std::size_t>(session.bscan())]);
    const QSignalBlocker quiet(m_list);
    int row = m_list->count() - 1;
    while (row >= 0 && m_list->item(row)->data(Qt::UserRole).toInt() != session.bscan()) {
        --row;
    }
    m_list->setCurrentRow(row);
}

} // namespace retinacast

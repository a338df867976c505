#include "progression/VisitComparison.h"

#include "kit/Controls.h"
#include "progression/BScanSeries.h"
#include "progression/PaintedView.h"
#include "report/TrendTables.h"
#include "views/Pictures.h"
#include "views/SessionView.h"
#include "wording/Colours.h"
#include "wording/Wording.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QTreeWidget>

namespace retinacast {
namespace {

constexpr std::chrono::milliseconds flickerInterval{500};

QVariant dataOf(VisitKey key) {
    return static_cast<qlonglong>(key);
}

} // namespace

VisitComparison::VisitComparison(Session& session)
    : m_session(session), m_eye(named(new QComboBox, "comparedEye", tr("Eye"))),
      m_choices{named(new QComboBox, "firstVisit", tr("First visit")),
                named(new QComboBox, "secondVisit", tr("Second visit"))},
      m_views{paintedView("firstPicture", tr("The first visit's picture")),
              paintedView("secondPicture", tr("The second visit's picture"))},
      m_table(named(new QTreeWidget, "visitsTable", tr("The eye's visits"))),
      m_pictures(
          split(Qt::Vertical, {{box(QBoxLayout::LeftToRight, {m_views[0], m_views[1]}), 68},
                               {box(QBoxLayout::TopToBottom, {m_table, plainLabel(cellLegend(), "note")}), 32}})),
      m_bscans(new BScanSeries(session)) {
    m_flicker.setObjectName("flickerTimer");
    m_table->setRootIsDecorated(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QComboBox* choice : {m_eye, m_choices[0], m_choices[1]}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(choice, &QComboBox::currentIndexChanged, this,
                choice == m_eye ? &VisitComparison::listVisits : &VisitComparison::prepare);
    }
    linkFraming({m_views[0], m_views[1]});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_eye, m_choices[0], m_choices[1], nullptr}));
    layout->addWidget(m_pictures, 1);
    layout->addWidget(m_bscans, 1);
    m_bscans->hide();
    setFocusProxy(m_bscans);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (const int index = row != nullptr ? m_choices[1]->findData(row->data(0, Qt::UserRole)) : -1; index >= 0) {
            m_choices[1]->setCurrentIndex(index);
        }
    });
    connect(m_table, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        Q_EMIT m_session.visitWanted(VisitKey{row->data(0, Qt::UserRole).toLongLong()});
    });
    connect(&m_flicker, &QTimer::timeout, this, [this] {
        m_secondsTurn = !m_secondsTurn;
        showPictures();
    });
}

void VisitComparison::display(HistoryLoader::Shared history, Measure measure) {
    m_history = std::move(history);
    m_measure = measure;
    if (m_history) {
        const QSignalBlocker quiet(m_eye);
        const bool isSamePatient = m_eye->property("patient") == static_cast<qlonglong>(m_history->patient.key);
        const QVariant wanted = isSamePatient ? m_eye->currentData() : static_cast<int>(m_session.visit()->eye);
        m_eye->setProperty("patient", static_cast<qlonglong>(m_history->patient.key));
        m_eye->clear();
        for (const EyeHistory& each : m_history->eyes) {
            m_eye->addItem(titleOf(each.eye), static_cast<int>(each.eye));
        }
        m_eye->setCurrentIndex(std::max(0, m_eye->findData(wanted)));
    }
    listVisits();
}

const EyeHistory* VisitComparison::eye() const {
    return m_history ? m_history->find(static_cast<Eye>(m_eye->currentData().toInt())) : nullptr;
}

const Trend& VisitComparison::listedTrend() const {
    return eye()->progression.trend(m_mode == Mode::BScans ? Measure::RpeLoss : m_measure);
}

void VisitComparison::listVisits() {
    if (const EyeHistory* shown = eye()) {
        for (QComboBox* choice : m_choices) {
            const QSignalBlocker quiet(choice);
            const QVariant before = choice->currentData();
            choice->clear();
            for (const TrendPoint& point : listedTrend().points) {
                choice->addItem(dateText(point.date), dataOf(shown->visits[point.visit].record.key));
            }
            const int kept = choice->findData(before);
            choice->setCurrentIndex(kept >= 0 ? kept : (choice == m_choices[0] ? 0 : choice->count() - 1));
        }
    }
    fillTable();
    prepare();
}

void VisitComparison::fillTable() {
    m_table->clear();
    if (eye() == nullptr) {
        return;
    }
    const Flow::Table table = visitsTable(*eye(), {});
    m_table->setHeaderLabels(table.header);
    for (std::size_t visit = 0; visit < table.rows.size(); ++visit) {
        auto* row = new QTreeWidgetItem(m_table, table.rows[visit]);
        row->setData(0, Qt::UserRole, dataOf(eye()->visits[visit].record.key));
        for (int column = 0; column < table.header.size(); ++column) {
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

VisitComparison::Shown VisitComparison::shownOf(const QComboBox& choice) const {
    Shown shown;
    if (eye() == nullptr || choice.currentIndex() < 0) {
        shown.captions.placeholder = tr("%1 was measured at no visit of this eye.").arg(titleOf(m_measure));
        return shown;
    }
    const Progression& progression = eye()->progression;
    const ViewKind kind = kindOf(m_measure);
    const TrendPoint& point = progression.trend(m_measure).points.at(static_cast<std::size_t>(choice.currentIndex()));
    const View& view = *progression.visits[point.visit].of(kind);
    const bool inFrame = point.compared.has_value();
    shown.image = imageOf(inFrame ? pictureInFrame(progression, kind, point.visit) : view.grey);
    shown.pixelSize = inFrame ? progression.frame(kind).pixelSize : view.pixelSize;
    shown.estimated = inFrame ? progression.frame(kind).estimated : view.estimated;
    shown.outline.lines = linesAround((inFrame ? point.outline : view.lesions.at(m_measure).mask).unpacked(),
                                      {.points = {}, .colour = colours::of(m_measure), .edged = true});
    shown.captions.title = QStringLiteral("%1 · %2 · %3 %4")
                               .arg(titleOf(eye()->eye), dateText(point.date), titleOf(m_measure),
                                    marked(areaText(point.own.number), marksOf(point)));
    shown.captions.edges = fundusMarks(eye()->eye);
    if (!inFrame) {
        shown.captions.notice = tr("Not registered to the other visits");
    }
    return shown;
}

void VisitComparison::prepare() {
    std::optional<std::array<std::size_t, 2>> scans;
    if (isVisible() && m_mode == Mode::BScans && eye() != nullptr && m_choices[0]->count() > 0) {
        const auto visitOf = [&](const QComboBox* choice) {
            return listedTrend().points.at(static_cast<std::size_t>(choice->currentIndex())).visit;
        };
        scans = {visitOf(m_choices[0]), visitOf(m_choices[1])};
    }
    m_bscans->display(m_history, eye() != nullptr ? eye()->eye : Eye::Unknown, scans);
    m_shown = isVisible() && m_mode != Mode::BScans ? std::array{shownOf(*m_choices[0]), shownOf(*m_choices[1])}
                                                    : std::array<Shown, 2>();
    showPictures();
}

void VisitComparison::showPictures() {
    m_views[1]->setVisible(m_mode != Mode::Flicker);
    for (std::size_t side = 0; side < m_views.size(); ++side) {
        const Shown& shown = m_shown[m_mode == Mode::Flicker && m_secondsTurn ? 1 : side];
        m_views[side]->setPicture(shown.image, shown.pixelSize);
        m_views[side]->setScaleSource(shown.estimated ? ScaleSource::Nominal : ScaleSource::Device);
        m_views[side]->setDrawing("outline", shown.outline);
        m_views[side]->setCaptions(shown.captions);
    }
}

void VisitComparison::setMode(Mode mode) {
    m_mode = mode;
    m_pictures->setVisible(mode != Mode::BScans);
    m_bscans->setVisible(mode == Mode::BScans);
    if (mode == Mode::Flicker && isVisible()) {
        m_flicker.start(flickerInterval);
    } else {
        m_flicker.stop();
    }
    listVisits();
}

void VisitComparison::step(int visits) {
    if (m_choices[1]->count() > 0) {
        m_choices[1]->setCurrentIndex(std::clamp(m_choices[1]->currentIndex() + visits, 0, m_choices[1]->count() - 1));
    }
}

void VisitComparison::showOtherEye() {
    m_eye->setCurrentIndex((m_eye->currentIndex() + 1) % std::max(1, m_eye->count()));
}

void VisitComparison::openSecondVisit() {
    if (eye() != nullptr && m_choices[1]->currentIndex() >= 0) {
        Q_EMIT m_session.visitWanted(VisitKey{m_choices[1]->currentData().toLongLong()});
    }
}

std::pair<const EyeHistory*, std::size_t> VisitComparison::secondVisit() const {
    if (eye() == nullptr || m_choices[1]->currentIndex() < 0) {
        return {};
    }
    return {eye(), listedTrend().points.at(static_cast<std::size_t>(m_choices[1]->currentIndex())).visit};
}

void VisitComparison::showEvent(QShowEvent*) {
    setMode(m_mode);
}

void VisitComparison::hideEvent(QHideEvent*) {
    m_flicker.stop();
}

} // namespace retinacast

#include "kit/Controls.h"
#include "state/LineEditor.h"
#include "trial/DeskParts.h"
#include "trial/TrialWords.h"
#include "views/EnFaceView.h"
#include "views/Pictures.h"
#include "wording/Colours.h"
#include "wording/Wording.h"

#include <QCheckBox>
#include <QComboBox>

namespace retinacast {
namespace {

class ReadingComparison : public QWidget {
public:
    ReadingComparison(DeskWork& work, FafEditor& editor, const QWidget& steps)
        : m_work(work), m_editor(editor), m_faf(steps.findChild<ImageView*>("gradedFaf")),
          m_map(steps.findChild<EnFaceView*>("enFace")),
          m_measure(named(new QComboBox, "comparedMeasure", DeskWork::tr("The measure whose outlines are drawn"))) {
        QList<QWidget*> row{m_measure};
        for (std::size_t index = 0; Seat& seat : m_seats) {
            seat.shown = named(new QCheckBox, "show" + seat.letter);
            seat.shown->setIcon(swatch(seat.colour));
            seat.take = new QAction(DeskWork::tr("Take %1").arg(seat.letter), this);
            seat.take->setObjectName("take" + seat.letter);
            connect(seat.shown, &QCheckBox::clicked, this, &ReadingComparison::draw);
            connect(seat.take, &QAction::triggered, this, [this, index] { take(index); });
            row << nullptr << seat.shown << buttonFor(seat.take);
            ++index;
        }
        (new QVBoxLayout(this))->addWidget(flow(row, 8));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        connect(m_measure, &QComboBox::currentIndexChanged, this, &ReadingComparison::draw);
        connect(m_map, &EnFaceView::refreshed, this, &ReadingComparison::draw);
        connect(&work, &DeskWork::changed, this, &ReadingComparison::refresh);
    }

private:
    struct Seat {
        QString letter;
        QColor colour;
        Qt::PenStyle style;
        QCheckBox* shown = nullptr;
        QAction* take = nullptr;
        std::map<Measure, Mask> outlines = {};
    };

    void refresh() {
        const OpenedTask* opened = m_work.sitting() != nullptr ? &m_work.sitting()->opened() : nullptr;
        if (std::exchange(m_opened, opened) == opened && opened != nullptr) {
            return;
        }
        const bool compares = opened != nullptr && opened->task.adjudicates;
        setVisible(compares);
        m_measure->clear();
        if (!compares) {
            return;
        }
        for (std::size_t index = 0; Seat& seat : m_seats) {
            const TrialReading& reading = opened->disputed.at(index++).first;
            seat.outlines = reading.outlines();
            seat.shown->setText(
                DeskWork::tr("%1: %2").arg(seat.letter, translated(figuresOf(reading))).replace('&', "&&"));
            seat.shown->setChecked(true);
            seat.take->setEnabled(!reading.values.empty());
        }
        for (const Measure measure : opened->measures) {
            m_measure->addItem(translated(factsOf(measure).title()));
        }
    }

    void draw() {
        const bool isFaf = m_opened != nullptr && m_opened->task.part == Part::Lesion;
        Drawing drawing;
        for (const Seat& seat : m_seats) {
            if (m_opened == nullptr || m_measure->currentIndex() < 0 || !seat.shown->isChecked()) {
                continue;
            }
            const auto found =
                seat.outlines.find(m_opened->measures.at(static_cast<std::size_t>(m_measure->currentIndex())));
            if (found != seat.outlines.end()) {
                const Polyline style{{}, seat.colour, 2, seat.style};
                drawing.lines.append_range(isFaf ? linesAround(found->second, style)
                                                 : m_map->outline(found->second, style));
            }
        }
        m_faf->setDrawing("trial", isFaf ? drawing : Drawing());
        m_map->setDrawing("trial", isFaf ? Drawing() : drawing);
    }

    void take(std::size_t index) {
        Session& session = m_work.session();
        const Analysis taken = m_work.sitting()->withDisputed(*session.analysis(), index);
        const QString title = DeskWork::tr("take reading %1").arg(m_seats.at(index).letter);
        if (m_opened->task.part == Part::Lesion) {
            m_editor.commitGrades(title, *taken.fafAnalysis());
        } else {
            LineEditor(session).commit({title, *taken.segmentation(), std::nullopt, taken.linesAuthor()});
        }
    }

    DeskWork& m_work;
    FafEditor& m_editor;
    ImageView* m_faf;
    EnFaceView* m_map;
    QComboBox* m_measure;
    const OpenedTask* m_opened = nullptr;
    std::array<Seat, 2> m_seats{Seat{"A", colours::sky, Qt::SolidLine}, Seat{"B", colours::outlier, Qt::DashLine}};
};

} // namespace

QWidget* makeComparison(DeskWork& work, FafEditor& editor, const QWidget& steps) {
    return new ReadingComparison(work, editor, steps);
}

} // namespace retinacast

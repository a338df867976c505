#include "shell/Bars.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "state/Actions.h"

#include <QProgressBar>
#include <QStatusBar>

namespace retinacast {
namespace {

constexpr int noteMilliseconds = 8000;
constexpr int mostWarningsShown = 3;

QString placeOf(const Session& session) {
    const Scan& scan = *session.scan();
    const Segmentation* lines = session.segmentation();
    if (lines == nullptr || !lines->fovea || scan.pattern != ScanPattern::Raster) {
        return {};
    }
    const Point offset = session.cursor() - *lines->fovea;
    const double rightMm = offset.x * scan.spacing.value().lateralUm / 1000;
    const double downMm = offset.y * scan.spacing->betweenUm / 1000;
    QString across = rightMm > 0 ? Session::tr("%L1 mm to the right") : Session::tr("%L1 mm to the left");
    if (const Eye eye = scan.acquisition.eye; eye != Eye::Unknown) {
        across = (rightMm > 0) == (eye == Eye::Right) ? Session::tr("%L1 mm nasal") : Session::tr("%L1 mm temporal");
    }
    const QString down = downMm > 0 ? Session::tr("%L1 mm inferior") : Session::tr("%L1 mm superior");
    const QString mark = scan.scaleSource == ScaleSource::Nominal ? QStringLiteral("≈ ") : QString();
    return Session::tr("From the fovea: %1, %2")
        .arg(mark + across.arg(std::abs(rightMm), 0, 'f', 2), mark + down.arg(std::abs(downMm), 0, 'f', 2));
}

QString readoutOf(const Session& session) {
    if (session.scan() == nullptr) {
        return {};
    }
    QStringList parts{Session::tr("B-scan %1, A-scan %2").arg(session.bscan() + 1).arg(session.cursor().x + 1),
                      placeOf(session)};
    parts.removeAll(QString());
    return parts.join(QStringLiteral("   ·   "));
}

} // namespace

QWidget* makeBanner(Session& session, QAction* dismiss) {
    QLabel* text = plainLabel({}, "", "bannerText");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* banner = named(box(QBoxLayout::LeftToRight, {text, buttonFor(dismiss)}, 8), "banner");
    banner->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    const auto setShown = [=](bool shown) {
        banner->setVisible(shown);
        dismiss->setEnabled(shown);
    };
    const auto hide = [setShown] { setShown(false); };
    hide();
    const auto show = [=](const QStringList& sentences) {
        QStringList shown = sentences.first(std::min<qsizetype>(sentences.size(), mostWarningsShown));
        if (const auto more = static_cast<int>(sentences.size() - shown.size()); more > 0) {
            shown << Session::tr("Point here to read %n more.", nullptr, more);
        }
        if (!shown.isEmpty()) {
            text->setText(shown.join('\n'));
            text->setToolTip(toolTipOf(sentences.join('\n')));
            setShown(true);
        }
    };
    QObject::connect(&session, &Session::warned, banner, show);
    QObject::connect(&session, &Session::failed, banner, [show](const QString& sentence) { show({sentence}); });
    QObject::connect(&session, &Session::alsoWarned, banner, [=](const QString& sentence) {
        text->setText(banner->isHidden() ? sentence : text->text() + '\n' + sentence);
        setShown(true);
    });
    QObject::connect(&session, &Session::opened, banner, hide);
    QObject::connect(dismiss, &QAction::triggered, banner, hide);
    QObject::connect(&session.saver(), &VisitSaver::recovered, banner, hide);
    return banner;
}

QStatusBar* makeStatusBar(Session& session, QAction* cancel) {
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    QLabel* readout = elidedLabel("note", "readout");
    readout->setIndent(6);
    bar->addWidget(readout, 1);
    QLabel* label = elidedLabel("", "jobLabel");
    auto* progress = named(new QProgressBar, "progress", Session::tr("Progress"));
    progress->setFixedSize(160, 10);
    progress->setTextVisible(false);
    QWidget* job = box(QBoxLayout::LeftToRight, {label, progress, buttonFor(cancel)});
    QSizePolicy steady = job->sizePolicy();
    steady.setRetainSizeWhenHidden(true); // or the views would jump under the pointer
    job->setSizePolicy(steady);
    bar->addPermanentWidget(job);

    const auto showJob = [=, &session] {
        job->setVisible(!session.jobs().isIdle());
        label->setText(session.jobs().label());
        progress->setValue(qRound(100 * session.jobs().fraction()));
    };
    follow(session, bar, showJob, [readout, &session] { readout->setText(readoutOf(session)); });
    QObject::connect(&session.jobs(), &Jobs::progressed, bar, showJob);
    QObject::connect(&session, &Session::noted, bar,
                     [bar](const QString& text) { bar->showMessage(text, noteMilliseconds); });
    QObject::connect(&session, &Session::opened, bar, &QStatusBar::clearMessage);
    QObject::connect(&session.undoStack(), &QUndoStack::indexChanged, bar, &QStatusBar::clearMessage);
    return bar;
}

} // namespace retinacast

#include "benchmarks/MadeVisits.h"
#include "support/Folders.h"
#include "ui/Driver.h"
#include "views/VtkWidget.h"

#include <QElapsedTimer>
#include <QTimer>
#include <benchmark/benchmark.h>
#include <vtkImageSlice.h>
#include <vtkImageSliceMapper.h>

#include <iostream>

// Each benchmark compares the window with a bare VTK redraw of the same views, in the same run. See
// docs/performance.md.
namespace retinacast::test {
namespace {

constexpr int rounds = 5;
constexpr int framesInARound = 12;

using Frame = std::function<void()>;

Analysis unanalysedVisit() {
    const SimulatedEye eye = drawStargardtEye(examplePatientSeed, Eye::Right);
    return Analysis(visitOf(eye, 0, usualRaster).scan).withFaf(photographFaf(eye, 0).fundus);
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Notes that a window is about to draw, which it finishes within the same event.
struct FrameWatch : QObject {
    bool shown = false;

    bool eventFilter(QObject*, QEvent* event) override {
        shown = shown || event->type() == QEvent::UpdateRequest;
        return false;
    }
};

/// From each action to the moment at which its frame is on the screen.
void timeFrames(QWidget& window, const Frame& action, std::vector<double>& milliseconds) {
    window.raise();
    QTest::qWait(50);
    FrameWatch watch;
    window.installEventFilter(&watch);
    for (int frame = 0; frame < framesInARound; ++frame) {
        QElapsedTimer clock;
        clock.start();
        watch.shown = false;
        action();
        while (!watch.shown) {
            QApplication::processEvents();
            if (clock.hasExpired(10'000)) {
                throw std::runtime_error("the action drew no frame");
            }
        }
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
}

void redrawCanvasesOf(const QWidget& window) {
    for (QVTKOpenGLNativeWidget* canvas : window.findChildren<QVTKOpenGLNativeWidget*>()) {
        if (canvas->isVisible()) {
            canvas->renderWindow()->Render();
        }
    }
}

/// A window of the same size with nothing in it but a plain VTK widget in the place of each large view. Each shows one
/// picture that is already a texture, without lines, text or other layers.
class BareWindow : public QWidget {
public:
    explicit BareWindow(const QWidget& original) {
        setGeometry(original.geometry());
        for (ImageView* view : original.findChildren<ImageView*>()) {
            if (view->isVisible() && view->findChild<QWidget*>("largeCanvas", Qt::FindDirectChildrenOnly) != nullptr) {
                addCanvas(*view)->setGeometry({view->mapTo(&original, QPoint()), view->size()});
            }
        }
        show();
        if (!QTest::qWaitForWindowExposed(this)) {
            throw std::runtime_error("the window did not appear");
        }
    }

    void timeRedraws(std::vector<double>& milliseconds) {
        timeFrames(*this, [this] { redrawCanvasesOf(*this); }, milliseconds);
    }

private:
    QWidget* addCanvas(ImageView& view) {
        const Point last{view.pictureSize().width() - 0.5, view.pictureSize().height() - 0.5};
        const QRect covered = QRectF(view.toWidget({-0.5, -0.5}), view.toWidget(last)).toRect() & view.rect();
        vtkNew<vtkImageData> pixels;
        copyInto(*pixels, view.snapshot().scaled(view.size()).copy(covered));
        vtkNew<vtkImageSliceMapper> mapper;
        mapper->SetInputData(pixels);
        vtkNew<vtkImageSlice> slice;
        slice->SetMapper(mapper);
        vtkNew<vtkRenderer> renderer;
        renderer->UseOITOff();
        renderer->AddViewProp(slice);
        renderer->GetActiveCamera()->ParallelProjectionOn();
        renderer->ResetCamera();
        renderer->GetActiveCamera()->SetParallelScale(view.height() / 2.0);
        auto* canvas = new QVTKOpenGLNativeWidget(this);
        canvas->renderWindow()->SetMultiSamples(0);
        canvas->renderWindow()->AddRenderer(renderer);
        return canvas;
    }
};

class Bench : public Driver {
public:
    /// The first time that a step is shown, with a finished visit. These must run before the others.
    void stallOfFirstSight(benchmark::State& state, const QString& step) {
        if (session().analysis() == nullptr) {
            const StoredVisit visit = filed(Archive::inMemory(), m_finished, session().models());
            timeStall(state, [&] { openNow(visit); });
        } else {
            timeStall(state, [&] { choose(step); });
        }
    }

    void stallOfFirst3D(benchmark::State& state) {
        if (session().analysis() == nullptr) {
            open(m_finished);
        }
        choose("featuresStep");
        const double stall = longestStallMs([this] { choose("inThreeD"); });
        report(state, stall, redrawMsIn3D());
        choose("ofSlab");
    }

    /// Goes through every step once, so that each view has its OpenGL context and its shaders.
    Bench& warmedUp() {
        if (!std::exchange(m_isWarm, true)) {
            open(m_finished);
            for (const char* step : {"featuresStep", "registrationStep", "lesionStep", "forecastStep", "layersStep"}) {
                choose(step);
            }
        }
        return *this;
    }

    void stepBScans(benchmark::State& state, const QString& step) {
        choose(step);
        compare(state, wheelUpAndDown());
    }

    void stepBScansIn3D(benchmark::State& state) {
        choose("featuresStep");
        choose("inThreeD");
        std::vector<double> own;
        const double redraw = redrawMsIn3D();
        timeFrames(window(), wheelUpAndDown(), own);
        report(state, median(own), redraw);
        choose("ofSlab");
    }

    void dragLandmark(benchmark::State& state, const QString& check) {
        choose("registrationStep");
        choose(check);
        ImageView& faf = view("movingView");
        const Point start = faf.drawing("landmarks").markers.front().at;
        press(faf, start);
        compare(state, [&, moves = 0]() mutable { moveTo(faf, start + Point{2, 1} * (4 + moves++ % 10)); });
        faf.cancelGesture();
        release(faf, start);
        choose("checkOff");
    }

    void stallOfOpening(benchmark::State& state) {
        choose("layersStep");
        const StoredVisit visit = filed(Archive::inMemory(), m_unanalysed, session().models());
        timeStall(state, [&] { openNow(visit); });
    }

    void stallOfForecast(benchmark::State& state) {
        open(m_finished.withStaleForecasts());
        choose("forecastStep");
        timeStall(state, [this] { session().runForecast(); });
    }

    void stallOfEntry(benchmark::State& state, const QString& step, const QString& entry) {
        open(m_finished);
        choose(step);
        timeStall(state, [&] { choose(entry); });
    }

private:
    /// Here the bare redraw is that of the window's own scenes, with nothing changed.
    double redrawMsIn3D() {
        std::vector<double> redraws;
        timeFrames(window(), [this] { redrawCanvasesOf(window()); }, redraws);
        return median(redraws);
    }

    Frame wheelUpAndDown() {
        return [this, turns = 0]() mutable { turnWheel(view("bscan"), {50, 50}, turns++ % 12 < 6 ? 1 : -1); };
    }

    void open(const Analysis& analysis) {
        openNow(filed(Archive::inMemory(), analysis, session().models()));
        settle();
    }

    static void report(benchmark::State& state, double milliseconds, double bareMilliseconds) {
        for (auto once : state) {
            benchmark::DoNotOptimize(once);
            state.SetIterationTime(milliseconds / 1000);
        }
        state.counters["bare_ms"] = bareMilliseconds;
        state.counters["ratio"] = milliseconds / bareMilliseconds;
    }

    /// They take turns, so that a busy moment falls on both.
    void compare(benchmark::State& state, const Frame& action) {
        BareWindow bare(window());
        std::vector<double> own;
        std::vector<double> redraws;
        for (int round = 0; round < rounds; ++round) {
            bare.timeRedraws(redraws);
            timeFrames(window(), action, own);
        }
        report(state, median(own), median(redraws));
    }

    /// The longest time for which a timer that is due every millisecond has to wait, until the work is done and shown.
    double longestStallMs(const Frame& begin) {
        QTest::qWait(200);
        QElapsedTimer sinceBeat;
        qint64 longest = 0;
        QTimer heart;
        heart.setTimerType(Qt::PreciseTimer);
        heart.callOnTimeout([&] {
            longest = std::max(longest, sinceBeat.nsecsElapsed());
            sinceBeat.start();
        });
        heart.start(1);
        sinceBeat.start();
        begin();
        settle();
        QEventLoop afterwards;
        QTimer::singleShot(200, &afterwards, &QEventLoop::quit);
        afterwards.exec();
        return static_cast<double>(longest) / 1e6;
    }

    void timeStall(benchmark::State& state, const Frame& begin) {
        const double stall = longestStallMs(begin);
        if (BareWindow bare(window()); bare.findChild<QOpenGLWidget*>() != nullptr) {
            m_stallRedraws.clear();
            bare.timeRedraws(m_stallRedraws);
        }
        report(state, stall, median(m_stallRedraws));
    }

    Analysis m_unanalysed = unanalysedVisit();
    Analysis m_finished = m_unanalysed.completed(session().models());
    std::vector<double> m_stallRedraws; ///< a step without a large view keeps those of the one before
    bool m_isWarm = false;
};

} // namespace
} // namespace retinacast::test

int main(int argc, char** argv) try {
    using namespace retinacast;
    using test::Bench;
    prepareOpenGl();
    const test::ScratchFolder settings;
    const QApplication application(argc, argv);
    test::prepareApplication(settings.path());
    benchmark::Initialize(&argc, argv);
    if (!hasUsableOpenGl()) {
        throw std::runtime_error("this display has no OpenGL 3.2, so there is no VTK redraw to compare with");
    }
    std::optional<Bench> bench; // not made when a filter leaves nothing to run
    const auto add = [&bench](const std::string& name, auto run, auto... arguments) {
        benchmark::RegisterBenchmark("Window/" + name,
                                     [=, &bench, ... given = std::move(arguments)](benchmark::State& state) {
                                         Bench& made = bench ? *bench : bench.emplace();
                                         std::invoke(run, name.starts_with("First") ? made : made.warmedUp(), state,
                                                     given...);
                                     })
            ->Iterations(1)
            ->UseManualTime();
    };
    for (const char* step : {"layers", "features", "registration", "lesion", "forecast", "progression", "report"}) {
        add(std::string("FirstSight/") + step, &Bench::stallOfFirstSight, QString(step) + "Step");
    }
    add("FirstSight/3D", &Bench::stallOfFirst3D);
    add("StepBScan/Layers", &Bench::stepBScans, "layersStep");
    add("StepBScan/Features", &Bench::stepBScans, "featuresStep");
    add("StepBScan/3D", &Bench::stepBScansIn3D);
    add("StepBScan/Lesion", &Bench::stepBScans, "lesionStep");
    add("StepBScan/Forecast", &Bench::stepBScans, "forecastStep");
    add("DragLandmark/Plain", &Bench::dragLandmark, "checkOff");
    add("DragLandmark/Blend", &Bench::dragLandmark, "checkBlend");
    add("Stall/LayersAndFaf", &Bench::stallOfOpening);
    add("Stall/Forecast", &Bench::stallOfForecast);
    add("Stall/Correction", &Bench::stallOfEntry, "layersStep", "nudgeUp");
    add("Stall/Registration", &Bench::stallOfEntry, "registrationStep", "registerAgain");
    add("Stall/Lesion", &Bench::stallOfEntry, "lesionStep", "proposeAgain");
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

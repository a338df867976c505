#include "shell/ViewMenu.h"

#include "base/WholeFile.h"
#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Icons.h"
#include "kit/Theme.h"
#include "shell/LanguageMenu.h"
#include "state/Session.h"
#include "views/Canvas.h"
#include "views/ImageView.h"

#include <QActionGroup>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>

#include <ostream>

namespace retinacast {
namespace {

constexpr double contrastStep = 16;

QAction* withIcon(const char* name, QAction* action) {
    action->setIcon(icon(QString::fromLatin1(name)));
    action->setIconVisibleInMenu(!action->isCheckable()); // where it would hide the tick
    return action;
}

/// A picture that leaves the window loses the header that says so.
QImage markedAsSimulated(const QImage& view, const QString& words, const QFontMetrics& metrics) {
    const QSizeF size = view.deviceIndependentSize();
    const QRectF foot(0, size.height(), size.width(), metrics.height() + 4);
    QImage marked = view.copy(0, 0, view.width(), view.height() + qRound(foot.height() * view.devicePixelRatio()));
    QPainter painter(&marked);
    painter.fillRect(foot, canvasCaution);
    painter.setPen(canvasBackground);
    painter.drawText(foot, Qt::AlignCenter, words);
    painter.end();
    return marked;
}

class ViewMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)

public:
    ViewMenu(QMenu* menu, Session& session, QWidget* window)
        : QObject(menu), m_menu(menu), m_session(session), m_window(window) {
        addCursorEntries();
        menu->addSeparator();
        addFramingEntries();
        menu->addSeparator();
        addDisplayEntries();
        menu->addSeparator();
        addCaliperEntries();
        addPictureEntries();
        m_needAView = menu->actions();
        menu->addSeparator();
        addThemeEntries(menu->addMenu(tr("Th&eme")));
        addLanguageMenu(menu, window);
        window->installEventFilter(this);
        showState();
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == AbstractView::stateChanged) {
            showState();
        } else if (event->type() == AbstractView::menuWanted) {
            m_menu->popup(QCursor::pos());
        }
        return false;
    }

private:
    template <class View>
    QList<View*> visible() const {
        QList<View*> views = m_window->findChildren<View*>();
        views.removeIf([](const View* view) { return !view->isVisible() || !view->isEnabled(); });
        return views;
    }

    AbstractView* currentView() const {
        const QList<AbstractView*> views = visible<AbstractView>();
        const auto best = std::ranges::max_element(views, {}, [this](const AbstractView* view) {
            return std::tuple(view->isMaximised(), view == m_window->focusWidget(), view->width() * view->height());
        });
        return best != views.end() ? *best : nullptr;
    }

    template <class View = AbstractView>
    std::function<void()> inCurrentView(std::function<void(View&)> act) const {
        return [this, act = std::move(act)] {
            if (auto* view = qobject_cast<View*>(currentView())) {
                act(*view);
            }
        };
    }

    void showState() {
        const QList<AbstractView*> views = visible<AbstractView>();
        for (QAction* entry : m_needAView) {
            entry->setEnabled(!views.isEmpty());
        }
        m_maximise->setChecked(std::ranges::any_of(views, &AbstractView::isMaximised));
        if (m_caliper->isChecked() && !m_arming) {
            setMeasuring(std::ranges::all_of(visible<ImageView>(), &ImageView::isMeasuring));
        }
    }

    void setMeasuring(bool measuring) {
        const QScopedValueRollback arming(m_arming, true);
        const QList<ImageView*> views = visible<ImageView>();
        m_caliper->setChecked(measuring && !views.isEmpty());
        for (ImageView* view : views) {
            view->setMeasuring(measuring);
        }
    }

    void addCursorEntries() {
        const auto step = [this](double bscans) {
            return [=, this] { m_session.setCursor(m_session.cursor() + Point{0, bscans}); };
        };
        addCommand(m_menu, "previousBScan", tr("&Previous B-scan"), tr("PgUp"), step(-1));
        addCommand(m_menu, "nextBScan", tr("&Next B-scan"), tr("PgDown"), step(1));
        withIcon("fovea", addCommand(m_menu, "goToFovea", tr("Go to the Fo&vea"), tr("G"), [this] {
                     if (const Segmentation* lines = m_session.segmentation(); lines != nullptr && lines->fovea) {
                         m_session.setCursor(*lines->fovea);
                     }
                 }));
    }

    void addFramingEntries() {
        const auto zoom = [this](double factor) {
            return inCurrentView<AbstractView>([factor](AbstractView& view) { view.zoomBy(factor); });
        };
        withIcon("zoom-in", addCommand(m_menu, "zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn, zoom(1.5)));
        withIcon("zoom-out", addCommand(m_menu, "zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut, zoom(1 / 1.5)));
        withIcon("fit", addCommand(m_menu, "fit", tr("&Fit All Views"), tr("Ctrl+0"), [this] {
                     std::ranges::for_each(m_window->findChildren<AbstractView*>(), &AbstractView::fit);
                 }));
        m_maximise = addSwitch(m_menu, "maximise", tr("Ma&ximise the View"), tr("X"), false, [this](bool on) {
            inCurrentView<AbstractView>([on](AbstractView& view) { view.setMaximised(on); })();
        });
        withIcon("maximise", m_maximise);

        QMenu* contrast = m_menu->addMenu(tr("&Window and Level"));
        const auto change = [this](double window, double level) {
            return inCurrentView<ImageView>([=](ImageView& view) {
                view.setContrast(view.contrast().changedBy(window * contrastStep, level * contrastStep / 2));
            });
        };
        addCommand(contrast, "brighter", tr("&Brighter"), tr("Ctrl+Shift+Up"), change(0, -1));
        addCommand(contrast, "darker", tr("&Darker"), tr("Ctrl+Shift+Down"), change(0, 1));
        addCommand(contrast, "moreContrast", tr("&More Contrast"), tr("Ctrl+Shift+Left"), change(-1, 0));
        addCommand(contrast, "lessContrast", tr("&Less Contrast"), tr("Ctrl+Shift+Right"), change(1, 0));
    }

    QAction* addDisplaySwitch(const QString& name, const QString& text, const QKeySequence& shortcut,
                              bool Display::* option) {
        const auto set = [this, option](bool on) {
            Display display = m_session.display();
            display.*option = on;
            m_session.setDisplay(display);
        };
        const QString key = "view/" + name;
        const bool remembered = option != &Display::overlays; // nobody should start without seeing the lines
        if (remembered) {
            set(QSettings().value(key, m_session.display().*option).toBool());
        }
        QAction* action = addSwitch(m_menu, name, text, shortcut, m_session.display().*option, set);
        connect(&m_session, &Session::changed, action,
                [this, action, option] { action->setChecked(m_session.display().*option); });
        if (remembered) {
            connect(action, &QAction::toggled, action, [key](bool on) { QSettings().setValue(key, on); });
        }
        return action;
    }

    void addDisplayEntries() {
        withIcon("overlays", addDisplaySwitch("overlays", tr("Show &Lines and Overlays"), tr("H"), &Display::overlays));
        withIcon("grid", addDisplaySwitch("etdrsGrid", tr("Show the ETDRS &Grid"), tr("Ctrl+G"), &Display::etdrsGrid));
        withIcon("slab", addDisplaySwitch("shadedSlab", tr("S&hade the Slab in B-scans"), {}, &Display::shadedSlab));
        withIcon("proportions", addDisplaySwitch("trueProportions", tr("B-scans in &True Proportions"), tr("T"),
                                                 &Display::trueProportions));
    }

    void addCaliperEntries() {
        m_caliper = addSwitch(m_menu, "caliper", tr("&Measure a Distance"), tr("M"), false, [this](bool on) {
            setMeasuring(on);
            if (on) {
                inCurrentView<AbstractView>([](AbstractView& view) { view.setFocus(); })();
                Q_EMIT m_session.noted(tr("Drag in any picture to measure, or use the arrows and Space. Ctrl keeps a "
                                          "drag level or upright."));
            }
        });
        withIcon("caliper", m_caliper);
        addCommand(m_menu, "clearCalipers", tr("&Remove the Measurements"), tr("Shift+M"),
                   [this] { std::ranges::for_each(m_window->findChildren<ImageView*>(), &ImageView::clearCalipers); });
    }

    QImage pictureOf(AbstractView& view) const {
        const bool simulated = m_session.analysis() != nullptr && m_session.analysis()->acquisition().simulated;
        return simulated ? markedAsSimulated(view.snapshot(), tr("Simulated eye"), view.fontMetrics())
                         : view.snapshot();
    }

    void save(const QImage& picture, const std::filesystem::path& file) {
        m_session.attempt([&] {
            QBuffer png;
            picture.save(&png, "PNG");
            streamWhole(file, [&](std::ostream& out) { out.write(png.data().constData(), png.data().size()); });
            Q_EMIT m_session.noted(tr("The view was saved."));
        });
    }

    void addPictureEntries() {
        const auto copy = [this](AbstractView& view) {
            QApplication::clipboard()->setImage(pictureOf(view));
            Q_EMIT m_session.noted(tr("The view was copied."));
        };
        const auto chooseFile = [this](AbstractView& view) {
            chooseToWrite(
                m_window, tr("Save the View"), tr("PNG pictures (*.png)"), "view.png",
                [this, picture = pictureOf(view)](const std::filesystem::path& file) { save(picture, file); });
        };
        withIcon("copy", addCommand(m_menu, "copyView", tr("&Copy the View"), tr("Ctrl+Shift+C"),
                                    inCurrentView<AbstractView>(copy)));
        withIcon("save", addCommand(m_menu, "saveView", tr("&Save the View…"), tr("Ctrl+Shift+S"),
                                    inCurrentView<AbstractView>(chooseFile)));
    }

    void addThemeEntries(QMenu* menu) {
        auto* group = new QActionGroup(this);
        for (const auto& [theme, name, text] :
             {std::tuple(Theme::Dark, "darkTheme", tr("&Dark")), {Theme::Light, "lightTheme", tr("&Light")}}) {
            group->addAction(addSwitch(menu, name, text, {}, theme == rememberedTheme(), [theme](bool) {
                rememberTheme(theme);
                applyTheme(theme);
            }));
        }
    }

    QMenu* m_menu;
    Session& m_session;
    QWidget* m_window;
    QList<QAction*> m_needAView;
    QAction* m_maximise = nullptr;
    QAction* m_caliper = nullptr;
    bool m_arming = false;
};

} // namespace

void fillViewMenu(QMenu* menu, Session& session, QWidget* window) {
    new ViewMenu(menu, session, window);
}

QWidget* makeViewTools(const QMenu* viewMenu) {
    QList<QWidget*> buttons;
    for (QAction* entry : viewMenu->actions()) {
        if (!entry->icon().isNull()) {
            QToolButton* button = buttonFor(entry);
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            button->setIconSize({18, 18});
            buttons << button;
        }
    }
    QWidget* tools = named(box(QBoxLayout::TopToBottom, buttons << nullptr, 0, 3), "viewTools");
    tools->layout()->setContentsMargins(6, 9, 0, 0);
    return tools;
}

} // namespace retinacast

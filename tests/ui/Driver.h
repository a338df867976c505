#pragma once

#include "shell/MainWindow.h"
#include "ui/Pointer.h"

#include <QMessageBox>

#include <stdexcept>

namespace retinacast::test {

/// Sets up what the program's main does, and keeps settings, the default archive and file dialogs inside the test.
void prepareApplication(const std::filesystem::path& settingsFolder);

/// A window, worked as a user would: by the names of its controls, with mouse and key events.
class Driver {
public:
    explicit Driver(ModelChoice models = {});

    MainWindow& window() { return m_window; }
    Session& session() { return m_window.session(); }

    /// The visible control of this name, in the window or its dialogs; null when there is none.
    template <class Widget = QWidget>
    Widget* shown(const QString& name, const QWidget* within = nullptr) const {
        const auto named = (within != nullptr ? within : &m_window)->findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
        return visible == named.end() ? nullptr : *visible;
    }

    /// The same, but it throws when there is none.
    template <class Widget = QWidget>
    Widget& the(const QString& name, const QWidget* within = nullptr) const {
        Widget* widget = shown<Widget>(name, within);
        return widget != nullptr ? *widget : throw std::runtime_error("nothing is shown as " + name.toStdString());
    }

    ImageView& view(const QString& name) const { return the<ImageView>(name); }

    /// Of a label; empty when it is hidden.
    std::string text(const QString& name) const;

    /// What the status bar says went well.
    std::string note() const;

    /// The labels and values beside "OD" or "OS" in the Progression step.
    std::string figuresOf(const QString& eye) const;

    void clickOn(const QString& name) const;
    void choose(const QString& menuEntry) const;

    /// The same with the mouse, by way of the menu bar.
    void pickFromMenu(const QString& menuEntry) const;

    void type(const QKeySequence& keys);
    void typeInto(const QString& name, const QString& text) const;
    void select(const QString& list, const QString& entry, const QWidget* within = nullptr) const;
    void drop(const std::vector<std::filesystem::path>& paths);

    /// Types a path into the file dialog that is open, and confirms it.
    void answerFileDialog(const std::filesystem::path& path) const;

    void answerFolderDialog(const std::filesystem::path& path) const;

    void answerUnsavedQuestion(QMessageBox::StandardButton button);

    void openExample();
    void openArchive(const std::optional<std::filesystem::path>& folder = {});

    /// At once, as if it had just been loaded.
    void openNow(const StoredVisit& visit);
    void noticeChanges();

    /// Goes through the steps whose work an approval covers, with their doubts.
    void lookAtEachPart();

    /// Goes through all that is doubtful in this part, whose step must be shown.
    void lookAtDoubts(Part part);

    /// Waits until no job and no save is left.
    void settle();
    void waitForHistory();
    void waitForReportPreview() const;

    /// Ends all work, so that the archive's folder can go.
    void stopWork();

private:
    MainWindow m_window;
};

/// Handles what has happened, with the database's answers.
void catchUp();

/// Adds an analysis to an archive, with all its results.
StoredVisit filed(const Archive& archive, const Analysis& analysis, const Models& models);

/// Runs the event loop until `holds`, which is asked at first and after each signal. Throws after two minutes.
void waitUntil(const std::function<bool()>& holds, const QObject* sender, const char* signal);

} // namespace retinacast::test

#include "kit/FileDialogs.h"

#include <QFileDialog>

namespace retinacast {
namespace {

// Kept on the window and never on disk, since a folder's name often names a patient.
constexpr const char* lastFolder = "lastFolder";

/// As it goes, a QFileDialog writes its folder and the recent ones to settings that all Qt programs share.
class ForgetfulDialog : public QFileDialog {
public:
    using QFileDialog::QFileDialog;
    ~ForgetfulDialog() override {
        setDirectory(QDir::homePath());
        setHistory({});
    }
};

QFileDialog* makeDialog(QWidget* window, const QString& title, const QString& filter,
                        std::function<void(const Paths&)> chosen) {
    auto* dialog = new ForgetfulDialog(window, title, window->property(lastFolder).toString(), filter);
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, window, [window, dialog, chosen = std::move(chosen)] {
        Paths paths;
        for (const QString& file : dialog->selectedFiles()) {
            paths.push_back(pathOf(file));
            window->setProperty(lastFolder, QFileInfo(file).absolutePath());
        }
        if (!paths.empty()) {
            chosen(paths);
        }
    });
    return dialog;
}

} // namespace

void chooseToRead(QWidget* window, const QString& title, Choosing what, const QString& filter,
                  std::function<void(const Paths&)> chosen) {
    constexpr std::array modes{QFileDialog::ExistingFile, QFileDialog::ExistingFiles, QFileDialog::Directory};
    QFileDialog* dialog = makeDialog(window, title, filter, std::move(chosen));
    dialog->setFileMode(modes.at(std::to_underlying(what)));
    dialog->open();
}

void chooseToWrite(QWidget* window, const QString& title, const QString& filter, const QString& suggestedName,
                   std::function<void(const std::filesystem::path&)> chosen) {
    QFileDialog* dialog =
        makeDialog(window, title, filter, [chosen = std::move(chosen)](const Paths& paths) { chosen(paths.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

std::filesystem::path pathOf(const QString& text) {
    return QFileInfo(text).filesystemFilePath();
}

} // namespace retinacast

#pragma once

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace retinacast {

/// A question with a few fields. It can be confirmed only while its check finds nothing, and deletes itself once
/// closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& name, const QString& title, const QString& confirmText, QWidget* parent);

    void addText(const QString& text, const char* role = "", const QString& name = {});
    void addField(const QString& label, QWidget* field);
    void addField(QWidget* field);

    /// A field for one line of text. Typing in it rechecks the form.
    QLineEdit* addLine(const QString& name, const QString& label, const QString& text = {});

    void setCancelText(const QString& text);

    /// Shows the dialog. `problem` says what is missing or wrong, and is asked again by `recheck`.
    void ask(std::function<QString()> problem, std::function<void()> confirmed);
    void recheck();

private:
    QFormLayout* m_form;
    QLabel* m_advice;
    QPushButton* m_confirm = nullptr;
    QPushButton* m_cancel = nullptr;
    std::function<QString()> m_problem;
};

/// It never becomes a dialog's default button, which Return presses.
QPushButton* pushButton(const QString& name, const QString& text, std::function<void()> run);

/// Says something that must not be missed. `details` are listed below it.
void tell(QWidget* window, const QString& title, const QString& text, const QStringList& details = {});

} // namespace retinacast

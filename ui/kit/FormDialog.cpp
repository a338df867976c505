#include "kit/FormDialog.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace retinacast {
namespace {

constexpr int widthInLines = 40;

} // namespace

FormDialog::FormDialog(const QString& name, const QString& title, const QString& confirmText, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_advice(plainLabel({}, "caution", "advice")) {
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_cancel = named(buttons->button(QDialogButtonBox::Cancel), "decline");
    m_confirm = named(buttons->addButton(confirmText, QDialogButtonBox::AcceptRole), "confirm");
    m_confirm->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->setVerticalSpacing(10);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_advice);
    m_advice->setMinimumWidth(1);
}

void FormDialog::addText(const QString& text, const char* role, const QString& name) {
    QLabel* label = plainLabel(text, role, name);
    label->setMinimumWidth(1); // or one long word could make the dialog wider than the screen
    m_form->addRow(label);
}

void FormDialog::addField(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    m_form->addRow(label, field);
}

void FormDialog::addField(QWidget* field) {
    m_form->addRow(field);
}

QLineEdit* FormDialog::addLine(const QString& name, const QString& label, const QString& text) {
    auto* line = named(new QLineEdit(text), name);
    connect(line, &QLineEdit::textChanged, this, &FormDialog::recheck);
    addField(label, line);
    return line;
}

void FormDialog::setCancelText(const QString& text) {
    m_cancel->setText(text);
}

void FormDialog::ask(std::function<QString()> problem, std::function<void()> confirmed) {
    layout()->addWidget(m_confirm->parentWidget()); // last, so that the keyboard begins in the first field
    m_problem = std::move(problem);
    connect(this, &QDialog::accepted, this, std::move(confirmed));
    recheck();
    const int width = widthInLines * fontMetrics().height();
    resize(width, heightForWidth(width));
    open();
}

void FormDialog::recheck() {
    QString problem;
    try {
        problem = m_problem ? m_problem() : QString();
    } catch (const std::exception& error) {
        problem = sentenceOf(error);
    }
    m_advice->setText(problem);
    m_confirm->setEnabled(problem.isEmpty());
}

QPushButton* pushButton(const QString& name, const QString& text, std::function<void()> run) {
    auto* button = named(new QPushButton(text), name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(run));
    return button;
}

void tell(QWidget* window, const QString& title, const QString& text, const QStringList& details) {
    auto* dialog = named(new QDialog(window), "notice");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    QLabel* label = plainLabel(text, "", "noticeText");
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(label);
    if (!details.isEmpty()) {
        auto* list = named(new QPlainTextEdit(details.join(u'\n')), "noticeDetails", FormDialog::tr("Details"));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        layout->addWidget(list, 1);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    named(buttons->button(QDialogButtonBox::Ok), "confirm");
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    layout->addWidget(buttons);
    const int width = widthInLines * dialog->fontMetrics().height();
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
}

} // namespace retinacast

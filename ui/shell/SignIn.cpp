#include "shell/SignIn.h"

#include "archive/ServerAddress.h"
#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/FormDialog.h"
#include "kit/Queries.h"
#include "kit/Sentences.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace retinacast {
namespace {

class SignInDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(SignInDialog)

public:
    SignInDialog(QWidget* window, const QString& why)
        : FormDialog("signInDialog", tr("Sign In to a Server"), tr("Sign In"), window) {
        addText(tr("Your administrator gives you these. The password is not stored."), "note");
        if (!why.isEmpty()) {
            addText(why, "caution", "signInProblem");
        }
        m_address->setPlaceholderText(QStringLiteral("postgresql://server.example/retinacast"));
        m_address->setMinimumWidth(45 * fontMetrics().averageCharWidth());
        m_password->setEchoMode(QLineEdit::Password);
        addField(tr("Address"), m_address);
        addField(tr("User name"), m_user);
        addField(tr("Password"), m_password);
        connect(m_address, &QLineEdit::editingFinished, this, [this] { spreadAddress(); });
        for (const QLineEdit* field : {m_address, m_user}) {
            connect(field, &QLineEdit::textChanged, this, &FormDialog::recheck);
        }
    }

    void fillIn(const std::filesystem::path& address) {
        m_address->setText(textOf(address));
        spreadAddress();
        m_password->clear();
        m_password->setFocus();
    }

    QString problem() const {
        address(); // throws what is wrong with it
        return m_user->text().trimmed().isEmpty() && !namesUser() ? tr("Give your user name.") : QString();
    }

    ServerAddress signedAddress() {
        spreadAddress();
        ServerAddress signing = address();
        signing.user = m_user->text().trimmed().toStdString();
        signing.password = m_password->text().toStdString();
        return signing;
    }

private:
    ServerAddress address() const { return ServerAddress::of(pathOf(m_address->text())); }
    bool namesUser() const { return m_address->text().contains(u'@'); }

    /// Moves a name and a password from the address into their own fields.
    void spreadAddress() {
        try {
            const ServerAddress typed = address();
            if (namesUser()) {
                m_user->setText(QString::fromStdString(typed.user));
            }
            if (typed.password) {
                m_password->setText(QString::fromStdString(*typed.password));
            }
            m_address->setText(QStringLiteral("postgresql://") + textOf(typed.place()).section(u'@', 1));
        } catch (const InputError&) {
            return; // `problem` says why
        }
    }

    QLineEdit* m_address = named(new QLineEdit, "serverAddress");
    QLineEdit* m_user = named(new QLineEdit, "serverUser");
    QLineEdit* m_password = named(new QLineEdit, "serverPassword");
};

} // namespace

void askToSignIn(QWidget* window, const std::filesystem::path& known, const QString& why,
                 const std::function<void(const Archive&)>& opened) {
    auto* dialog = new SignInDialog(window, why);
    dialog->ask([dialog] { return dialog->problem(); },
                [=] {
                    const ServerAddress address = dialog->signedAddress();
                    Queries::ask(
                        window, [address] { return Archive::openOrCreate(address.placeWithPassword()); }, opened,
                        [=](const QString& sentence) { askToSignIn(window, address.place(), sentence, opened); });
                });
    if (isServerAddress(known)) {
        dialog->fillIn(known);
    }
}

} // namespace retinacast

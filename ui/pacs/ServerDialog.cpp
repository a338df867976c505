#include "pacs/ServerDialog.h"

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "pacs/Studies.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace retinacast {
namespace {

/// Hands each setting to `visit`, with its key.
void eachPacsSetting(auto& server, const auto& visit) {
    visit("pacs/title", server.title);
    visit("pacs/host", server.host);
    visit("pacs/port", server.port);
    visit("pacs/ownTitle", server.ownTitle);
    visit("pacs/receiverPort", server.receiverPort);
    visit("pacs/method", server.method);
    visit("pacs/timeoutSeconds", server.timeoutSeconds);
    visit("pacs/trustedCertificates", server.trustedCertificates);
    visit("pacs/ownCertificate", server.ownCertificate);
    visit("pacs/ownKey", server.ownKey);
}

PacsServer rememberedPacs() {
    PacsServer server;
    eachPacsSetting(server, []<class T>(const char* key, T& value) {
        const QVariant stored = QSettings().value(key);
        if (!stored.isValid()) {
            return;
        }
        if constexpr (std::same_as<T, std::filesystem::path>) {
            value = pathOf(stored.toString());
        } else if constexpr (std::same_as<T, std::string>) {
            value = stored.toString().toStdString();
        } else {
            value = static_cast<T>(stored.toInt());
        }
    });
    return server;
}

void rememberPacs(const PacsServer& server) {
    eachPacsSetting(server, []<class T>(const char* key, const T& value) {
        if constexpr (std::same_as<T, std::filesystem::path>) {
            QSettings().setValue(key, textOf(value));
        } else if constexpr (std::same_as<T, std::string>) {
            QSettings().setValue(key, QString::fromStdString(value));
        } else {
            QSettings().setValue(key, static_cast<int>(value));
        }
    });
}

class PacsServerDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PacsServerDialog)

public:
    PacsServerDialog(Session& session, QWidget* window)
        : FormDialog("pacsServerDialog", tr("Set Up the PACS"), tr("Save"), window), m_session(session),
          m_tls(named(new QCheckBox(tr("Encrypt with TLS")), "pacsTls")), m_result(plainLabel({}, "", "pacsResult")) {
        const PacsServer known = rememberedPacs();
        addText(tr("Ask the PACS's administrator for the first three, and tell them the next two."), "note");
        m_title = addSetting("pacsTitle", tr("Its AE title"), known.title);
        m_host = addSetting("pacsHost", tr("Its host"), known.host);
        m_port = addNumber("pacsPort", tr("Its port"), known.port, highestPort);
        m_ownTitle = addSetting("pacsOwnTitle", tr("Our AE title"), known.ownTitle);
        m_receiverPort = addNumber("pacsReceiverPort", tr("Our port, for C-MOVE"), known.receiverPort, highestPort);
        m_method = named(new QComboBox, "pacsMethod");
        m_method->addItems({tr("What the server offers"), QStringLiteral("C-GET"), QStringLiteral("C-MOVE")});
        m_method->setCurrentIndex(std::to_underlying(known.method));
        addField(tr("Fetch by"), m_method);
        m_timeout =
            addNumber("pacsTimeout", tr("Time-out in seconds"), known.timeoutSeconds, longestPacsTimeoutSeconds);
        m_tls->setChecked(known.usesTls());
        connect(m_tls, &QCheckBox::toggled, this, [this] { changed(); });
        addField(m_tls);
        m_trusted = addFile("pacsTrusted", tr("Certificates to trust"), known.trustedCertificates);
        m_certificate = addFile("pacsCertificate", tr("Our certificate"), known.ownCertificate);
        m_key = addFile("pacsKey", tr("Our key"), known.ownKey);
        QWidget* testing = pushButton("testPacs", tr("Test the Connection"), [this] { test(); });
        addField(box(QBoxLayout::LeftToRight, {testing, nullptr}));
        m_result->setMinimumHeight(3 * fontMetrics().lineSpacing());
        m_result->setAlignment(Qt::AlignTop);
        addField(m_result);
    }

    /// Throws InputError while it cannot be used.
    PacsServer server() const {
        const auto textIn = [](const QLineEdit* line) { return line->text().trimmed().toStdString(); };
        const auto fileIn = [&](const QLineEdit* line) {
            return pathOf(m_tls->isChecked() ? line->text() : QString());
        };
        const PacsServer server{.title = textIn(m_title),
                                .host = textIn(m_host),
                                .port = m_port->value(),
                                .ownTitle = textIn(m_ownTitle),
                                .receiverPort = m_receiverPort->value(),
                                .method = static_cast<RetrieveBy>(std::max(0, m_method->currentIndex())),
                                .timeoutSeconds = m_timeout->value(),
                                .trustedCertificates = fileIn(m_trusted),
                                .ownCertificate = fileIn(m_certificate),
                                .ownKey = fileIn(m_key)};
        if (m_tls->isChecked() && !server.usesTls()) {
            throw InputError(Message("TLS needs a file with the certificates to trust."));
        }
        requireUsable(server);
        return server;
    }

private:
    static constexpr int highestPort = 65535;

    QLineEdit* watchedLine(const QString& name, const QString& text) {
        auto* line = named(new QLineEdit(text), name);
        connect(line, &QLineEdit::textChanged, this, [this] { changed(); });
        return line;
    }

    QLineEdit* addSetting(const QString& name, const QString& label, const std::string& text) {
        QLineEdit* line = watchedLine(name, QString::fromStdString(text));
        addField(label, line);
        return line;
    }

    QSpinBox* addNumber(const QString& name, const QString& label, int value, int highest) {
        auto* number = named(new QSpinBox, name);
        number->setRange(1, highest);
        number->setValue(value);
        connect(number, &QSpinBox::valueChanged, this, [this] { changed(); });
        addField(label, number);
        return number;
    }

    QLineEdit* addFile(const QString& name, const QString& label, const std::filesystem::path& file) {
        QLineEdit* line = watchedLine(name, textOf(file));
        line->setAccessibleName(label);
        QWidget* choose = pushButton(name + "Browse", tr("Choose…"), [=, this] {
            chooseToRead(this, label, Choosing::OneFile, {},
                         [line](const Paths& paths) { line->setText(textOf(paths.front())); });
        });
        QWidget* row = box(QBoxLayout::LeftToRight, {line, choose});
        row->setEnabled(m_tls->isChecked());
        connect(m_tls, &QCheckBox::toggled, row, &QWidget::setEnabled);
        addField(label, row);
        return line;
    }

    void changed() {
        m_result->clear();
        recheck();
    }

    void test() try {
        const auto work = [tested = server(), result = m_result](const Progress& progress) {
            echoPacs(tested, progress);
            return [=] { result->setText(tr("%1 answers.").arg(QString::fromStdString(tested.address()))); };
        };
        askPacsFrom(this, m_session, work, [this](const QString& why) { m_result->setText(why); });
        m_result->setText(tr("Asking the PACS…"));
    } catch (const InputError& error) {
        m_result->setText(sentenceOf(error));
    }

    Session& m_session;
    QCheckBox* m_tls;
    QLabel* m_result;
    QLineEdit* m_title = nullptr;
    QLineEdit* m_host = nullptr;
    QSpinBox* m_port = nullptr;
    QLineEdit* m_ownTitle = nullptr;
    QSpinBox* m_receiverPort = nullptr;
    QComboBox* m_method = nullptr;
    QSpinBox* m_timeout = nullptr;
    QLineEdit* m_trusted = nullptr;
    QLineEdit* m_certificate = nullptr;
    QLineEdit* m_key = nullptr;
};

} // namespace

void askForPacs(Session& session, QWidget* window, const WithPacs& saved) {
    auto* dialog = new PacsServerDialog(session, window);
    const auto problem = [dialog] {
        dialog->server();
        return QString();
    };
    dialog->ask(problem, [dialog, saved] {
        rememberPacs(dialog->server());
        saved(dialog->server());
    });
}

void withPacs(Session& session, QWidget* window, const WithPacs& use) {
    const PacsServer server = rememberedPacs();
    server.host.empty() ? askForPacs(session, window, use) : use(server);
}

void askPacsFrom(QDialog* dialog, Session& session, const std::function<std::function<void()>(const Progress&)>& work,
                 const std::function<void(const QString&)>& failed) {
    const QString lane = dialog->objectName();
    const auto attempt = [=](const Progress& progress) -> std::function<void()> {
        try {
            return work(progress);
        } catch (const ExplainedError& error) {
            return std::bind_front(failed, sentenceOf(error));
        }
    };
    session.jobs().start(lane, PacsServerDialog::tr("Asking the PACS…"), attempt,
                         [alive = QPointer(dialog)](const std::function<void()>& show) { alive ? show() : void(); });
    QObject::connect(dialog, &QDialog::finished, &session, [&session, lane] { session.jobs().cancel(lane); });
}

} // namespace retinacast

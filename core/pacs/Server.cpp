#include "pacs/Server.h"

#include <QRegularExpression>

#include <format>

namespace retinacast {
namespace {

bool fitsWhole(const std::string& text, const char* pattern) {
    return QString::fromStdString(text).contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

} // namespace

std::string PacsServer::address() const {
    return std::format("{}@{}:{}", title, host, port);
}

PacsServer pacsServerAt(const std::string& address) {
    static const QRegularExpression form(QStringLiteral("^(.+)@([^@]+):([0-9]{1,5})$"));
    const QRegularExpressionMatch parts = form.match(QString::fromStdString(address).trimmed());
    if (!parts.hasMatch()) {
        throw InputError(Message("Name the server as TITLE@HOST:PORT, such as ARCHIVE@pacs.example.org:104."));
    }
    return {parts.captured(1).toStdString(), parts.captured(2).toStdString(), parts.captured(3).toInt()};
}

void requireUsable(const PacsServer& server) {
    for (const std::string& title : {server.title, server.ownTitle}) {
        if (!fitsWhole(title, R"((?! )[ -\[\]-~]{1,16}(?<! ))")) {
            throw InputError(Message("An AE title has 1 to 16 ASCII characters, and no backslash."));
        }
    }
    // DCMTK would cut a longer name short, and so call another host.
    if (!fitsWhole(server.host, "[A-Za-z0-9_.-]{1,57}")) {
        throw InputError(Message("The host must be a name of up to 57 characters, or an IPv4 address."));
    }
    if (std::min(server.port, server.receiverPort) < 1 || std::max(server.port, server.receiverPort) > 65535) {
        throw InputError(Message("A port is a number from 1 to 65535."));
    }
    if (server.ownCertificate.empty() != server.ownKey.empty() || (!server.ownKey.empty() && !server.usesTls())) {
        throw InputError(Message("Our own certificate needs its key, and the certificates to trust."));
    }
}

} // namespace retinacast

#include "archive/ServerAddress.h"

#include "archive/Archive.h"
#include "formats/Values.h"

#include <QRegularExpression>
#include <QUrl>

#include <mutex>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

constexpr int highestPort = 65535;
constexpr int longestPatienceSeconds = 3600;

std::mutex typedPasswordsGuard;
std::map<fs::path, std::string> typedPasswords;

QString addressTextOf(const fs::path& place) {
    return QString::fromStdU16String(place.u16string()).trimmed();
}

std::string unescaped(const QString& text) {
    return QUrl::fromPercentEncoding(text.toUtf8()).toStdString();
}

std::string escaped(const std::string& text, const char* kept = "") {
    return QByteArray::fromStdString(text).toPercentEncoding(kept).toStdString();
}

InputError malformedAddress() {
    return InputError(Message("A server's address has the form postgresql://USER@HOST:PORT/DATABASE."));
}

void takeParameter(ServerAddress& address, const QString& parameter) {
    const std::string name = parameter.section(u'=', 0, 0).toStdString();
    const std::string value = unescaped(parameter.section(u'=', 1));
    const int number = QString::fromStdString(value).toInt();
    if (name == "sslmode" && value != "verify-full") {
        throw InputError(
            Message("Beyond this machine, a server is only used over TLS with a checked certificate. Leave "
                    "sslmode out of the address."));
    }
    const bool isKnown = name == "sslmode" || name == "sslrootcert" || name == "sslcert" || name == "sslkey" ||
                         (name == "timeout" && number > 0 && number <= longestPatienceSeconds);
    if (!isKnown) {
        throw InputError(Message("A server's address takes only the parameters sslrootcert, sslcert, sslkey, "
                                 "sslmode=verify-full, and timeout with 1 to 3600 seconds."));
    }
    address.parameters[name] = value;
}

fs::path spelledAddress(const ServerAddress& address, const std::string& afterUser) {
    std::string text = "postgresql://" + escaped(address.user) + afterUser + '@' +
                       (address.host.contains(':') ? '[' + address.host + ']' : address.host) + ':' +
                       std::to_string(address.port) + '/' + escaped(address.database);
    for (char before = '?'; const auto& [name, value] : address.parameters) {
        text += std::exchange(before, '&') + name + '=' + escaped(value, "/");
    }
    return formats::pathOf(text);
}

/// Empty for any other host. No name is looked up, since the answer could differ when libpq asks.
std::string loopbackOf(const std::string& host) {
    static const QRegularExpression loopback(R"(^(127(\.(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])){3}|::1)\z)");
    if (host == "localhost") {
        return "127.0.0.1";
    }
    return loopback.match(QString::fromStdString(host)).hasMatch() ? host : "";
}

} // namespace

ServerAddress ServerAddress::of(const fs::path& place) {
    static const QRegularExpression passwordParameter("(?<=[?&])password=([^&]*)");
    // People type a password's @, / and ? as they are, so it reaches to the last @.
    static const QRegularExpression form(
        R"(^postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>.*))?@)?(?:(?<host>[a-z0-9][\w.-]*)|\[(?<six>[0-9a-f:]+)\]))"
        R"((?::(?<port>\d{1,5}))?/(?<database>[^/?@:]+)/?(?:\?(?<parameters>[^@]*))?\z)",
        QRegularExpression::CaseInsensitiveOption);
    ServerAddress address;
    QString text = addressTextOf(place);
    if (const QRegularExpressionMatch given = passwordParameter.match(text); given.hasMatch()) {
        address.password = unescaped(given.captured(1));
        text.remove(passwordParameter);
    }
    const QRegularExpressionMatch match = form.match(text);
    address.port = match.hasCaptured("port") ? match.captured("port").toInt() : address.port;
    if (!match.hasMatch() || address.port < 1 || address.port > highestPort) {
        throw malformedAddress();
    }
    address.user = match.captured("user").isEmpty() ? Archive::systemUser() : unescaped(match.captured("user"));
    address.host = (match.captured("host") + match.captured("six")).toLower().toStdString();
    address.database = unescaped(match.captured("database"));
    for (const QString& parameter : match.captured("parameters").split(u'&', Qt::SkipEmptyParts)) {
        takeParameter(address, parameter);
    }
    if (match.hasCaptured("password")) {
        address.password = unescaped(match.captured("password"));
    }
    return address;
}

std::string ServerAddress::knownPassword() const {
    const std::scoped_lock lock(typedPasswordsGuard);
    return password.value_or(typedPasswords.contains(place()) ? typedPasswords.at(place()) : "");
}

fs::path ServerAddress::place() const {
    return spelledAddress(*this, "");
}

fs::path ServerAddress::placeWithPassword() const {
    return spelledAddress(*this, ':' + escaped(password.value_or("")));
}

std::chrono::seconds ServerAddress::patience() const {
    return std::chrono::seconds(
        parameters.contains("timeout") ? QString::fromStdString(parameters.at("timeout")).toInt() : 60);
}

std::map<std::string, std::string> ServerAddress::connectionOptions() const {
    using namespace std::chrono_literals;
    const std::string loopback = loopbackOf(host);
    const bool isChecked = loopback.empty() || parameters.contains("sslmode") || parameters.contains("sslrootcert");
    const auto given = [this](const char* name) { return parameters.contains(name) ? parameters.at(name) : ""; };
    return {{"host", host},
            {"hostaddr", loopback},
            {"port", std::to_string(port)},
            {"dbname", database},
            {"user", user},
            {"sslmode", isChecked ? "verify-full" : "prefer"},
            {"sslrootcert", given("sslrootcert")}, // empty for libpq's own file
            {"sslcert", given("sslcert")},
            {"sslkey", given("sslkey")},
            {"sslkeylogfile", ""},
            {"ssl_min_protocol_version", "TLSv1.2"},
            {"gssencmode", "disable"}, // it would take the place of TLS
            {"client_encoding", "UTF8"},
            {"options", "-c standard_conforming_strings=on"},
            {"application_name", "Retinacast"},
            {"connect_timeout", std::to_string(std::min(patience(), 10s).count())},
            {"keepalives", "1"},
            {"keepalives_idle", "5"},
            {"keepalives_interval", "2"},
            {"tcp_user_timeout", "15000"}};
}

bool isServerAddress(const fs::path& place) {
    static const QRegularExpression begun(
        R"(^["']?((jdbc:)?postgres(ql)?:|[\w+]{2,}://)|^\w+=.*\spassword=|^password=)",
        QRegularExpression::CaseInsensitiveOption);
    // A folder's name need not be Unicode.
    return begun.match(QString::fromStdString(formats::utf8(place)).trimmed()).hasMatch();
}

fs::path withoutPassword(const fs::path& place) {
    if (!isServerAddress(place)) {
        return place;
    }
    try {
        const ServerAddress address = ServerAddress::of(place);
        if (const std::scoped_lock lock(typedPasswordsGuard); address.password) {
            typedPasswords[address.place()] = *address.password;
        }
        return address.place();
    } catch (const InputError&) {
        // Nothing says where the password of a mistyped address ends, so none of it is kept. Opening refuses the rest.
        static const QRegularExpression secret(R"(:[^:]*:.*@|://[^/]*:\d*[^\d/]|password)",
                                               QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression weakening(R"([?&]sslmode=(?!verify-full))");
        const QString text = addressTextOf(place);
        if (!text.contains(secret)) {
            return place;
        }
        return text.contains(weakening) ? "postgresql://HOST/DATABASE?sslmode=" : "postgresql://";
    }
}

std::string argumentWithoutPassword(const std::string& argument) {
    const std::size_t start = argument.starts_with('-') ? argument.find('=') + 1 : 0;
    const fs::path value = argument.substr(start);
    return isServerAddress(value) ? argument.substr(0, start) + formats::utf8(withoutPassword(value)) : argument;
}

} // namespace retinacast

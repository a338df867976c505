#include "wording/Wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace retinacast {
namespace {

QString termText(const std::string& name) {
    if (const std::optional<Feature> feature = featureNamed(name)) {
        return titleOf(*feature);
    }
    return name == nameOf(Eye::Unknown) ? QCoreApplication::translate("Wording", "unknown", "an eye")
                                        : QString::fromStdString(name);
}

std::string localised(const Argument& argument) {
    if (const auto* nested = std::get_if<std::vector<Message>>(&argument)) {
        return translated(nested->front()).toStdString();
    }
    if (const auto* date = std::get_if<std::chrono::year_month_day>(&argument)) {
        return dateText(std::chrono::sys_days(*date)).toStdString();
    }
    if (const auto* term = std::get_if<Term>(&argument)) {
        return termText(term->name).toStdString();
    }
    const std::string english = Message::spelled(argument);
    return std::holds_alternative<double>(argument)
               ? QString::fromStdString(english).replace(u'.', QLocale().decimalPoint()).toStdString()
               : english;
}

} // namespace

QString translated(const Message& message) {
    const QString pattern = QCoreApplication::translate("Message", message.pattern().c_str());
    return QString::fromStdString(message.filled(pattern.toStdString(), localised));
}

} // namespace retinacast

#include "formats/XmlTree.h"

#include "formats/Bytes.h"
#include "formats/Limits.h"
#include "formats/Values.h"

#include <QXmlStreamReader>

namespace retinacast::formats {
namespace {

XmlElement readElement(QXmlStreamReader& reader, int depth) {
    constexpr int deepest = 32;
    XmlElement element{reader.name().toString().toStdString(), {}, {}};
    QString text;
    if (depth > deepest) {
        reader.raiseError();
    }
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement()) {
            element.children.push_back(readElement(reader, depth + 1));
        } else if (reader.isCharacters()) {
            text += reader.text();
        }
    }
    element.text = text.trimmed().toStdString();
    return element;
}

} // namespace

const XmlElement& XmlElement::operator[](std::string_view path) const {
    static const XmlElement none;
    const std::size_t slash = path.find('/');
    const auto child = std::ranges::find(children, path.substr(0, slash), &XmlElement::name);
    if (child == children.end()) {
        return none;
    }
    return slash == std::string_view::npos ? *child : (*child)[path.substr(slash + 1)];
}

std::vector<const XmlElement*> XmlElement::all(std::string_view childName) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : children) {
        if (child.name == childName) {
            found.push_back(&child);
        }
    }
    return found;
}

double XmlElement::number() const {
    return numberIn(text);
}

XmlElement readXml(const std::filesystem::path& file) {
    InputFile input(file);
    if (input.size() > maxXmlBytes) {
        throw InputError(Message("is larger than the limit of 256 MiB for XML."));
    }
    const Bytes bytes = input.read(0, input.size());
    QXmlStreamReader reader(QByteArrayView(bytes.view()).toByteArray());
    XmlElement root = reader.readNextStartElement() ? readElement(reader, 0) : XmlElement();
    if (reader.hasError()) {
        throw InputError(Message("is damaged or cut short: its XML breaks off in line %1.", reader.lineNumber()));
    }
    return root;
}

} // namespace retinacast::formats

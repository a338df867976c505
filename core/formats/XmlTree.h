#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace retinacast::formats {

/// An XML element without its attributes.
struct XmlElement {
    std::string name;
    std::string text; ///< UTF-8, trimmed
    std::vector<XmlElement> children;

    /// The first element at a path such as "Start/Coord/X", or an empty one.
    const XmlElement& operator[](std::string_view path) const;

    std::vector<const XmlElement*> all(std::string_view childName) const;
    double number() const; ///< NaN unless the text is one
};

/// The root element. Throws InputError.
XmlElement readXml(const std::filesystem::path& file);

} // namespace retinacast::formats

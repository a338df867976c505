#pragma once

class QPalette;
class QTextDocument;

namespace retinacast {

/// Gives a page that Qt has read from Markdown its spacing, its rules and the palette's colours, and gives each heading
/// the anchor that it has on GitHub. It may be repeated with another palette.
void typeset(QTextDocument& page, const QPalette& palette);

} // namespace retinacast

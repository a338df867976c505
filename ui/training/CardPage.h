#pragma once

#include "forecast/ModelCard.h"

class QTextDocument;

namespace retinacast {

/// Replaces the document's contents with the card under headings. Nothing in a card is read as markup.
void writeCardPage(QTextDocument& page, const ModelCard& card);

} // namespace retinacast

#include "shell/GuidePage.h"

#include "shell/Typesetting.h"

#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QTextBlock>

namespace retinacast {
namespace {

constexpr int longestLineEm = 57;
constexpr int pageMargin = 24;

} // namespace

GuidePage::GuidePage() {
    QFont reading = font();
    reading.setPointSizeF(1.15 * reading.pointSizeF());
    setFont(reading);
    setFrameShape(NoFrame);
    setOpenExternalLinks(true); // in the desktop's browser, and only on a click
    setLineWrapMode(FixedPixelWidth);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or it would change the pictures' size as it comes and goes
    document()->setDocumentMargin(pageMargin);
    document()->setIndentWidth(pageMargin);
    document()->documentLayout()->registerHandler(QTextFormat::ImageObject, this);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& place) {
        typeset(*document(), palette());
        scrollToAnchor(place.fragment()); // the headings have only now got their names
    });
}

bool GuidePage::findNext(const QString& text, QTextDocument::FindFlags flags) {
    QTextCursor found = document()->find(text, textCursor(), flags);
    if (found.isNull()) {
        const bool isBackward = flags.testFlag(QTextDocument::FindBackward);
        found = document()->find(text, isBackward ? document()->characterCount() - 1 : 0, flags);
    }
    if (found.isNull()) {
        return false;
    }
    if (const QRect place = cursorRect(found); place.top() < 0 || place.bottom() > viewport()->height()) {
        // Qt would leave it at the very edge, without the lines that explain it.
        verticalScrollBar()->setValue(verticalScrollBar()->value() + place.top() - viewport()->height() / 3);
    }
    setTextCursor(found);
    return true;
}

QVariant GuidePage::loadResource(int type, const QUrl& name) {
    const QVariant contents = QTextBrowser::loadResource(type, name);
    if (contents.isNull()) {
        return tr("This page is missing. Install Retinacast again.");
    }
    // Qt takes all but Markdown for HTML, and so the licence too.
    return type == QTextDocument::HtmlResource ? "<pre>" + contents.toString().toHtmlEscaped() + "</pre>" : contents;
}

QString GuidePage::fileOf(const QTextFormat& picture) const {
    return document()->baseUrl().resolved(picture.toImageFormat().name()).toLocalFile();
}

QSizeF GuidePage::intrinsicSize(QTextDocument* page, int position, const QTextFormat& format) {
    const QSize own = QImageReader(fileOf(format)).size();
    const int room = viewport()->width() - (2 + page->findBlock(position).blockFormat().indent()) * pageMargin;
    return own.scaled(std::min(own.width(), room), own.height(), Qt::KeepAspectRatio);
}

void GuidePage::drawObject(QPainter* painter, const QRectF& area, QTextDocument*, int, const QTextFormat& format) {
    const QSize pixels = (area.size() * painter->device()->devicePixelRatio()).toSize();
    const QString key = fileOf(format) + QString::number(pixels.width());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture =
            QPixmap::fromImage(QImage(fileOf(format)).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, picture);
    }
    painter->drawPixmap(area.toRect(), picture);
}

void GuidePage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        typeset(*document(), palette());
    }
}

void GuidePage::resizeEvent(QResizeEvent* event) {
    const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
    const QTextBlock reading = cursorForPosition({0, 0}).block();
    const double within = verticalScrollBar()->value() - layout.blockBoundingRect(reading).top();
    setLineWrapColumnOrWidth(std::min(viewport()->width(), longestLineEm * fontInfo().pixelSize()));
    layout.documentSize(); // finishes the layout, so that the scroll bar gets its whole range
    QTextBrowser::resizeEvent(event);
    verticalScrollBar()->setValue(qRound(layout.blockBoundingRect(reading).top() + within));
}

} // namespace retinacast

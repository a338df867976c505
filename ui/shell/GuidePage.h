#pragma once

#include <QTextBrowser>
#include <QTextObjectInterface>

namespace retinacast {

/// Shows a Markdown page of the manual, and follows its links. Lines keep a readable length, and pictures take the
/// whole width up to their own.
class GuidePage : public QTextBrowser, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    GuidePage();

    /// Selects the next place with this text, going round at the page's end. False when there is none.
    bool findNext(const QString& text, QTextDocument::FindFlags flags = {});

    QVariant loadResource(int type, const QUrl& name) override;

    // Qt's own handler decodes all pictures of a page at once, and shrinks them without smoothing.
    QSizeF intrinsicSize(QTextDocument* page, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* page, int position,
                    const QTextFormat& format) override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString fileOf(const QTextFormat& picture) const;
};

} // namespace retinacast

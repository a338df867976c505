#include "kit/Icons.h"

#include "kit/Controls.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace retinacast {
namespace {

class SvgIcon : public QIconEngine {
public:
    /// On a selected row an icon takes the colour of the text there, unless its colour is all that it says.
    SvgIcon(QByteArray svg, bool keepsColour) : m_svg(std::move(svg)), m_keepsColour(keepsColour) {}

    QIconEngine* clone() const override { return new SvgIcon(m_svg, m_keepsColour); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QByteArray svg = QByteArray(m_svg).replace(
            "currentColor", QApplication::palette().color(group, QPalette::ButtonText).name().toLatin1());
        const bool selected = mode == QIcon::Selected && !m_keepsColour;
        const QString key =
            QStringLiteral("svg %1 %2 %3 %4").arg(size.width()).arg(size.height()).arg(selected ? 1 : 0).arg(svg);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture) && !size.isEmpty()) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QSvgRenderer renderer(svg);
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&picture);
            renderer.render(&painter);
            if (selected) {
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(picture.rect(), QApplication::palette().highlightedText());
            }
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QByteArray m_svg;
    bool m_keepsColour;
};

QByteArray svgNamed(const QString& name) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon named %s.", qPrintable(name));
        return {};
    }
    return file.readAll();
}

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new SvgIcon(svgNamed(name), false));
}

QIcon swatch(const QColor& colour) {
    return QIcon(new SvgIcon(svgNamed("swatch").replace("currentColor", colour.name().toLatin1()), true));
}

} // namespace retinacast

#include "kit/Controls.h"

#include <algorithm>

namespace retinacast {
namespace {

constexpr int gapWidth = 10;

class FlowLayout : public QLayout {
public:
    using QLayout::QLayout;
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) != nullptr ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return extentOf(placesWithin(width)).height(); }
    QSize sizeHint() const override { return extentOf(placesWithin(QWIDGETSIZE_MAX)); }
    QSize minimumSize() const override { return {extentOf(placesWithin(0)).width(), sizeHint().height()}; }

    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area);
        for (int index = 0; const QRect& place : placesWithin(area.width())) {
            m_items[index++]->setGeometry(place.translated(area.topLeft()));
        }
    }

private:
    static QSize extentOf(const QList<QRect>& places) {
        return std::ranges::fold_left(places, QRect(), std::bit_or()).size();
    }

    QList<QRect> placesWithin(int width) const {
        int rowHeight = 0;
        for (const QLayoutItem* item : m_items) {
            rowHeight = std::max(rowHeight, item->sizeHint().height());
        }
        QList<QRect> places;
        QPoint next;
        for (const QLayoutItem* item : m_items) {
            const int itemWidth = item->sizeHint().width();
            if (!item->isEmpty() && next.x() > 0 && next.x() + itemWidth > width) {
                next = {0, next.y() + rowHeight + spacing()};
            }
            places << (item->isEmpty() ? QRect() : QRect(next, QSize(itemWidth, rowHeight)));
            next.rx() += itemWidth + (item->isEmpty() ? 0 : spacing());
        }
        return places;
    }

    QList<QLayoutItem*> m_items;
};

} // namespace

QWidget* flow(const QList<QWidget*>& widgets, int spacing) {
    auto* holder = new QWidget;
    auto* layout = new FlowLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addItem(new QSpacerItem(gapWidth, 0));
        }
    }
    return holder;
}

} // namespace retinacast

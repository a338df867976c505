#pragma once

#include <QImage>
#include <QScrollArea>

namespace retinacast {

/// Pictures of pages, one below the other.
class ReportPreview : public QScrollArea {
    Q_OBJECT

public:
    ReportPreview();

    void setPages(std::vector<QImage> pages); ///< keeps the place
    int pageCount() const { return static_cast<int>(m_pages.size()); }

    /// Otherwise the pages are as wide as the view.
    void setWholePage(bool whole);

Q_SIGNALS:
    void pagesChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void paintPages(const QRect& region);

    std::vector<QImage> m_pages;
    std::vector<QImage> m_scaled;
    QSize m_pageSize;
    bool m_wholePage = false;
};

} // namespace retinacast

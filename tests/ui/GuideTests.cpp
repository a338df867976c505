// The manual, as the Help menu shows it. These tests read the pages that ship, and depend on none of their words.
#include "ui/WindowTest.h"

#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "kit/Theme.h"
#include "shell/GuidePage.h"

#include <QDirListing>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QWindow>

#include <fstream>

namespace retinacast::test {
namespace {

/// A link or a picture on a page.
struct Reference {
    QString target;
    int position = 0;
    bool isPicture = false;
};

QString contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// What stands in the brackets of each link and picture, without the help of Qt's reader.
QStringList targetsIn(QString markdown) {
    QStringList targets;
    markdown.remove(QRegularExpression("(?s)```.*?```")).replace(QRegularExpression("`[^`]*`"), "code");
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\]\(([^) ]+))").globalMatch(markdown)) {
        targets << match.captured(1);
    }
    return targets;
}

QString lettersOf(const QString& text) {
    return text.toLower().remove(QRegularExpression("[^a-z]"));
}

class Guide : public WindowTest {
protected:
    void SetUp() override {
        pickFromMenu("userGuide");
        const QWidgetList tops = QApplication::topLevelWidgets();
        const auto found = std::ranges::find(tops, "guideWindow", &QWidget::objectName);
        ASSERT_TRUE(found != tops.end() && QTest::qWaitForWindowActive(*found));
        guide = *found;
        page = &the<GuidePage>("guidePage", guide);
    }

    void press(const QKeySequence& keys) const { QTest::keySequence(guide->windowHandle(), keys); }
    int scrolled() const { return page->verticalScrollBar()->value(); }
    QTextCursor at(int position) const {
        QTextCursor cursor(page->document());
        cursor.setPosition(position);
        return cursor;
    }

    QList<Reference> references() const {
        QList<Reference> found;
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            QString previous; // a link with a bold word has several ranges
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                const QString link = range.format.anchorHref();
                if (range.format.isImageFormat()) {
                    found.insert(found.size(), range.length,
                                 {range.format.toImageFormat().name(), block.position() + range.start, true});
                }
                if (std::exchange(previous, link) != link && !link.isEmpty()) {
                    found.append({link, block.position() + range.start});
                }
            }
        }
        return found;
    }

    void follow(const Reference& link) const {
        QTextCursor letter = at(link.position);
        letter.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        page->setTextCursor(letter);
        QTest::keyClick(page, Qt::Key_Return);
    }

    /// Whether a heading with the letters of this name is at the top, or in view where the page ends.
    bool showsHeading(const QString& name) const {
        const bool isAtEnd = scrolled() == page->verticalScrollBar()->maximum();
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && lettersOf(block.text()) == lettersOf(name)) {
                const int top = page->cursorRect(QTextCursor(block)).top();
                if (top > -3 && (top < 3 || (isAtEnd && scrolled() > 0))) {
                    return true;
                }
            }
        }
        return false;
    }

    QSize sizeOf(const Reference& picture) const {
        return page->intrinsicSize(page->document(), picture.position, at(picture.position + 1).charFormat()).toSize();
    }

    /// With stripes one pixel wide as its picture, and two headings of one name.
    void showMadePage() const {
        QImage stripes(1400, 200, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 1400 * 200; ++pixel) {
            stripes.setPixel(pixel % 1400, pixel / 1400, pixel % 2 == 0 ? 0xFFFF0000 : 0xFF0000FF);
        }
        stripes.save(textOf(folder / "stripes.png"));
        const std::string filler = QString("Some words. ").repeated(900).toStdString() + "\n\n";
        std::ofstream(folder / "made.md")
            << "# Made\n\n![Stripes](stripes.png)\n\n[Second](#the-eyes-area-1), [none](gone.md), "
            << "[web](https://example.invalid/a)\n\n| a | b | c |\n|--:|---|---|\n| 1 | | |\n\nA needle.\n\n"
            << filler << "## The eye's `area`\n\n"
            << filler << "## The eye's `area`\n\nAnother Needle. [Top](#made)\n\n"
            << filler;
        page->setSource(QUrl::fromLocalFile(textOf(folder / "made.md")));
    }

    void resizeTo(int width) const {
        guide->resize(width, 600);
        ASSERT_TRUE(QTest::qWaitFor([&] { return guide->windowHandle()->width() == width && page->width() == width; }));
    }

    QWidget* guide = nullptr;
    GuidePage* page = nullptr;
};

TEST_F(Guide, OpensFromTheMenuAndStaysUsableBesideADialog) {
    EXPECT_EQ(page->source().fileName(), "user-guide.md");
    const QString title = contentsOf(page->source().toLocalFile()).section(u'\n', 0, 0).mid(2);
    EXPECT_EQ(guide->windowTitle(), title + " – Retinacast");
    EXPECT_EQ(scrolled(), 0);
    EXPECT_FALSE(the("guideBackButton", guide).isEnabled());
    press(Qt::Key_PageDown);
    const int place = scrolled();
    EXPECT_GT(place, 0);
    press(Qt::CTRL | Qt::Key_W);
    EXPECT_FALSE(guide->isVisible());

    type(Qt::SHIFT | Qt::Key_F1);
    ASSERT_TRUE(guide->isVisible() && QTest::qWaitForWindowActive(guide));
    EXPECT_EQ(scrolled(), place);
    tell(&window(), "A dialog", "It blocks the main window.");
    QTest::mouseClick(guide->windowHandle(), Qt::LeftButton, {},
                      the("guideHomeButton", guide).mapTo(guide, QPoint(5, 5)));
    EXPECT_EQ(scrolled(), 0);
}

TEST_F(Guide, EveryLinkAndPictureOfEveryPageLeadsSomewhere) {
    const QString manual = page->source().resolved(QUrl("..")).toLocalFile();
    QSet<QUrl> followed;
    int pictures = 0;
    using enum QDirListing::IteratorFlag;
    for (const auto& entry : QDirListing(manual, {"*.md"}, Recursive | FollowDirSymlinks)) {
        const QUrl source = QUrl::fromLocalFile(QDir::cleanPath(entry.filePath()));
        page->setSource(source);
        const QList<Reference> found = references();
        QStringList unseen = targetsIn(contentsOf(entry.filePath()));
        for (const Reference& reference : found) {
            SCOPED_TRACE((entry.fileName() + ": " + reference.target).toStdString());
            const QUrl target = source.resolved(reference.target);
            EXPECT_TRUE(unseen.removeOne(reference.target) || !target.isLocalFile()) << "it is shown twice";
            if (reference.isPicture) {
                ++pictures;
                EXPECT_FALSE(sizeOf(reference).isEmpty() || QImage(target.toLocalFile()).isNull());
            }
        }
        EXPECT_EQ(unseen.join(u' ').toStdString(), "") << "are not shown in " << qPrintable(entry.fileName());
        EXPECT_EQ(page->horizontalScrollBar()->maximum(), 0) << qPrintable(entry.fileName()) << " is too wide";
        for (const Reference& link : found) {
            const QUrl target = source.resolved(link.target);
            if (link.isPicture || !target.isLocalFile() || followed.contains(target)) {
                continue;
            }
            SCOPED_TRACE((entry.fileName() + ": " + link.target).toStdString());
            followed << target;
            page->setSource(target);
            const QString firstLine = contentsOf(target.toLocalFile()).trimmed().section(u'\n', 0, 0);
            EXPECT_TRUE(!firstLine.isEmpty() &&
                        lettersOf(page->toPlainText().left(500)).startsWith(lettersOf(firstLine)));
            EXPECT_TRUE(!target.hasFragment() || showsHeading(target.fragment()));
        }
    }
    EXPECT_GT(followed.size(), 20);
    EXPECT_GT(pictures, 5);
}

TEST_F(Guide, BackAndAResizeKeepThePlace) {
    showMadePage();
    follow(references().at(1));
    const auto firstWords = [this] { return page->cursorForPosition({30, 5}).block().next().text().toStdString(); };
    EXPECT_THAT(firstWords(), HasSubstr("Another"));
    const int place = scrolled();
    follow(references().at(4));
    EXPECT_LT(scrolled(), 60);
    press(Qt::ALT | Qt::Key_Left);
    EXPECT_EQ(scrolled(), place);
    for (const int width : {700, 1500}) {
        resizeTo(width);
        EXPECT_THAT(firstWords(), HasSubstr("Another")) << width;
    }

    follow(references().at(2));
    EXPECT_THAT(page->toPlainText().toStdString(), HasSubstr("missing"));
    press(Qt::ALT | Qt::Key_Left);
    press(Qt::ALT | Qt::Key_Right);
    EXPECT_EQ(page->source().fileName(), "gone.md");
}

TEST_F(Guide, APictureFitsAndIsSmoothedWhileLinesStayShort) {
    showMadePage();
    for (const int width : {700, 1000, 1600}) {
        resizeTo(width);
        const Reference picture = references().front();
        const QSize size = sizeOf(picture);
        EXPECT_NEAR(size.width(), std::min(1400, width - 60), 10);
        EXPECT_NEAR(size.height(), size.width() / 7.0, 1);
        EXPECT_EQ(page->horizontalScrollBar()->maximum(), 0);
        EXPECT_LT(page->document()->lastBlock().layout()->lineAt(0).textLength(), 120);
        if (width == 700) {
            const QPoint inside = page->cursorRect(at(picture.position)).center() + QPoint(100, 0);
            const QColor seen = page->viewport()->grab().toImage().pixelColor(inside);
            EXPECT_NEAR(seen.red(), 128, 40);
            EXPECT_NEAR(seen.blue(), 128, 40);
        }
    }
    const auto* table = qobject_cast<QTextTable*>(page->document()->rootFrame()->childFrames().at(0));
    EXPECT_EQ(table->cellAt(1, 0).columnSpan(), 1);
}

TEST_F(Guide, FindGoesRoundThePageBothWays) {
    showMadePage();
    const auto found = [this] { return page->textCursor().selectedText().toStdString(); };
    press(QKeySequence::Find);
    QTest::keyClicks(guide->focusWidget(), "NEEDLE");
    EXPECT_EQ(found(), "needle");
    press(Qt::Key_Return);
    EXPECT_EQ(found(), "Needle");
    EXPECT_TRUE(page->viewport()->rect().contains(page->cursorRect()));
    press(Qt::Key_F3);
    EXPECT_EQ(found(), "needle");
    press(Qt::SHIFT | Qt::Key_F3);
    EXPECT_EQ(found(), "Needle");
    QTest::keyClicks(guide->focusWidget(), "x");
    EXPECT_EQ(the<QLabel>("guideAbsent", guide).text(), "Not on this page");
}

TEST_F(Guide, LinksTakeTheColourOfEachTheme) {
    showMadePage();
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        applyTheme(theme);
        catchUp();
        EXPECT_EQ(at(references().at(1).position + 1).charFormat().foreground(), QApplication::palette().link());
    }
}

} // namespace
} // namespace retinacast::test

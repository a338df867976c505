#include "shell/Typesetting.h"

#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace retinacast {
namespace {

void typesetBlock(const QTextBlock& block, const QPalette& palette) {
    QTextBlockFormat format;
    if (block.blockFormat().headingLevel() > 0) {
        format.setTopMargin(24);
        format.setBottomMargin(6);
    } else if (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
    } else {
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight); // a proportion would stretch a picture's line
    }
    QTextCursor(block).mergeBlockFormat(format);
}

void formatPart(const QTextBlock& block, int start, int length, const QTextCharFormat& format) {
    QTextCursor part(block);
    part.setPosition(block.position() + start);
    part.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
    part.mergeCharFormat(format);
}

void nameHeading(const QTextBlock& heading, QHash<QString, int>& uses) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\p{L}\p{Nd}_ -])"));
    const QString name = heading.text().toLower().remove(punctuation).replace(u' ', u'-');
    const int earlier = uses[name]++;
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({earlier == 0 ? name : name + u'-' + QString::number(earlier)});
    formatPart(heading, 0, 1, anchor);
}

void colourLinks(const QTextBlock& block, const QPalette& palette) {
    QTextCharFormat link;
    link.setForeground(palette.link());
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (!range.format.anchorHref().isEmpty()) {
            formatPart(block, range.start, range.length, link);
        }
    }
}

void typesetTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            table.splitCell(row, column, 1, 1); // Qt joins empty cells to the one before, whose text may then move
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(palette.brush(QPalette::Disabled, QPalette::Text));
            look.setBackground(row == 0 ? palette.alternateBase() : QBrush());
            cell.setFormat(look);
        }
    }
}

} // namespace

void typeset(QTextDocument& page, const QPalette& palette) {
    QTextCursor whole(&page);
    whole.beginEditBlock(); // one layout for all changes
    QHash<QString, int> usesOfName;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        typesetBlock(block, palette);
        colourLinks(block, palette);
        if (block.blockFormat().headingLevel() > 0) {
            nameHeading(block, usesOfName);
        }
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            typesetTable(*table, palette);
        }
    }
    whole.endEditBlock();
}

} // namespace retinacast

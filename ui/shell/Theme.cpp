#include "shell/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>

namespace retinacast {
namespace {

constexpr const char* styleSheet = R"(
QLabel[role="heading"] { font-weight: 600; color: #c9ced6; }
QLabel[role="figure"] { font-size: 13pt; font-weight: 600; }
QLabel[role="identity"] { font-size: 13pt; }
QLabel[role="note"] { color: #a3aab4; }
QLabel[role="caution"] { color: #f0b84a; }
QLabel[role="badge"] { color: #15171b; background: #f0b84a; border-radius: 4px; padding: 2px 8px; font-weight: 600; }
QLabel[role="title"] { font-size: 24pt; font-weight: 300; }
#header { background: #15171b; }
#banner { background: #46350f; border-bottom: 1px solid #f0b84a; }
QToolButton { background: #2b2f36; border: 1px solid #3a3f48; border-radius: 4px; padding: 3px 5px; }
QToolButton:hover { background: #363b44; }
QToolButton:checked { background: #1d4a68; border-color: #56b4e9; }
QToolButton:focus { border-color: #e8eaed; }
QToolButton:disabled { background: transparent; border-color: #30343b; }
#header QToolButton, #welcome QToolButton { padding: 6px 14px; }
QToolButton[role="primary"]:enabled { background: #0072b2; border-color: #0072b2; color: white; font-weight: 600; }
QToolButton[role="primary"]:hover, QToolButton[role="primary"]:focus { border-color: #e8eaed; }
#steps::tab { padding: 7px 14px; color: #a3aab4; border-bottom: 2px solid transparent; }
#steps::tab:selected { color: #ffffff; border-bottom-color: #56b4e9; }
#steps::tab:hover { color: #ffffff; }
QCheckBox::indicator:unchecked, QTreeView::indicator:unchecked {
    width: 12px; height: 12px; border: 1px solid #8a919c; border-radius: 2px; }
#seriesTree::item { padding: 2px 10px 2px 0; }
#doubtfulBScans::item { padding: 2px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QSplitter::handle { background: transparent; }
QStatusBar::item { border: none; }
)";

} // namespace

void applyTheme() {
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
    QPalette palette(QColor(0x2B, 0x2F, 0x36), QColor(0x1E, 0x21, 0x26));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(0xE8, 0xEA, 0xED));
        palette.setColor(QPalette::Disabled, role, QColor(0x77, 0x7E, 0x89));
    }
    palette.setColor(QPalette::Base, QColor(0x15, 0x17, 0x1B));
    palette.setColor(QPalette::AlternateBase, QColor(0x1E, 0x21, 0x26));
    palette.setColor(QPalette::ToolTipBase, QColor(0x2B, 0x2F, 0x36));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8A, 0x91, 0x9C));
    palette.setColor(QPalette::Highlight, QColor(0x1D, 0x6A, 0x9C));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, QColor(0x56, 0xB4, 0xE9));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString::fromLatin1(styleSheet));
}

} // namespace retinacast

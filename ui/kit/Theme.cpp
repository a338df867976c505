#include "kit/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>

#include <algorithm>
#include <array>

namespace retinacast {
namespace {

constexpr const char* themeKey = "view/theme";

struct Shade {
    QLatin1StringView name;
    QRgb dark;
    QRgb light;

    QColor in(Theme theme) const { return theme == Theme::Dark ? dark : light; }
};

using namespace Qt::StringLiterals;

constexpr std::array shades{
    Shade{"window"_L1, 0x1E2126, 0xECEEF1},   Shade{"base"_L1, 0x15171B, 0xFFFFFF},
    Shade{"button"_L1, 0x2B2F36, 0xFAFBFC},   Shade{"hover"_L1, 0x363B44, 0xE1E5EA},
    Shade{"border"_L1, 0x3A3F48, 0xB9BFC8},   Shade{"text"_L1, 0xE8EAED, 0x1B1E23},
    Shade{"heading"_L1, 0xC9CED6, 0x30353D},  Shade{"quiet"_L1, 0xA3AAB4, 0x535A65},
    Shade{"disabled"_L1, 0x777E89, 0x8A919C}, Shade{"caution"_L1, 0xF0B84A, 0x8A5200},
    Shade{"banner"_L1, 0x46350F, 0xFCEBC4},   Shade{"accent"_L1, 0x56B4E9, 0x0072B2},
    Shade{"checked"_L1, 0x1D4A68, 0xC9E4F5},  Shade{"highlight"_L1, 0x1D6A9C, 0x0072B2},
    Shade{"absent"_L1, 0x4E545E, 0xB4BAC3},
};

// {name} stands for a shade.
constexpr const char* styleSheet = R"(
QLabel[role="heading"] { font-weight: 600; color: {heading}; }
QLabel[role="figure"] { font-size: 13pt; font-weight: 600; }
QLabel[role="answer"] { font-weight: 600; }
QLabel[role="identity"] { font-size: 13pt; }
QLabel[role="note"] { color: {quiet}; }
QLabel[role="caution"] { color: {caution}; }
QLabel[role="badge"] { color: #15171b; background: #f0b84a; border-radius: 4px; padding: 2px 8px; font-weight: 600; }
QLabel[role="title"] { font-size: 24pt; font-weight: 300; }
#header { background: {base}; }
#banner { background: {banner}; border-bottom: 1px solid {caution}; }
QToolButton { background: {button}; border: 1px solid {border}; border-radius: 4px; padding: 3px 5px; }
QToolButton:hover { background: {hover}; }
QToolButton:checked { background: {checked}; border-color: {accent}; }
QToolButton:focus { border-color: {text}; }
QToolButton:disabled { background: transparent; border-color: {hover}; }
#header QToolButton, #welcome QToolButton { padding: 6px 14px; }
#viewTools QToolButton { padding: 3px; }
#viewTools QToolButton:!checked:!hover:!focus { background: transparent; border-color: transparent; }
QToolButton[role="primary"]:enabled, QPushButton[role="primary"]:enabled {
    background: #0072b2; border: 1px solid #0072b2; border-radius: 4px; color: white; font-weight: 600; }
QPushButton[role="primary"]:enabled { padding: 4px 14px; }
QToolButton[role="primary"]:hover, QToolButton[role="primary"]:focus,
QPushButton[role="primary"]:hover, QPushButton[role="primary"]:focus { border-color: {text}; }
#steps::tab, #pages::tab { padding: 7px 14px; color: {quiet}; border-bottom: 2px solid transparent; }
#steps::tab:selected, #pages::tab:selected { color: {text}; border-bottom-color: {accent}; }
#steps::tab:hover, #pages::tab:hover { color: {text}; }
#steps::tab:disabled { color: {absent}; }
#steps::tab:selected:focus, #pages::tab:selected:focus { background: {checked}; }
QCheckBox::indicator:unchecked, QTreeView::indicator:unchecked {
    width: 12px; height: 12px; border: 1px solid {quiet}; border-radius: 2px; }
QRadioButton::indicator:unchecked { width: 12px; height: 12px; border: 1px solid {quiet}; border-radius: 7px; }
#allVisitsButton::menu-indicator { subcontrol-position: right center; right: 4px; }
QTreeView::item { padding: 3px; }
#landmarkTable::item, #etdrsTable::item { padding: 0 2px; }
#seriesTree::item { padding: 2px 10px 2px 0; }
#doubtfulBScans::item { padding: 2px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QSplitter::handle { background: transparent; }
QStatusBar::item { border: none; }
)";

QPalette paletteOf(Theme theme) {
    const auto shade = [theme](const char* name) {
        return std::ranges::find(shades, QLatin1StringView(name), &Shade::name)->in(theme);
    };
    QPalette palette(shade("button"), shade("window"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shade("text"));
        palette.setColor(QPalette::Disabled, role, shade("disabled"));
    }
    palette.setColor(QPalette::Base, shade("base"));
    palette.setColor(QPalette::AlternateBase, shade("window"));
    palette.setColor(QPalette::ToolTipBase, shade("button"));
    palette.setColor(QPalette::PlaceholderText, shade("quiet"));
    palette.setColor(QPalette::Highlight, shade("highlight"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, shade("accent"));
    palette.setColor(QPalette::Link, shade("accent"));
    return palette;
}

} // namespace

Theme rememberedTheme() {
    return QSettings().value(themeKey) == "light"_L1 ? Theme::Light : Theme::Dark;
}

void rememberTheme(Theme theme) {
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
}

void applyTheme(Theme theme) {
    qApp->setStyleSheet({}); // or widgets keep the palette that the last sheet found in them
    QApplication::setStyle(u"Fusion"_s);
    QApplication::styleHints()->setColorScheme(theme == Theme::Dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
    QApplication::setPalette(paletteOf(theme));
    QString sheet = QString::fromLatin1(styleSheet);
    for (const Shade& shade : shades) {
        sheet.replace(u"{%1}"_s.arg(shade.name), shade.in(theme).name());
    }
    qApp->setStyleSheet(sheet);
}

} // namespace retinacast

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "kit/Theme.h"
#include "shell/LanguageMenu.h"
#include "state/Actions.h"
#include "ui/Driver.h"
#include "wording/Colours.h"
#include "wording/Language.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QScopeGuard>
#include <QSettings>
#include <gtest/gtest.h>

namespace retinacast::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// In linear RGB: normal vision, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes 2009).
constexpr std::array<Matrix, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

Triple times(const Matrix& matrix, Triple values) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return std::clamp(row[0] * values[0] + row[1] * values[1] + row[2] * values[2], 0.0, 1.0);
    });
    return result;
}

/// CIE XYZ, as shares of white's.
Triple seenAs(const QColor& colour, const Matrix& vision) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    constexpr Matrix toXyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    return times(toXyz, times(vision, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
}

/// CIE 1976's ΔE, in which about 2 can just be seen.
double leastDistanceOf(const std::vector<QColor>& colours, const Matrix& vision) {
    const auto root = [](double share) { return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116; };
    double least = 1000;
    for (std::size_t first = 0; first < colours.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            Triple d{};
            std::ranges::transform(seenAs(colours[first], vision), seenAs(colours[second], vision), d.begin(),
                                   [&](double a, double b) { return root(a) - root(b); });
            least = std::min(least, std::hypot(116 * d[1], 500 * (d[0] - d[1]), 200 * (d[1] - d[2])));
        }
    }
    return least;
}

/// As WCAG 2 defines it.
double contrastOf(const QColor& first, const QColor& second) {
    const auto [darker, lighter] = std::minmax({seenAs(first, visions[0])[1], seenAs(second, visions[0])[1]});
    return (lighter + 0.05) / (darker + 0.05);
}

TEST(Colours, ThoseInOnePictureStayApartForDichromats) {
    using namespace colours;
    std::vector<QColor> lines;
    std::ranges::transform(allBoundaries, std::back_inserter(lines), [](Boundary line) { return colours::of(line); });
    const std::vector<QColor> onMap{ezLoss, rpeLoss, ofHorizon(6), ofHorizon(12), ofHorizon(24)};
    const std::vector<QColor> onFaf{ddaf, qdaf, ofHorizon(6), ofHorizon(12), ofHorizon(24)};
    for (const Matrix& vision : visions) {
        for (const auto& together : {lines, onMap, onFaf, {landmark, outlier, QColor(Qt::white)}}) {
            EXPECT_GT(leastDistanceOf(together, vision), 15) << qPrintable(together.front().name());
        }
    }
    EXPECT_LT(leastDistanceOf({QColor(0xC0, 0x60, 0x00), QColor(0x60, 0x90, 0x00)}, visions[2]), 15)
        << "the measure must notice a brown and a green that deuteranopes confuse";

    lines.append_range(onFaf);
    EXPECT_GT(leastDistanceOf(lines, visions[0]), 20) << "no two findings share a colour";
}

TEST(Themes, TextAndIconsFollowAChangeAndStayLegible) {
    const auto restore = qScopeGuard([] { applyTheme(Theme::Dark); });
    const std::unique_ptr<QWidget> panel(
        box(QBoxLayout::TopToBottom,
            {plainLabel("a"), plainLabel("b", "note"), plainLabel("c", "caution"), plainLabel("d", "heading")}));
    panel->show();
    const QIcon bar = icon("next");
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        applyTheme(theme);
        QApplication::processEvents();
        const QColor ground = panel->grab().toImage().pixelColor(panel->width() - 1, 0);
        EXPECT_EQ(ground.lightness() > 128, theme == Theme::Light);
        for (const QLabel* label : panel->findChildren<QLabel*>()) {
            EXPECT_GT(contrastOf(label->palette().windowText().color(), ground), 4.5) << qPrintable(label->text());
        }
        EXPECT_GT(contrastOf(bar.pixmap(64).toImage().pixelColor(43, 32), ground), 4.5);
    }
}

TEST(Icons, EachIsDrawnAtTheScreensResolution) {
    const QFileInfoList files = QDir(":/icons").entryInfoList();
    EXPECT_GT(files.size(), 30);
    for (const QFileInfo& file : files) {
        const QImage image = icon(file.baseName()).pixmap({16, 16}, 2.0).toImage();
        QImage blank = image;
        blank.fill(Qt::transparent);
        EXPECT_EQ(image.size(), QSize(32, 32)) << qPrintable(file.fileName());
        EXPECT_NE(image, blank) << qPrintable(file.fileName());
    }
}

TEST(Icons, StandOutOnASelectedRowButASwatchKeepsItsColour) {
    const auto middleOf = [](const QIcon& each) {
        return each.pixmap(64, QIcon::Selected).toImage().pixelColor(32, 36);
    };
    EXPECT_EQ(middleOf(icon("review")), QColor(Qt::white));
    EXPECT_EQ(middleOf(swatch(colours::ddaf)), colours::ddaf);
}

TEST(Flow, WrapsWhatDoesNotFit) {
    const QList<QWidget*> parts{new QLabel, new QLabel, new QLabel};
    for (QWidget* part : parts) {
        part->setFixedSize(100, 20);
    }
    const std::unique_ptr<QWidget> row(flow({parts[0], nullptr, parts[1], parts[2]}, 4));
    EXPECT_EQ(row->heightForWidth(318), 20);
    EXPECT_EQ(row->heightForWidth(317), 44);
    row->layout()->setGeometry({0, 0, 300, 44});
    EXPECT_EQ(parts[1]->pos(), QPoint(114, 0));
    EXPECT_EQ(parts[2]->pos(), QPoint(0, 24));
}

/// Of the menu and of those inside it. Fails where two entries of one menu share a mnemonic.
QStringList shortcutsOf(const QWidget& menu) {
    QStringList shortcuts;
    QMap<QKeySequence, QString> mnemonics;
    for (const QAction* entry : menu.actions()) {
        if (const QKeySequence key = QKeySequence::mnemonic(entry->text()); !key.isEmpty()) {
            EXPECT_EQ(mnemonics.value(key).toStdString(), "") << "clashes with " << entry->text().toStdString();
            mnemonics[key] = entry->text();
        }
        shortcuts << QKeySequence::listToString(entry->shortcuts());
        if (entry->menu() != nullptr) {
            shortcuts << shortcutsOf(*entry->menu());
        }
    }
    return shortcuts;
}

TEST(Languages, HaveTheSameShortcutsAndNoMnemonicTwiceInAMenu) {
    std::string english;
    for (const std::string& code : Language::codes()) {
        SCOPED_TRACE(code);
        const Language language(code);
        Driver driver;
        const std::string shortcuts = shortcutsOf(*driver.window().menuBar()).join(u'\n').toStdString();
        english = code == "en" ? shortcuts : english;
        EXPECT_EQ(shortcuts, english);
    }
}

TEST(Languages, TheChoiceHoldsFromTheNextStart) {
    {
        Driver driver;
        EXPECT_TRUE(actionOf(driver.window(), "language")->isChecked());
        driver.choose("languageES");
        EXPECT_NE(driver.shown("languageDialog"), nullptr);
    }
    const Language language(rememberedLanguage());
    Driver driver;
    EXPECT_EQ(driver.window().menuBar()->actions().first()->text().toStdString(), "&Archivo");
    EXPECT_TRUE(actionOf(driver.window(), "languageES")->isChecked());
    QSettings().remove("language");
}

} // namespace
} // namespace retinacast::test

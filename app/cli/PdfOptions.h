#pragma once

#include "cli/CommandLine.h"
#include "report/Page.h"
#include "wording/Language.h"

#include <QGuiApplication>

namespace retinacast {

/// --paper, for every command that writes a PDF.
class PaperOption {
public:
    void describe(Options& options) { options.add("--paper", m_name, "The PDF's page size").oneOf({"A4", "letter"}); }
    Paper paper() const { return m_name == "A4" ? Paper::A4 : Paper::Letter; }

private:
    std::string m_name = "A4";
};

/// --language, for the commands that write a patient's PDF. What they print, and their other files, stay English.
class LanguageOption {
public:
    void describe(Options& options) {
        options.add("--language", m_code, "The PDF's language").oneOf(Language::codes());
    }
    const std::string& code() const { return m_code; }

private:
    std::string m_code = "en";
};

/// While it lives, Qt has fonts to draw with, whether or not there is a display, and a language to write in.
class Fonts {
public:
    explicit Fonts(const LanguageOption& language = {}) : m_language(language.code()) {}

private:
    std::array<std::string, 3> m_words{"retinacast-cli", "-platform", "offscreen"};
    std::array<char*, 4> m_arguments{m_words[0].data(), m_words[1].data(), m_words[2].data(), nullptr};
    int m_count = 3;
    QGuiApplication m_application{m_count, m_arguments.data()};
    Language m_language;
};

} // namespace retinacast

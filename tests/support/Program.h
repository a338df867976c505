#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Link retinacast_test_programs.
namespace retinacast::test {

struct Outcome {
    int status = -1; ///< -1 when the program crashed or did not start
    std::string out;
    std::string errors;
};

Outcome runProgram(const std::filesystem::path& program, const std::vector<std::filesystem::path>& arguments);

/// Runs the real retinacast-cli, without a display. The test program must depend on that target.
Outcome runCli(const std::vector<std::filesystem::path>& arguments);

/// A PDF's text, from Poppler's pdftotext, with single spaces between the words and a form feed after each page.
std::string textOfPdf(const std::filesystem::path& file);

} // namespace retinacast::test

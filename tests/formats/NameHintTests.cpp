#include "formats/NameHints.h"
#include "formats/Series.h"

#include <gtest/gtest.h>

#include <format>
#include <random>

namespace retinacast::test {
namespace {

/// As "identifier; dates; eye; kind".
std::string hintsOf(const std::string& name) {
    const NameHints hints = hintsFromNames(std::u8string(name.begin(), name.end()), std::chrono::year(2026) / 10 / 1);
    std::string dates;
    for (const auto date : hints.dates) {
        dates += std::format("{}{}", dates.empty() ? "" : " ", date);
    }
    return std::format("{}; {}; {}; {}", hints.patientId, dates, hints.eye == Eye::Unknown ? "" : nameOf(hints.eye),
                       hints.modality == Modality::Unknown ? "" : nameOf(hints.modality));
}

TEST(NamesOfFiles, ClinicsHabitsAreRead) {
    for (const char* name :
         {"4711_2024-05-06_OD_BAF.png", "4711-20240506-od-faf.TIF", "/data/4711/2024-05-06/OD/BAF_001.png",
          "Müller, Anna (4711)/06.05.2024 rechts AF.jpg", "C:\\Export\\PID4711\\2024\\05\\06\\right eye FAF 55°.png",
          "4711 6 May 2024 R BluePeak.bmp", "4711_06Mai2024_RA_BAF30.png", "4711OD_BAF_20240506_143012.png",
          "BAF_OD_2024_05_06_4711.png", "Doe_Jane_19800304_4711_2024-05-06T14-30-12_OD_BAF (2).png",
          "Export 2025-01-31/4711/FAF/May 6, 2024 OD.png", "4711_geb.04.03.2005_2024.05.06_ODBAF.png",
          "4711.zip/OD+OS/2024-05-06/05-06-2024_OD_BAF.png", "sub-4711/visit2/4711_M12_2024-05-06_OD_SW-AF.png"}) {
        EXPECT_EQ(hintsOf(name), "4711; 2024-05-06; OD; FAF") << name;
    }
    EXPECT_EQ(hintsOf("STGD-012_13-05-2024_OS_IR.png"), "STGD-012; 2024-05-13; OS; IR");
    EXPECT_EQ(hintsOf("01-003_05-13-2024_OG_GAF.png"), "01-003; 2024-05-13; OS; other");
    EXPECT_EQ(hintsOf("P017/3 février 2023/L/OCT"), "P017; 2023-02-03; OS; OCT");
    EXPECT_EQ(hintsOf("Optos/0042_06-Oct-2024_left_AF.jpg"), "0042; 2024-10-06; OS; other");
}

TEST(NamesOfFiles, ADateThatReadsSeveralWaysGivesEach) {
    EXPECT_EQ(hintsOf("4711_05-06-2024_OD_BAF.png"), "4711; 2024-05-06 2024-06-05; OD; FAF");
    EXPECT_EQ(hintsOf("05062024.png"), "; 2024-05-06 2024-06-05; ; ");
    EXPECT_EQ(hintsOf("05-05-2024.png"), "; 2024-05-05; ; ");
    EXPECT_EQ(hintsOf("24-05-06.png"), "; 2006-05-24 2024-05-06; ; ");
    EXPECT_EQ(hintsOf("Doe_20050304_20240506.png"), "; 2005-03-04 2024-05-06; ; ");
}

TEST(NamesOfFiles, WhatIsDoubtfulIsNotProposed) {
    for (const char* name : {"", "IMG_1234.JPG", "Test_T_000.png", "0012.png", "scans/2024/frame012.tif", "Smith_R.png",
                             "Le_Goff.png", "Rosa/Oslo/Todd.png", "OS/x_OD.png", "OD_OS.png", "OU.png", "GAF/AF.png",
                             "BAF_mask.png", "2024-02-30.png", "2031-05-06.png", "/tmp/tmp8x1k/768x768.png"}) {
        EXPECT_EQ(hintsOf(name), "; ; ; ") << name;
    }
    EXPECT_EQ(hintsOf("ABCA4/STGD1/4711_OD_BAF.png"), "4711; ; OD; FAF");
    EXPECT_EQ(hintsOf("4711_OD_Optos_BAF.png"), "4711; ; OD; ");
    EXPECT_EQ(hintsOf("4711/0815_OD.png"), "; ; OD; ");
    EXPECT_EQ(hintsOf("STGD_012_OD.png"), "; ; OD; ");
    EXPECT_EQ(hintsOf("01_003_OD.png"), "; ; OD; ");
    EXPECT_EQ(hintsOf("OD_BAF_003.png"), "; ; OD; FAF");
    EXPECT_EQ(hintsOf("OS_12_OCT_2024.png"), "; ; OS; OCT");
}

TEST(NamesOfFiles, FieldsInAnyOrderNeverGiveAWrongAnswer) {
    using namespace std::chrono;
    std::mt19937 random(4711);
    for (int round = 0; round < 500; ++round) {
        const year_month_day date = sys_days(2005y / 1 / 1) + days(random() % 7000);
        const std::string id = std::to_string(1000 + random() % 90000);
        const bool isRight = random() % 2 == 0;
        const std::array spellings{"{:%F}", "{:%Y%m%d}", "{:%d.%m.%Y}", "{:%d-%m-%Y}", "{:%m_%d_%Y}", "{:%d%b%Y}"};
        std::array<std::string, 4> fields{id, std::vformat(spellings.at(random() % 6), std::make_format_args(date)),
                                          isRight ? "OD" : "OS", "BAF"};
        std::ranges::shuffle(fields, random);
        const char separator = std::string_view("_- /").at(random() % 4);
        const std::string name =
            fields[0] + separator + fields[1] + separator + fields[2] + separator + fields[3] + ".png";
        const NameHints hints = hintsFromNames(name, 2026y / 10 / 1);
        EXPECT_TRUE(std::ranges::contains(hints.dates, date)) << name;
        EXPECT_TRUE(hints.patientId == id || hints.patientId.empty()) << name;
        EXPECT_TRUE(hints.eye == (isRight ? Eye::Right : Eye::Left) && hints.modality == Modality::Faf) << name;
    }
}

} // namespace
} // namespace retinacast::test

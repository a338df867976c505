#include "formats/Expectations.h"
#include "formats/Table.h"

namespace retinacast::test {
namespace {

class Table : public InFolder {
protected:
    std::vector<TableRow> rowsOf(std::string_view text, const std::vector<std::string>& columns = {"a"}) {
        return readTable(save(folder / "t.csv", text), columns);
    }
    std::string dateIn(const std::string& column) {
        const TableRow row = rowsOf("a;b\n" + column).at(0);
        std::string date;
        const std::string refusal = refusalOf([&] { date = iso8601(row.date("a")); });
        return date.empty() ? refusal : date;
    }
};

TEST_F(Table, ReadsTheSameHoweverItWasSaved) {
    for (const std::string& text : std::vector<std::string>{
             "patient_id,eye,size\nZoë,OD,1.5\n",
             "\xEF\xBB\xBFPatient ID; Eye ;SIZE (mm)\r\n\r\n;;\r\nZoë; right ;1,5;\r\n",
             "sep=|\rpatient-id|eye|size\r\"Zoë\"|o.d.|+1.5",
             "Our cohort, by eye\n\nsize\tnote\teye\tPatientId\n# checked\n15e-1\t\"two\nlines\"\tR\tZoë\n",
             "\"patient_id\",\"eye\",\"size\"\n=\"Zoë\", \"OD\",\"1,5\"\npatient_id,eye,size\n",
             Buffer().add(std::u16string(u"\uFEFFpatient_id\teye\tsize\r\nZoë\tOD\t1.5\r\n"))}) {
        const std::vector<TableRow> rows = rowsOf(text, {"patient_id", "eye", "size"});
        ASSERT_EQ(rows.size(), 1) << text;
        EXPECT_TRUE(rows[0].text("patient_id") == "Zoë" && rows[0].eye("eye") == Eye::Right) << text;
        EXPECT_EQ(rows[0].number("size"), 1.5);
        EXPECT_FALSE(rows[0].has("absent"));
    }
}

TEST_F(Table, QuotesAndPathsKeepTheirMeaning) {
    const TableRow row = rowsOf("a,b\n\"say \"\"x,y\"\"\",scans\\a.vol\n").at(0);
    EXPECT_EQ(row.text("a"), "say \"x,y\"");
    EXPECT_EQ(row.path("b"), folder / "scans/a.vol");
}

TEST_F(Table, PaddingWithNulIsNoPartOfAText) {
    EXPECT_EQ(rowsOf(std::string("a,b\n017\0\0,2", 11)).at(0).text("a"), "017");
}

TEST_F(Table, AnErrorNamesTheFileLineAndValue) {
    EXPECT_EQ(refusalOf([&] { rowsOf("a,b\n\"1\n\",2\n\nx,3\n").at(1).number("a"); }),
              (folder / "t.csv").string() + R"(: line 5: "x" in the column "a" is not a number.)");
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\n,2").at(0).text("a"); }), HasSubstr(R"(line 2: the column "a" is empty)"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\n1.5,2").at(0).integer("a"); }), HasSubstr("not a whole number"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\nnan,2").at(0).number("a"); }), HasSubstr("not a number"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\nM\xFCller,2").at(0).text("a"); }),
                HasSubstr("save the table as CSV UTF-8"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,A\n1,2").at(0).text("a"); }), HasSubstr("more than one column"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\n1,5,2,5"); }), HasSubstr("line 2 has 4 values"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\n\"1,2\n3,4"); }), HasSubstr("line 2 opens a quotation"));
    EXPECT_THAT(refusalOf([&] { rowsOf("a,b\n", {"a", "c"}); }), HasSubstr(R"(the column "c")"));
    EXPECT_THAT(refusalOf([&] { rowsOf("PK\3\4"); }), HasSubstr("workbook"));
}

TEST_F(Table, ANumberThatMayBeThousandsIsSettledByTheOthers) {
    EXPECT_EQ(rowsOf("a,b\n1.234,2").at(0).number("a"), 1.234);
    EXPECT_EQ(rowsOf("a;b\n1,234;2").at(0).number("a"), 1.234);
    EXPECT_EQ(rowsOf("a\tb\n1,234\t0,5").at(0).number("a"), 1.234);
    for (const char* text : {"a;b\n1.234,75", "a;b\n1,234.75", "a;b\n1\u00A0234,75", "a;b\n１２３４．７５"}) {
        EXPECT_EQ(rowsOf(text).at(0).number("a"), 1234.75) << text;
    }
    for (const char* text : {"a;b\n1.234;0,5", "a,b\n\"1,234\",2", "a;b\n1,234;0.5"}) {
        EXPECT_THAT(refusalOf([&] { rowsOf(text).at(0).number("a"); }), HasSubstr("a fraction or thousands"));
    }
}

TEST_F(Table, ADateIsReadOnlyIfItHasOneMeaning) {
    for (const char* column :
         {"2024-05-06", "2024/5/6 14:30", "2024-05-06T14:30:00Z", "20240506", "6 May 2024", "06-may-2024",
          "May 6, 2024", "6. Mai 2024", "6 mayo 2024", "6.5.2024", "06/05/2024\n13/05/2024", "5/6/2024\n5/13/2024"}) {
        EXPECT_EQ(dateIn(column), "2024-05-06") << column;
    }
    EXPECT_THAT(dateIn("06/05/2024"),
                HasSubstr(R"("06/05/2024" in the column "a" may have the day or the month first)"));
    EXPECT_THAT(dateIn("6/5/2024\n13/5/2024\n5/13/2024"), HasSubstr("the day or the month first"));
    for (const char* column : {"2024-02-30", "6/5/24", "45418", "6 jui 2024"}) {
        EXPECT_THAT(dateIn(column), HasSubstr("is not a date")) << column;
    }
}

} // namespace
} // namespace retinacast::test

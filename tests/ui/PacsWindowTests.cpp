#include "pacs/MadeStudies.h"
#include "pacs/Orthanc.h"
#include "ui/ArchiveTest.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace retinacast::test {
namespace {

using PacsWindow = ArchiveTest;

TEST_F(PacsWindow, SetsUpSearchesFetchesWhatIsNewAndSends) {
    const std::string pdfClass = "1.2.840.10008.5.1.4.1.1.104.1";
    const Orthanc pacs;
    const MadeStudy study{folder / "made"};
    const std::vector files = study.simulatedVisit(0);
    pacs.take({files[1], study.infrared(3), MadeStudy{folder / "made", "1.2.3.2", "20240506", "P-2", "Doe^Jo"}.faf(1)});

    choose("searchPacsStudies");
    EXPECT_FALSE(canConfirm());
    typeInto("pacsTitle", "ORTHANC");
    typeInto("pacsHost", "127.0.0.1");
    typeInto("pacsPort", QString::number(unusedPort()));
    confirm("testPacs");
    EXPECT_THAT(text("pacsResult"), HasSubstr("cannot be reached"));
    typeInto("pacsPort", QString::number(pacs.port));
    confirm("testPacs");
    EXPECT_EQ(text("pacsResult"), pacs.address() + " answers.");
    confirm();

    confirm("searchPacs");
    EXPECT_EQ(text("pacsStatus"), "Give an identifier, a name or a day.");
    the<QLineEdit>("pacsName").setText("müller");
    confirm("searchPacs");
    const auto& list = the<QTreeWidget>("pacsStudies");
    ASSERT_EQ(list.topLevelItemCount(), 1);
    EXPECT_EQ(list.topLevelItem(0)->text(1).toStdString(), "Zoë Müller");
    confirm("fetchStudies");
    confirm("import"); // the infrared picture is not ticked
    EXPECT_EQ(visit().patient.id, "P-1");
    EXPECT_EQ(visit().series.size(), 1);

    choose("fetchNew");
    settle();
    EXPECT_EQ(note(), "The PACS has no new scan or picture of this patient.");
    pacs.take({files[0]});
    choose("fetchNew");
    settle();
    EXPECT_TRUE(visit().scan);
    EXPECT_EQ(visit().series.size(), 2);

    choose("reportStep");
    waitForHistory();
    settle();
    choose("sendReport");
    settle();
    EXPECT_THAT(text("sendTarget"), HasSubstr(pacs.address()));
    EXPECT_THAT(text("sendCaution"), HasSubstr("not approved"));
    EXPECT_THAT(pacs.stored(pdfClass), testing::IsEmpty());
    confirm();
    EXPECT_THAT(note(), HasSubstr("Sent the report to"));
    EXPECT_THAT(pacs.stored(pdfClass), testing::SizeIs(1));
}

} // namespace
} // namespace retinacast::test

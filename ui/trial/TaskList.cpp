#include "kit/Controls.h"
#include "kit/TextTable.h"
#include "state/Actions.h"
#include "trial/DeskParts.h"
#include "trial/TrialWords.h"
#include "wording/Wording.h"

#include <ranges>

namespace retinacast {
namespace {

TextTable::Row rowOfTask(const DeskTask& task) {
    constexpr std::array icons{"waiting", "review", "done", "stale"};
    return {std::to_underlying(task.key),
            {QString::fromStdString(caseCode(task.code, task.key)), titleOf(task.eye),
             task.part == Part::Lesion ? DeskWork::tr("FAF") : DeskWork::tr("OCT volume"),
             task.adjudicates ? DeskWork::tr("Adjudication") : DeskWork::tr("Grading"),
             QString::fromStdString(task.trial), translated(wordsOn(task.state))},
            {},
            icons.at(std::to_underlying(task.state))};
}

} // namespace

QWidget* makeTaskList(DeskWork& work) {
    auto* table = new TextTable("tasks", DeskWork::tr("Your tasks"),
                                {DeskWork::tr("Case"), DeskWork::tr("Eye"), DeskWork::tr("Series"),
                                 DeskWork::tr("Task"), DeskWork::tr("Trial"), DeskWork::tr("Your reading")},
                                5);
    table->selectFirst();
    const auto rows = [archive = work.archive()](Excerpt excerpt) {
        std::vector<DeskTask> tasks = tasksAtDesk(archive);
        std::ranges::stable_partition(tasks, [](const DeskTask& task) { return task.state != TaskState::Signed; });
        return rowsOf(tasks | std::views::drop(excerpt.offset) | std::views::take(excerpt.limit) |
                          std::ranges::to<std::vector>(),
                      rowOfTask);
    };
    const auto showAnew = [table, rows] { table->setSource(rows, DeskWork::tr("Nothing is waiting for you.")); };
    showAnew();
    auto* open = new QAction(DeskWork::tr("Open the task"), table);
    open->setObjectName("openTask");
    QObject::connect(open, &QAction::triggered, table, [table, &work] {
        if (const auto* task = table->selected<DeskTask>()) {
            work.open(task->key);
        }
    });
    QObject::connect(table, &TextTable::chosen, open, &QAction::trigger);
    QObject::connect(table, &TextTable::selectedChanged, open,
                     [=] { open->setEnabled(table->selected<DeskTask>() != nullptr); });
    QObject::connect(&work.session(), &Session::opened, table, [showAnew, &work] {
        if (work.session().analysis() == nullptr) {
            showAnew(); // with the next unsigned task selected
        }
    });
    auto* poll = new QTimer(table);
    QObject::connect(poll, &QTimer::timeout, table, [table] {
        if (table->isVisible() && Queries::instance().isIdle()) {
            table->refresh();
        }
    });
    poll->start(std::chrono::seconds(10));
    QLabel* heading =
        plainLabel(DeskWork::tr("The desk of %1").arg(QString::fromStdString(work.archive().user())), "heading");
    QLabel* note = plainLabel(
        work.archive().isOnServer()
            ? DeskWork::tr("The archive's owner has not admitted you as staff, so you see your coded tasks in open "
                           "trials and nothing else.")
            : DeskWork::tr(
                  "While you grade in an open trial, this archive shows you your coded tasks and nothing else."),
        "note");
    QWidget* page = box(QBoxLayout::TopToBottom,
                        {heading, note, table, box(QBoxLayout::LeftToRight, {nullptr, primaryButtonFor(open)})}, 12, 8);
    page->setFocusProxy(table);
    return page;
}

} // namespace retinacast

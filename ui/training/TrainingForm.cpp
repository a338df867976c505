#include "training/TrainingForm.h"

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Sentences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace retinacast {

TrainingForm::TrainingForm(const Session& session)
    : m_session(session), m_rows(new QFormLayout(this)),
      m_source(named(new QComboBox, "cohortSource", tr("Train on"))) {
    m_rows->setContentsMargins({});
    m_source->addItem(tr("A cohort table"));
    if (session.archive() != nullptr) {
        m_source->addItem(tr("The archive's approved visits"));
    }
    m_rows->addRow(m_source->accessibleName(), m_source);
    m_cohort = addPathRow("cohort", tr("Cohort table"), tr("Tables (*.csv)"));
    m_folder = addPathRow("modelFolder", tr("Folder for the models"), {});
    m_startFrom = addPathRow("startFrom", tr("Model to fine-tune"), tr("Models (*.safetensors)"));
    m_startFrom->setPlaceholderText(tr("None"));
    for (QLineEdit* field : {m_cohort, m_folder}) {
        field->setPlaceholderText(tr("Required"));
    }
    addRecipeRows();
    m_rows->addRow(plainLabel(tr("What the models learn from"), "heading"));
    m_rows->addRow(makeMemberBoxes());

    for (const QLineEdit* field : {m_cohort, m_folder, m_startFrom, m_horizons}) {
        connect(field, &QLineEdit::textChanged, this, &TrainingForm::refresh);
    }
    for (const QComboBox* choice : {m_source, m_slab}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &TrainingForm::refresh);
    }
    refresh();
}

/// Without a filter, the path is a folder's.
QLineEdit* TrainingForm::addPathRow(const QString& name, const QString& label, const QString& filter) {
    auto* field = named(new QLineEdit, name, label);
    auto* browse = named(new QToolButton, name + "Browse");
    browse->setText(tr("Choose…"));
    connect(browse, &QToolButton::clicked, this, [=, this] {
        chooseToRead(window(), label, filter.isEmpty() ? Choosing::Folder : Choosing::OneFile, filter,
                     [field](const Paths& paths) { field->setText(textOf(paths.front())); });
    });
    m_rows->addRow(label, box(QBoxLayout::LeftToRight, {field, browse}));
    return field;
}

void TrainingForm::addRecipeRows() {
    m_horizons = named(new QLineEdit("6, 12"), "horizons", tr("Horizons in months"));
    m_horizons->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([1-9]\d?(, ?[1-9]\d?)*)"), this));
    m_slab = named(new QComboBox, "trainedSlab", tr("Slab"));
    for (const Slab slab : allSlabs) {
        m_slab->addItem(titleOf(slab));
    }
    m_slab->setCurrentIndex(std::to_underlying(Recipe().slab));
    m_preset = named(new QComboBox, "preset", tr("Recipe"));
    m_preset->addItems({tr("Default"), tr("As published")});
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this](int preset) {
        m_slab->setCurrentIndex(std::to_underlying(usualSlabOf(static_cast<Preset>(preset))));
    });
    m_width = named(new QSpinBox, "width", tr("Width"));
    m_width->setRange(0, largestWidth);
    m_steps = named(new QSpinBox, "trainingSteps", tr("Steps"));
    m_steps->setRange(0, 10'000'000);
    for (QSpinBox* number : {m_width, m_steps}) {
        number->setSpecialValueText(tr("The recipe's own"));
    }
    for (QWidget* field : std::initializer_list<QWidget*>{m_horizons, m_slab, m_preset, m_width, m_steps}) {
        m_rows->addRow(field->accessibleName(), field);
    }
}

QWidget* TrainingForm::makeMemberBoxes() {
    constexpr int columns = 4;
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    const auto add = [&](std::string_view member, bool checked) {
        auto* check = named(new QCheckBox(titleOfMember(member)), "train-" + QString::fromUtf8(member));
        check->setChecked(checked);
        connect(check, &QCheckBox::toggled, this, &TrainingForm::refresh);
        const int place = grid->count();
        grid->addWidget(check, place / columns, place % columns);
        return check;
    };
    for (const Feature feature : allFeatures) {
        m_features.push_back(add(nameOf(feature), true));
    }
    m_lesion = add(lesionMember, false);
    return holder;
}

bool TrainingForm::usesArchive() const {
    return m_source->currentIndex() == 1 && m_session.archive() != nullptr;
}

std::vector<std::string> TrainingForm::members() const {
    std::vector<std::string> names;
    for (const Feature feature : allFeatures) {
        if (m_features.at(std::to_underlying(feature))->isChecked()) {
            names.emplace_back(nameOf(feature));
        }
    }
    return names;
}

void TrainingForm::refresh() {
    m_cohort->parentWidget()->setEnabled(!usesArchive());
    for (QWidget* inherited : std::initializer_list<QWidget*>{m_slab, m_width}) {
        inherited->setEnabled(m_startFrom->text().isEmpty());
    }
    Q_EMIT changed();
}

bool TrainingForm::isFilledIn() const {
    return (usesArchive() || !m_cohort->text().isEmpty()) && !m_folder->text().isEmpty() &&
           m_horizons->hasAcceptableInput() && !members().empty();
}

CohortTraining TrainingForm::plan() const {
    CohortTraining plan{.cohort = usesArchive() ? m_session.archive()->folder() : pathOf(m_cohort->text()),
                        .folder = pathOf(m_folder->text()),
                        .models = m_session.modelChoice()};
    Recipe recipe;
    recipe.preset = static_cast<Preset>(m_preset->currentIndex());
    recipe.slab = static_cast<Slab>(m_slab->currentIndex());
    recipe.width = m_width->value() > 0 ? m_width->value() : usualWidthOf(recipe.preset);
    recipe.steps = m_steps->value() > 0 ? std::optional(m_steps->value()) : std::nullopt;
    if (!m_startFrom->text().isEmpty()) {
        plan.startFrom = pathOf(m_startFrom->text());
        const ModelCard parent = Forecaster(*plan.startFrom, Device::Cpu).card();
        recipe.slab = parent.slab;
        recipe.width = parent.width;
    }
    recipe.members = members();
    const std::vector<std::string> offered = membersOf(recipe.slab);
    std::erase_if(recipe.members, [&](const std::string& name) { return !std::ranges::contains(offered, name); });
    if (recipe.members.empty()) {
        throw InputError(Message("The slab %1 has none of the chosen features.", nameOf(recipe.slab)));
    }
    if (m_lesion->isChecked()) {
        recipe.members.emplace_back(lesionMember);
    }
    for (const int months : horizonsMonths()) {
        recipe.months = months;
        plan.recipes.push_back(recipe);
    }
    return plan;
}

std::optional<std::filesystem::path> TrainingForm::table() const {
    return usesArchive() ? std::nullopt : std::optional(pathOf(m_cohort->text()));
}

std::vector<int> TrainingForm::horizonsMonths() const {
    std::vector<int> horizons;
    for (const QString& months : m_horizons->text().split(',')) {
        if (m_horizons->hasAcceptableInput() && !std::ranges::contains(horizons, months.toInt())) {
            horizons.push_back(months.toInt());
        }
    }
    return horizons;
}

} // namespace retinacast

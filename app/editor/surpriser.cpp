#include "editor/surpriser.h"

#include "ai/generator/generator.h"
#include "design/form.h"
#include "design/surprise.h"
#include "game/game.h"
#include "paint/qt_geometry.h"

namespace sandtable {

using ai::generator::Wishes;

namespace {
/// Offers values of one wish. A choice's `json` is its place in the list.
template <class Value> struct WishList {
    QString key;
    QString label;
    Value Wishes::*wish;
    std::vector<std::pair<Value, QString>> offered;
};

template <class Enum, class Name>
WishList<std::optional<Enum>> everyOneOf(const QString& key, const QString& label, std::optional<Enum> Wishes::*wish,
                                         Name nameOf) {
    WishList<std::optional<Enum>> list{key, label, wish, {{std::nullopt, Surpriser::tr("Any")}}};
    for (std::size_t i = 0; i < idsOf<Enum>.size(); ++i) {
        list.offered.emplace_back(static_cast<Enum>(i), toQt(nameOf(static_cast<Enum>(i))));
    }
    return list;
}

template <class Visit> void forEachWishList(bool designing, Visit visit) {
    using ai::generator::TableSize;
    WishList<std::string> rules{"rules",
                                Surpriser::tr("Rules"),
                                &Wishes::rules,
                                {{"", designing ? Surpriser::tr("As in this battle") : Surpriser::tr("Any")}}};
    for (const design::Entry::Choice& choice : design::ruleSetChoices()) {
        if (const auto id = choice.value.get<std::string>(); ai::canGenerate(id)) {
            rules.offered.emplace_back(id, toQt(choice.label));
        }
    }
    visit(rules);
    visit(everyOneOf("mission", Surpriser::tr("Mission"), &Wishes::mission, ai::generator::nameOfMission));
    visit(everyOneOf("country", Surpriser::tr("Country"), &Wishes::country, ai::generator::nameOfCountry));
    visit(everyOneOf("climate", Surpriser::tr("Climate"), &Wishes::climate, [](Climate climate) {
        return design::choicesOf(idsOf<Climate>).at(static_cast<std::size_t>(climate)).label;
    }));
    WishList<std::optional<TableSize>> tables{
        "table", Surpriser::tr("Table"), &Wishes::table, {{std::nullopt, Surpriser::tr("The usual for the rules")}}};
    constexpr int foot = 12;
    for (const auto& [width, height] :
         {std::pair(2, 2), {3, 2}, {3, 3}, {4, 3}, {4, 4}, {5, 3}, {6, 4}, {8, 4}, {8, 6}, {12, 6}}) {
        tables.offered.emplace_back(TableSize{width * foot, height * foot},
                                    Surpriser::tr("%1 × %2 feet").arg(width).arg(height));
    }
    visit(tables);
    WishList<std::optional<int>> armies{
        "units", Surpriser::tr("Armies"), &Wishes::units, {{std::nullopt, Surpriser::tr("The usual for the table")}}};
    for (const int units : {4, 6, 8, 10, 12, 16, 20, 30, 40}) {
        armies.offered.emplace_back(units, Surpriser::tr("%1 units a side").arg(units));
    }
    visit(armies);
}
} // namespace

Surpriser::Surpriser(Designer& designer) : m_designer(designer) {
    connect(this, &Surpriser::failed, this, [this](const QString& why) {
        emit m_designer.notice(tr("No battle could be made up: %1").arg(why), {}, true);
    });
    connect(&designer, &Designer::activeChanged, this, &Surpriser::cancel);
    connect(&designer, &Designer::activeChanged, this, &Surpriser::choicesChanged);
    connect(this, &Surpriser::choicesWanted, this, &Surpriser::choicesChanged);
}

Wishes Surpriser::wishes() const {
    Wishes wishes = m_chosen;
    if (wishes.rules.empty() && m_designer.active()) {
        wishes.rules = m_designer.draft().scenario().rules.id;
    }
    return wishes;
}

QList<EntryRow> Surpriser::choices() const {
    QList<EntryRow> rows;
    forEachWishList(m_designer.active(), [&](const auto& list) {
        EntryRow row{.kind = entry_kind::Kind::OneOf, .key = list.key, .label = list.label};
        for (const auto& [value, label] : list.offered) {
            row.choices << ChoiceRow{label, m_chosen.*list.wish == value, std::to_string(row.choices.size())};
            row.chosenLabel = row.choices.back().chosen ? label : row.chosenLabel;
        }
        rows << row;
    });
    return rows;
}

bool Surpriser::particular() const { return m_chosen != Wishes(); }

QString Surpriser::refusal() const {
    const Verdict possible = ai::generator::checkWishes(wishes());
    return possible ? QString() : toQt(possible.error().message) + '.';
}

void Surpriser::choose(const QString& key, const ChoiceRow& choice) {
    forEachWishList(m_designer.active(), [&](const auto& list) {
        if (list.key == key) {
            m_chosen.*list.wish = list.offered.at(std::stoul(choice.json)).first;
        }
    });
    emit choicesChanged();
}

void Surpriser::forgetChoices() {
    m_chosen = {};
    emit choicesChanged();
}

void Surpriser::start() {
    if (const QString why = refusal(); !why.isEmpty()) {
        emit m_designer.notice(why, {}, true);
        return;
    }
    const auto like = m_designer.active() ? std::make_shared<const design::Draft>(m_designer.draft()) : nullptr;
    const std::uint64_t seed = ai::generator::seedUnlike(m_last, wishes(), freshSeed());
    run([this, wishes = wishes(), like, seed](const OnProgress& onProgress) {
        return [this, made = design::balancedSurprise(wishes, seed, like.get(), onProgress)] {
            m_last = made.settled;
            m_designer.replaceWith(made.scenario);
            emit m_designer.notice(
                tr("%1. %2.").arg(toQt(made.scenario["title"].get<std::string>()), toQt(design::balanceInWords(made))),
                {}, false);
        };
    });
}

} // namespace sandtable

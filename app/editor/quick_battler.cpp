#include "editor/quick_battler.h"

#include "ai/generator/generator.h"
#include "core/speech.h"
#include "core/words.h"
#include "design/form.h"
#include "design/quick_battle.h"
#include "paint/qt_geometry.h"
#include "storage/settings.h"

namespace sandtable {

namespace {
QString aboutType(const RuleTable& rules, const UnitType& type) {
    QStringList parts{toQt(counted(type.strength, rules.strengthPoint, rules.strengthPoints)),
                      type.move > 0 ? QuickBattler::tr("moves %1").arg(toQt(rules.lengths().brief(type.move)))
                                    : QuickBattler::tr("must be towed")};
    for (const Weapon& weapon : type.weapons) {
        parts << toQt(weapon.name + (std::isfinite(weapon.range) ? " " + rules.lengths().brief(weapon.range) : ""));
    }
    if (type.carrier) {
        parts << QuickBattler::tr("carries a unit");
    }
    return parts.join(", ");
}
} // namespace

QuickBattler::QuickBattler(Library& library) : m_library(library) {
    connect(this, &QuickBattler::choicesWanted, this, &QuickBattler::choicesChanged);
    connect(&library.session(), &Session::playingChanged, this, &QuickBattler::cancel);
    connect(this, &QuickBattler::failed, this, [this](const QString& why) {
        emit m_library.session().notice(tr("No battle could be made up: %1").arg(why), {}, true);
    });
}

QList<RulesChoiceRow> QuickBattler::rulesChoices() const {
    QList<RulesChoiceRow> rows{{"", tr("Any rule set")}};
    for (const design::Entry::Choice& choice : design::ruleSetChoices()) {
        if (const auto id = choice.value.get<std::string>(); ai::canGenerate(id)) {
            rows << RulesChoiceRow{toQt(id), toQt(choice.label)};
        }
    }
    for (const ListedRules& listed : m_library.shelvedRules()) {
        if (listed.rules && ai::canGenerate(listed.rules->table.id)) {
            rows << RulesChoiceRow{listed.file, toQt(listed.rules->table.name), tr("House rules")};
        }
    }
    return rows;
}

QString QuickBattler::rules() { return settings::quickRules.get(); }

void QuickBattler::setRules(const QString& rules) {
    settings::quickRules.set(rules);
    emit choicesChanged();
}

QString QuickBattler::rulesName() const {
    const QList<RulesChoiceRow> rows = rulesChoices();
    const auto chosen = std::ranges::find(rows, rules(), &RulesChoiceRow::file);
    return (chosen == rows.end() ? rows.first() : *chosen).name;
}

QString QuickBattler::level() { return settings::quickLevel.get(); }

void QuickBattler::setLevel(const QString& level) {
    settings::quickLevel.set(level);
    emit choicesChanged();
}

bool QuickBattler::buys() { return settings::quickBuys.get(); }

void QuickBattler::setBuys(bool buys) {
    settings::quickBuys.set(buys);
    emit choicesChanged();
}

void QuickBattler::start() {
    const std::uint64_t seed = freshSeed();
    const std::vector<ListedRules>& files = m_library.shelvedRules();
    const auto file = std::ranges::find(files, rules(), &ListedRules::file);
    const std::string ruleSet = ai::canGenerate(rules().toStdString()) ? rules().toStdString() : "";
    const Json under = file != files.end() && file->rules ? *file->rules->json
                                                          : Json(ai::generator::settle({.rules = ruleSet}, seed).rules);
    m_side = bothSides.at(Random(seed).below(2));
    run([this, under, side = m_side, seed](const OnProgress& onProgress) -> Delivery {
        const Json made = design::quickBattle(under, side, seed, design::untilQuickBattleIsDue(onProgress)).scenario;
        return [this, made] { buys() ? offer(design::Draft::open(made).value()) : begin(made); };
    });
}

void QuickBattler::offer(const design::Draft& battle) {
    const design::Purchase& purchase = m_purchase.emplace(battle, m_side);
    const Scenario& scenario = purchase.scenario();
    const auto typesOf = [&](const std::vector<UnitId>& units) {
        std::map<std::string, int> counts;
        for (const UnitId id : units) {
            const UnitType& type = scenario.typeOf(id);
            const int strength = scenario.units[id].strength;
            ++counts[strength == type.strength ? type.name : say("{} (strength {})", type.name, strength)];
        }
        QStringList parts;
        for (const auto& [name, count] : counts) {
            parts << tr("%1 × %2").arg(QString::number(count), toQt(name));
        }
        return parts.join(", ");
    };
    m_title = toQt(scenario.title + " · " + scenario.rules.name);
    m_scenario = toQt(scenario.source);
    m_orders =
        tr("You have the %1 side. %2").arg(toQt(scenario.sides[m_side].name), toQt(scenario.sides[m_side].briefing));
    m_orders += '\n' + tr("You have %1 in any case. The army offered adds %2.")
                           .arg(typesOf(purchase.kept()), typesOf(purchase.offered()));
    m_budget = purchase.budget();
    showWares();
    emit shoppingChanged();
}

void QuickBattler::showWares() {
    const design::Purchase& purchase = m_purchase.value();
    const RuleTable& table = purchase.scenario().rules;
    QList<WareRow> rows;
    for (const int type : purchase.typesForSale()) {
        rows << WareRow{type,
                        toQt(table.unitTypes[type].name),
                        aboutType(table, table.unitTypes[type]),
                        purchase.priceOf(type),
                        purchase.countOf(type),
                        purchase.mayBuy(type, 1)};
    }
    m_wares.assign(rows);
    m_spent = purchase.spent();
    emit bought();
}

void QuickBattler::buy(int type, int by) {
    if (m_purchase) {
        m_purchase->buy(type, by);
        showWares();
    }
}

void QuickBattler::fight(bool asBought) {
    if (!m_purchase) {
        return;
    }
    const Read<Json> battle = asBought ? m_purchase->battle() : Json::parse(m_purchase->scenario().source);
    battle ? begin(*battle) : emit failed(toQt(battle.error().front().cause));
}

void QuickBattler::stopShopping() {
    if (std::exchange(m_purchase, std::nullopt)) {
        emit shoppingChanged();
    }
}

void QuickBattler::begin(const Json& scenario) {
    const Read<LoadedScenario> loaded = readScenario(scenario);
    if (!loaded) {
        emit failed(toQt(loaded.error().front().cause));
        return;
    }
    stopShopping();
    Game game(loaded->rules, freshSeed());
    game.setComputer(enemyOf(m_side), playerFrom(level()).value_or(ComputerPlayer()));
    const Army army = game.scenario().sides[m_side];
    m_library.session().begin({std::move(game)});
    // Unlike a battle from the gallery, it could not be had again.
    m_library.session().keeper()->autosave();
    emit m_library.session().notice(tr("You have the %1 side. %2").arg(toQt(army.name), toQt(army.briefing)), {},
                                    false);
}

} // namespace sandtable

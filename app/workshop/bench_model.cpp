#include "workshop/bench_model.h"

#include "paint/qt_geometry.h"
#include "workshop/rule_lines.h"

namespace sandtable {

namespace {
double chanceOf(const Action& action, const std::string& label) {
    const auto found = std::ranges::find(action.odds, label, &Chance::label);
    return found == action.odds.end() ? 0 : found->chance;
}

/// Those of both, each after the one that it follows.
std::vector<Chance> outcomesOf(const workshop::Trial& trial) {
    std::vector<Chance> outcomes = trial.after.odds;
    auto next = outcomes.begin();
    for (const Chance& chance : trial.before.odds) {
        const auto found = std::ranges::find(outcomes, chance.label, &Chance::label);
        next = (found == outcomes.end() ? outcomes.insert(next, chance) : found) + 1;
    }
    return outcomes;
}

TrialRow trialRow(const workshop::Trial& trial) {
    const Action& before = trial.before;
    const Action& after = trial.after;
    const auto shown = [](const Action& action, double chance) {
        return action.odds.empty() ? QString() : toQt(percent(chance));
    };
    const std::vector<Chance> outcomes = outcomesOf(trial);
    double likeliest = 0.01;
    TrialRow row{.name = toQt(trial.name),
                 .detail = toQt(after.refusal ? after.refusal->message : after.detail),
                 .rule = toQt(after.refusal ? after.refusal->rule : "")};
    for (const Chance& outcome : outcomes) {
        likeliest = std::max({likeliest, chanceOf(before, outcome.label), chanceOf(after, outcome.label)});
    }
    for (const Chance& outcome : outcomes) {
        const double was = chanceOf(before, outcome.label);
        const double is = chanceOf(after, outcome.label);
        row.changed = row.changed || std::abs(was - is) > 1e-9;
        row.outcomes << OutcomeRow{toQt(outcome.label), outcome.welcome, shown(before, was),
                                   shown(after, is),    was / likeliest, is / likeliest};
    }
    if (before.refusal && !after.refusal) {
        row.refusedBefore = toQt(before.refusal->message);
    }
    if (!outcomes.empty()) {
        const QString means = toQt(after.odds.empty() ? before.successMeans : after.successMeans);
        const QString was = toQt(percent(before.chanceOfSuccess()));
        const QString is = toQt(percent(after.chanceOfSuccess()));
        row.success = (was == is ? is : was + " → " + is) + ' ' + (means.isEmpty() ? BenchModel::tr("to hit") : means);
    }
    return row;
}

BenchUnitRow benchUnitRow(const RuleTable& rules, const workshop::BenchUnit& unit) {
    design::Entry types{.kind = design::Entry::Kind::OneOf, .value = unit.type};
    design::Entry grounds{.kind = design::Entry::Kind::OneOf, .value = unit.ground};
    for (const UnitType& type : rules.unitTypes) {
        types.choices.push_back({type.id, type.name});
    }
    for (const TerrainType& type : rules.terrainTypes) {
        if (workshop::isForTheBench(type)) {
            grounds.choices.push_back({type.id, type.width > 0
                                                    ? BenchModel::tr("Behind: %1").arg(toQt(type.name)).toStdString()
                                                    : capitalised(type.name)});
        }
    }
    const int full = std::ranges::find(rules.unitTypes, unit.type, &UnitType::id)->strength;
    return {entryRow(types), entryRow(grounds), full - unit.lost, full};
}
} // namespace

BenchModel::BenchModel(const OpenRules& rules) : m_rules(rules) {
    connect(&rules, &OpenRules::began, this, [this] {
        m_setUp = {};
        arm(m_rules.draft().rules().unitTypes.front().id);
    });
    connect(&rules, &OpenRules::rulesChanged, this, &BenchModel::refresh);
}

QString BenchModel::problem() const {
    return m_result ? QString() : toQt(capitalised(m_result.error().front().cause)) + '.';
}

/// The range is kept if the new attacker can shoot at it.
void BenchModel::arm(const std::string& type) {
    const RuleTable& rules = m_rules.draft().rules();
    const std::vector<Weapon>& weapons = std::ranges::find(rules.unitTypes, type, &UnitType::id)->weapons;
    m_setUp.units.red.type = type;
    m_setUp.units.red.lost = 0;
    if (weapons.empty()) {
        m_setUp.range = m_setUp.range > 0 ? m_setUp.range : 4;
    } else if (const Weapon& weapon = weapons.front();
               m_setUp.range > weapon.range || m_setUp.range <= weapon.minRange) {
        m_setUp.range = weapon.minRange + std::min(weapon.range - weapon.minRange, 12.0) * 2 / 3;
    }
}

void BenchModel::setRange(double range) {
    if (std::exchange(m_setUp.range, range) != range) {
        refresh();
    }
}

void BenchModel::setFromFlank(bool fromFlank) {
    m_setUp.fromFlank = fromFlank;
    refresh();
}

void BenchModel::chooseType(int side, const ChoiceRow& type) {
    if (static_cast<Side>(side) == Side::Red) {
        arm(type.text.toStdString());
    } else {
        m_setUp.units.blue.type = type.text.toStdString();
        m_setUp.units.blue.lost = 0;
    }
    refresh();
}

void BenchModel::chooseGround(int side, const ChoiceRow& ground) {
    m_setUp.units[static_cast<Side>(side)].ground = ground.text.toStdString();
    refresh();
}

void BenchModel::addStrength(int side, int points) {
    m_setUp.units[static_cast<Side>(side)].lost -= points;
    refresh();
}

void BenchModel::tryType(const std::string& page) {
    const std::vector<UnitType>& units = m_rules.draft().rules().unitTypes;
    const std::string id = Json::json_pointer('/' + page).back();
    const auto carrier = std::ranges::find_if(
        units, [&](const UnitType& type) { return std::ranges::count(type.weapons, id, &Weapon::id) > 0; });
    if (page.starts_with("unitTypes/")) {
        arm(id);
    } else if (page.starts_with("terrainTypes/")) {
        m_setUp.units.blue.ground = id;
    } else if (carrier != units.end()) {
        arm(carrier->id);
    }
    refresh();
}

void BenchModel::setMeleeFirst(bool first) {
    m_meleeFirst = first;
    showTrials();
}

void BenchModel::refresh() {
    const RuleTable& rules = m_rules.draft().rules();
    m_setUp = workshop::fitted(m_setUp, rules);
    m_result = workshop::tryOnTheBench(m_rules.draft(), m_setUp);
    m_rangeStep = workshop::rangeStep(rules);
    m_longestRange = workshop::longestRange(rules, m_setUp.units.red.type);
    m_rangeText = toQt(rules.lengths().brief(m_setUp.range));
    m_units.assign({benchUnitRow(rules, m_setUp.units.red), benchUnitRow(rules, m_setUp.units.blue)});
    showTrials();
    emit changed();
}

void BenchModel::showTrials() {
    QList<TrialRow> rows;
    if (m_result) {
        std::ranges::transform(m_result->trials, std::back_inserter(rows), trialRow);
    }
    if (m_meleeFirst) {
        std::ranges::reverse(rows);
    }
    m_trials.assign(rows);
}

} // namespace sandtable

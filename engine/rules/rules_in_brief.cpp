#include "rules/rules_in_brief.h"

#include "rules/registry.h"

#include <fmt/format.h>
#include <stdexcept>

namespace sandtable {

namespace {
std::string valueInWords(const Parameter& parameter, RuleValue value, Lengths lengths) {
    using Kind = Parameter::Kind;
    if (parameter.kind == Kind::DieFaces) {
        return std::get<Faces>(value).text();
    }
    const double number = std::get<double>(value);
    switch (parameter.kind) {
    case Kind::Length:
    case Kind::Range:
        return std::isinf(number) ? said("any") : lengths.limit(number);
    case Kind::Flag:
        return number > 0 ? said("yes") : said("no");
    case Kind::OneOf:
        return inWords(parameter.choices[static_cast<std::size_t>(number)]);
    default:
        return parameter.kind == Kind::Number && parameter.most == 1 ? percent(number) : fmt::format("{:g}", number);
    }
}

/// No limit, or a number that may be left out and has been.
bool changesNothing(const Parameter& parameter, RuleValue value) {
    return value == RuleValue(std::numeric_limits<double>::infinity()) ||
           (value == RuleValue(0.0) && !parameter.needed());
}
} // namespace

RulesInBrief::Paragraphs RulesInBrief::of(const RuleTable& rules) {
    RulesInBrief brief(rules);
    if (const auto summarise = declarationOf(rules).summarise) {
        summarise(brief);
    }
    brief.addTheRest();
    return brief.m_paragraphs;
}

std::string RulesInBrief::number(std::string_view key) {
    for (const ParameterOf<RuleTable>& number : declarationOf(*m_rules).numbers) {
        if (number.parameter.key == key) {
            m_asked.emplace(key);
            // The size of a cell cannot itself be given in cells.
            const Lengths lengths = key == gridSquare().parameter.key ? Lengths() : m_rules->lengths();
            return valueInWords(number.parameter, number.valueIn(*m_rules), lengths);
        }
    }
    throw std::invalid_argument(fmt::format("no number {} is declared", key));
}

bool RulesInBrief::isOn(std::string_view option) {
    m_asked.emplace(option);
    return m_rules->isOn(option);
}

void RulesInBrief::add(std::string heading, std::string text) {
    m_paragraphs.emplace_back(std::move(heading), std::move(text));
}

void RulesInBrief::addIf(bool applies, std::string heading, std::string text) {
    if (applies) {
        add(std::move(heading), std::move(text));
    }
}

void RulesInBrief::addTheRest() {
    for (const ParameterOf<RuleTable>& declared : declarationOf(*m_rules).numbers) {
        const Parameter& parameter = declared.parameter;
        if (!m_asked.contains(parameter.key) && !parameter.clause.empty() &&
            !changesNothing(parameter, declared.valueIn(*m_rules))) {
            const char* sentence = parameter.sentence[0] == 0 ? "{}." : said(parameter.sentence);
            add(fmt::format("{} ({})", said(parameter.label), parameter.clause),
                fmt::format(fmt::runtime(sentence), number(parameter.key)));
        }
    }
    for (const Option& option : m_rules->options) {
        const Setting* setting = option.settingFor(option.value());
        const bool told = setting != nullptr && !setting->help.empty();
        addIf((option.on || (told && option.changed())) && !m_asked.contains(option.id),
              fmt::format("{} ({})", option.label, told ? setting->clause : option.rule),
              told ? setting->help : option.help);
    }
}

std::vector<const UnitType*> typesUsed(const Scenario& scenario) {
    std::vector<const UnitType*> types;
    for (int type = 0; type < std::ssize(scenario.rules.unitTypes); ++type) {
        if (std::ranges::count(scenario.units, type, &Unit::type) > 0) {
            types.push_back(&scenario.rules.unitTypes[type]);
        }
    }
    return types;
}

std::string classesText(const Scenario& scenario, UnitClasses classes) {
    std::vector<std::string> names;
    bool all = true;
    for (const UnitType* type : typesUsed(scenario)) {
        std::string name(idOf(type->unitClass));
        std::ranges::replace(name, '-', ' ');
        all = all && classes.has(type->unitClass);
        if (classes.has(type->unitClass) && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    if (all || names.empty()) {
        return all ? said("all") : said("none here");
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace sandtable

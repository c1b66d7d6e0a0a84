#include "workshop/rule_lines.h"

#include "design/option_entries.h"
#include "io/rule_table_reader.h"
#include "rules/registry.h"
#include "workshop/type_figures.h"

#include <fmt/format.h>

namespace sandtable::workshop {

using design::Entry;

namespace {
using Pointer = Json::json_pointer;

std::string filledIn(const char* pattern, const std::string& value) {
    return fmt::format(fmt::runtime(said(pattern)), value);
}

/// For a setting whose procedure gives it no sentence.
std::string plainSentence(const Entry& entry, const std::string& value) {
    return fmt::format("{}: {}.{}{}", entry.label, value, entry.help.empty() ? "" : " ", entry.help);
}

/// A number from none to all.
bool isShare(const Parameter& figure) { return figure.kind == Parameter::Kind::Number && figure.most == 1; }

std::string numberInWords(double number, const Parameter& figure, Lengths lengths) {
    if (figure.kind != Parameter::Kind::Length && figure.kind != Parameter::Kind::Range) {
        return isShare(figure) ? percent(number) : fmt::format("{:g}", number);
    }
    return figure.inWholeCells && lengths.inCells() && number > 0
               ? say("{} ({})", inches(number), lengths.limit(lengths.inWholeCells(number)))
               : inches(number);
}

std::string withoutCapital(std::string label) {
    label[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(label[0])));
    return label;
}

std::string entryInWords(const Entry& entry, const Parameter& figure, Lengths lengths) {
    const Json& value = entry.value;
    std::vector<std::string> chosen;
    for (const Entry::Choice& choice : entry.choices) {
        if (value.is_array() ? std::ranges::count(value, choice.value) > 0 : value == choice.value) {
            chosen.push_back(figure.sentence[0] == 0 ? choice.label : withoutCapital(choice.label));
        }
    }
    if (!entry.choices.empty()) {
        return chosen.empty() ? said("none")
                              : listed(chosen, figure.kind == Parameter::Kind::DieFaces ? said("or") : said("and"));
    }
    if (value.is_boolean()) {
        return value == true ? said("yes") : said("no");
    }
    if (value.is_number()) {
        return numberInWords(value.get<double>(), figure, lengths);
    }
    return value == "any" ? said("no limit") : value.is_string() ? value.get<std::string>() : "";
}

double stepOf(const Parameter& figure, Lengths lengths) {
    if (figure.kind == Parameter::Kind::Number) {
        return isShare(figure) ? 0.05 : figure.most <= 10 ? 0.5 : 10;
    }
    if (figure.inWholeCells && lengths.inCells()) {
        return lengths.oneCell();
    }
    return figure.kind == Parameter::Kind::Length && !figure.inWholeCells && figure.most == 0 ? 0.5 : 1;
}

/// Lists of faces or of classes may be in any order.
bool sameValue(const Json& a, const Json& b) {
    return a.is_array() && b.is_array() ? std::is_permutation(a.begin(), a.end(), b.begin(), b.end()) : a == b;
}

RuleLine lineFor(const RuleDraft& draft, const Entry& entry, const design::Form& usualForm) {
    const Lengths lengths = draft.rules().lengths();
    const std::optional<Parameter> known = figureAt(declarationOf(draft.rules()), entry.key);
    const Parameter figure = known.value_or(Parameter());
    RuleLine line{.entry = entry,
                  .topic = figure.topic,
                  .clause = std::string(figure.clause),
                  .now = entryInWords(entry, figure, lengths),
                  .step = stepOf(figure, lengths),
                  .inInches = figure.kind == Parameter::Kind::Length || figure.kind == Parameter::Kind::Range,
                  .mayBeAny = figure.kind == Parameter::Kind::Range,
                  .subordinate = std::ranges::count(entry.key, '/') == 5};
    const Json& value = entry.value;
    const bool none = value == false || value == "any" || value == Json::array() || (value == 0 && !line.mayBeAny);
    if (const char* pattern = none && figure.whenNone[0] != 0 ? figure.whenNone : figure.sentence; known) {
        line.sentence = pattern[0] == 0 ? plainSentence(entry, line.now) : filledIn(pattern, line.now);
    }
    if (const auto usual = std::ranges::find(usualForm, entry.key, &Entry::key); usual != usualForm.end()) {
        line.usualValue = usual->value;
        line.usually = entryInWords(*usual, figure, lengths);
        // Nobody set a least range that a weapon does not have.
        const bool unsaid = usual->origin == "S" || (line.subordinate && usual->value == 0);
        line.entry.origin = unsaid ? "" : usual->origin;
        line.changed = !sameValue(usual->value, value);
    } else {
        line.entry.origin.clear();
        line.changed = true;
    }
    return line;
}

/// A tick's origin is that of the rule which it turns on or off, and so says who set the usual value only if that is
/// the author's rule, and in force.
std::string originOfUsual(const RuleDraft& draft, const Option& option) {
    const Setting* usual = option.settingFor(option.standard);
    if (usual == nullptr || (option.isTick() && (option.standard == option.offValue || usual->origin == "H"))) {
        return "";
    }
    const bool borrowed = Json::parse(draft.draft().scenario().tableSource).value("borrowed", false);
    return borrowed && usual->origin == "A" ? "H" : usual->origin;
}

RuleLine lineFor(const RuleDraft& draft, const Option& option) {
    RuleLine line{.entry = {.kind = option.settings.empty() ? Entry::Kind::Number : Entry::Kind::OneOf,
                            .key = (Pointer("/options") / option.id).to_string(),
                            .label = option.label,
                            .value = Json::parse(option.value()),
                            .help = option.isTick() ? "" : option.help,
                            .origin = originOfUsual(draft, option)},
                  .topic = option.topic,
                  .clause = option.rule,
                  .usualValue = Json::parse(option.standard),
                  .changed = option.changed()};
    if (const Setting* setting = option.settingFor(option.value())) {
        for (const Setting& each : option.settings) {
            line.entry.choices.push_back({Json::parse(each.value), each.label});
            line.choiceSentences.push_back(each.help);
        }
        line.clause = setting->clause;
        line.now = setting->label;
        line.usually = option.settingFor(option.standard)->label;
        line.sentence = setting->help.empty() ? plainSentence(line.entry, line.now) : setting->help;
        return line;
    }
    const std::vector<OptionDeclaration>& all = declarationOf(draft.rules()).options;
    const OptionDeclaration& declared = *std::ranges::find(all, option.id, &OptionDeclaration::id);
    const char* pattern = option.on ? declared.bounds->sentence : declared.whenOff;
    line.now = option.value();
    line.usually = option.standard;
    line.step = declared.bounds->step;
    line.sentence = pattern[0] == 0 ? plainSentence(line.entry, line.now) : filledIn(pattern, line.now);
    return line;
}

/// A new type is set against the one that it was made like, as the file has that.
design::Form usualFormOf(const RuleDraft& draft, const TypePage& type) {
    if (!type.added) {
        return design::houseRuleForm(draft.usual(), type.page);
    }
    if (type.like.empty()) {
        return {};
    }
    Json scenario = draft.draft().json();
    scenario[Pointer('/' + type.page)] = {{"like", type.like}, {"name", type.name}};
    return design::houseRuleForm(design::Draft::open(scenario).value(), type.page);
}

} // namespace

std::vector<Topic> topicsOf(const RuleTable& rules) {
    std::vector<Topic> topics{Topic::Troops, Topic::Ground};
    std::ranges::transform(rules.options, std::back_inserter(topics), &Option::topic);
    for (const ParameterOf<RuleTable>& number : declarationOf(rules).numbers) {
        topics.push_back(number.parameter.topic);
    }
    std::ranges::sort(topics);
    topics.erase(std::unique(topics.begin(), topics.end()), topics.end());
    return topics;
}

std::string titleOf(Topic topic) {
    constexpr std::array titles{toSay("The turn"), toSay("Moving"), toSay("Shooting"), toSay("Close combat"),
                                toSay("Morale"),   toSay("Troops"), toSay("Ground")};
    return said(titles.at(static_cast<std::size_t>(topic)));
}

RuleLines settingLines(const RuleDraft& draft) {
    RuleLines lines;
    for (const Option& option : draft.rules().options) {
        lines.push_back(lineFor(draft, option));
    }
    // A choice of mechanisms matters more than a tick.
    std::ranges::stable_partition(lines, [](const RuleLine& line) { return line.entry.value.is_string(); });
    const design::Form usual = design::houseRuleForm(draft.usual(), "numbers");
    for (const Entry& entry : design::houseRuleForm(draft.draft(), "numbers")) {
        if (entry.kind != Entry::Kind::Button) {
            lines.push_back(lineFor(draft, entry, usual));
        }
    }
    return lines;
}

std::vector<TypePage> typePages(const RuleDraft& draft) {
    const Json& own = draft.draft().json();
    const Json table = changedTable(own);
    const Json usual = changedTable(draft.usual().json());
    std::vector<TypePage> pages;
    Problems ignored;
    for (const char* section : {"unitTypes", "weaponTypes", "terrainTypes"}) {
        for (const auto& [id, type] : table[section].items()) {
            const Pointer place = Pointer() / section / id;
            pages.push_back({.page = place.to_string().substr(1),
                             .id = id,
                             .name = capitalised(Field(type, ignored)["name"].name(id)),
                             .added = !usual.contains(place),
                             .like = Field(own, ignored)[section][id]["like"].text(),
                             .mentioned = own.contains(place)});
        }
    }
    return pages;
}

RuleLines linesOf(const RuleDraft& draft, const TypePage& type) {
    const design::Form usual = usualFormOf(draft, type);
    const Json& own = draft.draft().json();
    RuleLines lines;
    for (const Entry& entry : design::houseRuleForm(draft.draft(), type.page)) {
        if (entry.kind == Entry::Kind::Heading) {
            lines.push_back({.entry = entry});
        } else if (entry.kind != Entry::Kind::Button) {
            RuleLine& line = lines.emplace_back(lineFor(draft, entry, usual));
            // What only follows from another change, as a road move does from a move, is not one itself.
            const bool differs = line.changed;
            line.changed = differs && (own.contains(Pointer(entry.key)) || (!type.added && !type.like.empty())) &&
                           (!type.added || entry.kind != Entry::Kind::Text);
            // Nor is it any longer the author's figure.
            if (differs && !line.changed) {
                line.entry.origin.clear();
            }
        }
    }
    // The rules come before the look.
    std::stable_partition(lines.begin(), lines.end(), [](const RuleLine& line) {
        return line.entry.kind != Entry::Kind::OneOf || !line.sentence.empty();
    });
    const auto look = std::ranges::find_if(
        lines, [](const RuleLine& line) { return line.entry.kind == Entry::Kind::OneOf && line.sentence.empty(); });
    if (look != lines.end()) {
        lines.insert(look, {.entry = {.kind = Entry::Kind::Heading, .label = said("On the table")}});
    }
    return lines;
}

Read<void> putBack(RuleDraft& draft, const std::string& key) {
    for (const TypePage& type : typePages(draft)) {
        if (key == '/' + type.page) {
            return draft.erase(key) ? Read<void>()
                                    : unreadable("", said("another type carries it, or is made like it"));
        }
        // Half a tray cannot be left out, nor can what comes of being like another type.
        if (key.starts_with('/' + type.page + "/tray/") ||
            (key.starts_with('/' + type.page + '/') && !type.added && !type.like.empty())) {
            for (const RuleLine& line : linesOf(draft, type)) {
                if (line.entry.key == key && line.usualValue) {
                    return draft.set(key, *line.usualValue);
                }
            }
        }
    }
    return draft.erase(key);
}

std::string refusalInWords(const RuleTable& rules, const Problem& problem) {
    if (!problem.wanted.empty()) {
        return say("That must be {}.", problem.wanted);
    }
    const std::string text = design::clashInWords(rules, problem.cause);
    return capitalised(text) + (text.ends_with('?') ? "" : ".");
}

} // namespace sandtable::workshop

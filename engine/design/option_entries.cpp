#include "design/option_entries.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/own_types.h"
#include "rules/registry.h"

#include <boost/algorithm/string/replace.hpp>

namespace sandtable::design {
namespace {

std::string originOfOption(const Draft& draft, const Option& option) {
    if (option.changed()) {
        return objectAt(draft.json(), "options").value(option.id, Json()).is_null() ? "F" : "S";
    }
    if (const Setting* setting = option.settingFor(option.value())) {
        return setting->origin.empty() ? "H" : setting->origin;
    }
    const std::vector<OptionDeclaration>& declared = declarationOf(draft.scenario().rules).options;
    const auto found = std::ranges::find(declared, option.id, &OptionDeclaration::id);
    return std::string(found == declared.end() ? "H" : found->origin);
}

} // namespace

Entry::Choice optionsPage() { return {"options", said("How the game is played")}; }

Entry optionEntry(const Draft& draft, const Option& option) {
    Entry entry{.kind = option.isTick() ? Entry::Kind::Flag : Entry::Kind::Number,
                .key = "/options/" + option.id,
                .label = option.label,
                .value = Json::parse(option.value()),
                .help = fmt::format("{} ({})", option.help, option.rule),
                .origin = originOfOption(draft, option)};
    if (const Setting* now = option.isTick() ? nullptr : option.settingFor(option.value())) {
        entry.kind = Entry::Kind::OneOf;
        entry.help = fmt::format("{} ({})", now->help, now->clause);
        for (const Setting& setting : option.settings) {
            entry.choices.push_back({Json::parse(setting.value), setting.label});
        }
    } else if (const Json given = objectAt(draft.json(), "options").value(option.id, Json());
               !option.isTick() && !given.is_null()) {
        // A wrong number stays in sight until it is mended.
        entry.value = given;
    }
    return entry;
}

Form optionsForm(const Draft& draft) {
    Form form;
    for (std::size_t place = 0; place < idsOf<Topic>.size(); ++place) {
        const auto topic = static_cast<Topic>(place);
        const std::vector<Option>& options = draft.scenario().rules.options;
        if (std::ranges::count(options, topic, &Option::topic) > 0) {
            form.push_back({Entry::Kind::Heading, "", inWords(idOf(topic))});
        }
        for (const Option& option : options) {
            if (option.topic == topic) {
                form.push_back(optionEntry(draft, option));
            }
        }
    }
    return form;
}

std::string clashInWords(const RuleTable& rules, std::string cause) {
    const auto reword = [&](const std::string& written, const std::string& label) {
        boost::replace_all(cause, written, "“" + label + "”");
    };
    for (const Option& option : rules.options) {
        for (const Setting& setting : option.settings) {
            boost::replace_all(cause, jsonText(option.id) + " of " + setting.value, "“" + setting.label + "”");
        }
        reword(jsonText(option.id), option.label);
    }
    for (const Entry::Choice& ruleSet : ruleSetChoices()) {
        reword(jsonText(ruleSet.value), ruleSet.label);
    }
    for (const ParameterOf<RuleTable>& number : declarationOf(rules).numbers) {
        reword(jsonText(number.parameter.key), said(number.parameter.label));
    }
    return cause;
}

} // namespace sandtable::design

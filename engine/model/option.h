#pragma once

#include "core/ids.h"

#include <string>
#include <vector>

namespace sandtable {

/// The part of the game that a rule is about, as a player thinks of it.
enum class Topic : std::uint8_t { Turn, Moving, Shooting, CloseCombat, Morale, Troops, Ground };
template <>
inline constexpr auto idsOf<Topic> =
    std::to_array<std::string_view>({"turn", "moving", "shooting", "closeCombat", "morale", "troops", "ground"});

/// One way that an option can be.
struct Setting {
    /// As it is written in a file, with its quotes if it is a word.
    std::string value;
    std::string label;
    /// How the game is played with it, in a sentence.
    std::string help;
    std::string clause;
    /// As in `UnitType::origins`.
    std::string origin;
};

/// A rule that the players may change. Its values are held as they are written in a file.
struct Option {
    std::string id;
    std::string label;
    std::string help;
    std::string rule;
    /// Its first setting, or for a number its `most`.
    std::string offValue;
    /// Whichever other it has now or, failing that, the usual other.
    std::string onValue;
    bool on = false;

    /// False and true, for one that is a tick. Empty for one that is a number from `least` to `most`.
    std::vector<Setting> settings;
    double least = 0;
    double most = 0;
    /// The rule set's own value.
    std::string standard;
    Topic topic = Topic::Turn;
    /// It is offered as a tick when a battle is set up.
    bool prominent = false;
    /// Its rule table gives it changes to make to the types and numbers.
    bool changesTheTable = false;

    const std::string& value() const { return on ? onValue : offValue; }
    bool changed() const { return value() != standard; }
    bool isTick() const { return offValue == "false"; }
    void choose(std::string chosen) {
        on = chosen != offValue;
        if (on) {
            onValue = std::move(chosen);
        }
    }
    /// Null for a number.
    const Setting* settingFor(std::string_view written) const {
        for (const Setting& setting : settings) {
            if (setting.value == written) {
                return &setting;
            }
        }
        return nullptr;
    }
    /// What `on` means, for a tick.
    const std::string& tickLabel() const {
        const Setting* setting = isTick() ? nullptr : settingFor(onValue);
        return setting != nullptr ? setting->label : label;
    }
};

} // namespace sandtable

#include "story/writer.h"

#include "core/speech.h"
#include "game/landmarks.h"
#include "game/lettered_grid.h"

namespace sandtable::story {

namespace {
/// Of "was/were" or "it/they/he".
std::string_view formFor(Number number, std::string_view forms) {
    const std::size_t first = forms.find('/');
    const std::size_t second = forms.find('/', first + 1);
    if (number == Number::Many) {
        return forms.substr(first + 1, second - first - 1);
    }
    return number == Number::Person && second != std::string_view::npos ? forms.substr(second + 1)
                                                                        : forms.substr(0, first);
}

bool startsWithDigit(std::string_view text) { return text.find_first_of("0123456789") == 0; }

/// A slot that is empty leaves no gap, and a name that ends in a full stop takes no second.
void appendWords(std::string& text, std::string_view words) {
    if (words.starts_with(' ') && (text.empty() || text.ends_with(' '))) {
        words.remove_prefix(1);
    }
    if (text.ends_with(' ') && words.find_first_of(",.;:") == 0) {
        text.pop_back();
    }
    text += text.ends_with('.') && words.starts_with('.') ? words.substr(1) : words;
}

void appendFilling(std::string& text, std::string_view words) {
    if (text.ends_with(' ') && words.starts_with(", ")) {
        text.pop_back();
    }
    // "In turn 3, 2 Rota".
    if (text.size() > 1 && text.ends_with(' ') && startsWithDigit(words) &&
        startsWithDigit(text.substr(text.size() - 2))) {
        text.insert(text.size() - 1, ",");
    }
    text += words;
}
} // namespace

Writer::Writer(const Record& record, const Facts& facts)
    : m_record(record), m_facts(facts), m_cast(record.scenario()),
      m_random(record.game().seed() + record.scenario().title.size()) {}

const char* Writer::any(Patterns patterns) {
    const int start = m_random.below(static_cast<int>(patterns.size()));
    const char* stalest = nullptr;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        const char* pattern = std::data(patterns)[(start + i) % patterns.size()];
        stalest = stalest == nullptr || m_used[pattern] < m_used[stalest] ? pattern : stalest;
    }
    m_used[stalest] = ++m_choices;
    return stalest;
}

const char* Writer::fresh(Patterns patterns) {
    return std::ranges::any_of(patterns, [this](const char* each) { return m_used[each] == 0; }) ? any(patterns)
                                                                                                 : nullptr;
}

std::string Writer::filled(const char* pattern, const Slots& slots) {
    std::map<std::string_view, Noun> nouns;
    std::string text;
    std::string_view rest = said(pattern);
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = std::min(rest.find('}', open), rest.size() - 1);
        const std::string_view asked = rest.substr(open + 1, close - open - 1);
        const std::string_view name = asked.substr(0, asked.find(':'));
        const auto slot = slots.find(name);
        // A translation with its braces wrong shows them.
        appendWords(text, rest.substr(0, slot == slots.end() ? close + 1 : open));
        rest.remove_prefix(close + 1);
        if (slot != slots.end()) {
            const Noun& noun = nouns.contains(name) ? nouns[name] : nouns[name] = slot->second.fill();
            appendFilling(text, name == asked ? std::string_view(noun.text)
                                              : formFor(noun.number, asked.substr(name.size() + 1)));
        }
    }
    appendWords(text, rest);
    return text.ends_with(' ') ? text.substr(0, text.size() - 1) : text;
}

Sentence Writer::write(const char* pattern, const Slots& slots, const char* leadIn) {
    m_cast.beginSentence();
    const std::string first = leadIn == nullptr ? "" : filled(leadIn, slots) + ": ";
    std::string text = capitalised(first + filled(pattern, slots));
    return {std::move(text), pattern, m_cast.named()};
}

Slot Writer::phrase(Patterns patterns, const Slots& slots) {
    return Slot([this, pattern = any(patterns), slots] { return Noun{filled(pattern, slots)}; });
}

Slot Writer::side(Side side) {
    return Slot([this, side] { return m_cast.side(side); });
}

Slot Writer::bareSide(Side side) {
    return Slot([this, side] { return Noun{m_cast.nameOf(side).bare, m_cast.side(side).number}; });
}

Slot Writer::units(std::vector<UnitId> ids, std::size_t most) {
    return Slot([this, ids = std::move(ids), most] { return m_cast.units(ids, most); });
}

Slot Writer::briefly(std::vector<UnitId> ids) {
    return Slot([this, ids = std::move(ids)] { return m_cast.briefly(ids); });
}

std::string Writer::objective(int number) const {
    if (number < 0) {
        return "";
    }
    const Objective& own = scenario().objectives[number];
    const std::string name = objectiveInSentence(own, m_record.table());
    return std::ranges::count(scenario().objectives, own.name, &Objective::name) > 1
               ? say("{} in {}", name, LetteredGrid(scenario()).squareAt(own.at))
               : name;
}

std::string Writer::objectives(const std::vector<int>& numbers) const {
    constexpr std::size_t most = 3;
    std::vector<std::string> names;
    names.reserve(most);
    for (std::size_t i = 0; i < (numbers.size() > most ? most - 1 : numbers.size()); ++i) {
        names.push_back(objective(numbers[i]));
    }
    if (numbers.size() > most) {
        names.push_back(say("{} other objectives", numberInWords(static_cast<int>(numbers.size() - names.size()))));
    }
    return listed(names, said("and"));
}

std::string Writer::strength(UnitId id, int count) const {
    // On the table, each point of any but a vehicle is a figure.
    return scenario().typeOf(id).isVehicle()
               ? countInWords(count, said("point of strength"), said("points of strength"))
               : countInWords(count, said("figure"), said("figures"));
}

std::string unitsInWords(std::size_t count) {
    return countInWords(static_cast<int>(count), said("unit"), said("units"));
}

std::string scoreInWords(int ours, int theirs) {
    return say("{} to {}", counted(ours, said("point"), said("points")),
               theirs == 0 ? said("nil") : std::to_string(theirs));
}

} // namespace sandtable::story

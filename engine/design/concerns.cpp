#include "design/concerns.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/scenario_check.h"

#include <charconv>

namespace sandtable::design {
namespace {

/// "units[3].at" is about the fourth unit.
std::optional<Piece> pieceIn(std::string_view place) {
    const std::size_t bracket = place.find('[');
    const auto list = std::ranges::find(pieceLists, place.substr(0, bracket));
    if (bracket == std::string_view::npos || list == pieceLists.end()) {
        return std::nullopt;
    }
    Piece piece{static_cast<Piece::Kind>(list - pieceLists.begin())};
    std::from_chars(place.data() + bracket + 1, place.data() + place.size(), piece.index);
    return piece;
}

/// "events[2].when" is about the third event, and a bridge that has gone about the first that names it.
std::optional<Passage> passageIn(std::string_view place, const Scenario& scenario) {
    const std::size_t bracket = place.find('[');
    if (bracket == std::string_view::npos) {
        return std::nullopt;
    }
    int index = 0;
    std::from_chars(place.data() + bracket + 1, place.data() + place.size(), index);
    const std::string_view list = place.substr(0, bracket);
    const auto blowsIt = [&](const std::vector<Effect>& effects) {
        return std::ranges::count(effectsOf<effect::Blow>(effects), index, &effect::Blow::bridge) > 0;
    };
    for (int i = 0; list == "bridges" && i < std::ssize(scenario.events); ++i) {
        if (std::ranges::count(scenario.events[i].when.blown, index) > 0 || blowsIt(scenario.events[i].then)) {
            return Passage{false, i};
        }
    }
    for (int i = 0; list == "bridges" && i < std::ssize(scenario.chanceDeck); ++i) {
        if (blowsIt(scenario.chanceDeck[i].then)) {
            return Passage{true, i};
        }
    }
    return list == "events" || list == "chanceDeck" ? std::optional(Passage{list != "events", index}) : std::nullopt;
}

/// "unitTypes.rifle.move" is on the page "unitTypes/rifle".
std::string housePageOf(std::string place) {
    constexpr std::string_view inTheFile = "rules.";
    place.erase(0, place.starts_with(inTheFile) ? inTheFile.size() : 0);
    if (place.starts_with("options")) {
        return "options";
    }
    const std::size_t dot = place.find('.');
    if (dot != std::string::npos && place.substr(0, dot).ends_with("Types")) {
        place[dot] = '/';
        return place.substr(0, place.find_first_of(".["));
    }
    return place.starts_with("numbers") ? "numbers" : "";
}

/// By the "redmean" distance, which runs from 0 to 765 and follows the eye well enough.
bool lookAlike(Rgb a, Rgb b) {
    const auto part = [](Rgb colour, unsigned shift) { return static_cast<double>(colour >> shift & 0xffU); };
    const auto apart = [&](unsigned shift) { return std::pow(part(a, shift) - part(b, shift), 2); };
    const double red = (part(a, 16) + part(b, 16)) / 512;
    return std::sqrt((2 + red) * apart(16) + 4 * apart(8) + (3 - red) * apart(0)) < 100;
}

} // namespace

std::vector<Concern> concernsOf(const Layout& layout) {
    std::vector<Concern> concerns;
    const auto add = [&](const Problems& problems, bool stopsPlay) {
        for (const Problem& problem : problems) {
            concerns.push_back(
                {problem, pieceIn(problem.place), stopsPlay, inWords(problem.place), housePageOf(problem.place)});
            concerns.back().passage = passageIn(problem.place, layout.rules->scenario());
        }
    };
    add(layout.problems, true);
    // A stretch that is wrong at both ends is one thing to mend.
    std::erase_if(concerns, [&](const Concern& concern) {
        const std::string& place = concern.problem.place;
        return place.ends_with(".to") &&
               std::ranges::count(layout.problems, place.substr(0, place.rfind('.')) + ".from", &Problem::place) > 0;
    });
    if (layout.problems.empty()) {
        add(placementProblems(*layout.rules), true);
        add(scenarioWarnings(*layout.rules), false);
    }
    // A file may have a side with no army, but nobody who is drawing a battle means to fight it so.
    std::erase_if(concerns,
                  [](const Concern& concern) { return !concern.stopsPlay && concern.problem.place == "units"; });
    const Scenario& scenario = layout.rules->scenario();
    for (const Side side : bothSides) {
        if (!hasArmedUnit(scenario, side)) {
            concerns.push_back(
                {.problem = {"units", scenario.sides[side].name +
                                          said(" needs an armed unit: drag one from “Forces and victory”")},
                 .stopsPlay = true,
                 .unarmed = side});
        }
    }
    if (lookAlike(scenario.sides.red.colour, scenario.sides.blue.colour)) {
        add({{"sides.blue.colour", said("the two sides’ colours can hardly be told apart")}}, false);
    }
    std::ranges::stable_partition(concerns, &Concern::stopsPlay);
    return concerns;
}

} // namespace sandtable::design

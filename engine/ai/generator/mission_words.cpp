#include "ai/generator/mission_words.h"

#include "ai/generator/country_style.h"

#include <fmt/format.h>

namespace sandtable::ai::generator {

namespace {
/// Patterns, in which the names of the sides and the places stand in braces. No sentence begins with a place.
struct MissionText {
    std::array<std::string_view, 3> titles;
    std::string_view story;
    PerSide<std::string_view> briefings;
};

constexpr PerMission<MissionText> missionTexts{{{
    {{"Encounter at {district}", "The Race for {village}", "First into {district}"},
     "The {red} and {blue} advance guards have both been told that {district} is empty, and both mean to sleep there "
     "tonight. Each has outmarched part of its strength.",
     {"You score for {village}, {farm} and {hill} in every turn that you hold them, so an early lead is worth some "
      "risk. The enemy is no nearer than you are.",
      "You score for {village}, {farm} and {hill} in every turn that you hold them. Get into cover first, and make "
      "the enemy come to you."}},
    {{"Across the {river}", "Both Banks of the {river}", "The Line of the {river}"},
     "The {blue} rearguard has turned to stand behind the {river}, which can be crossed in only two places. The {red} "
     "army needs one for its guns and the other for its bread.",
     {"You must hold the far end of both crossings when the game ends: one alone is no use. Force the weaker, then "
      "take the other from behind.",
      "Either crossing is enough, if you still have it at the end. You can try to keep both, or give one away and "
      "make the other impregnable."}},
    {{"The Fight for {hill}", "Storming {hill}", "The Heights above {district}"},
     "From {hill}, {blue} observers can count every cart that passes through {village}. The {red} command has had "
     "enough of it, and nobody knows how long the daylight will last.",
     {"Only the summit of {hill} counts. Gather under cover and go up together, but do not leave it to the last "
      "moment: a die decides when that is.",
      "Hold the summit of {hill} to the end. The forward slope has the view, and the reverse slope the shelter."}},
    {{"The Defence of {district}", "The {district} Line", "Stand at {village}"},
     "The {blue} garrison of {district} has had one night to get ready, and has too much front for its men. At dawn "
     "the {red} attack comes up the road.",
     {"Take any two of {village}, {farm} and {hill}. You are strong enough, if you do not spread yourself evenly.",
      "Keep any two of {village}, {farm} and {hill}. Choose your ground, and expect the weight to fall on one flank."}},
    {{"The {district} Raid", "A Visit to {farm}", "There and Back"},
     "A month’s {blue} stores are stacked at {farm}, much too near the front. A picked {red} party is going in to "
     "burn them, and has been promised that someone will hold the door open.",
     {"Get the Raiders into {farm} together, and then back off your own edge. Nobody else can do the job, so let "
      "the rest take the bullets. The smoke will bring every enemy for miles.",
      "The Raiders must reach {farm} and get home again. Stop them on the way in or on the way out: if the stores "
      "burn, a patrol will come in on their flank."}},
    {{"The Road from {district}", "Rearguard at {village}", "Last Out of {district}"},
     "The front has given way. The last {blue} troops in {district} must buy time for the army, and then get away "
     "from the {red} pursuit.",
     {"You score for every turn that you hold {village}, and for each unit that you destroy. Get round them before "
      "they reach the {rear} road.",
      "You score for every turn that you hold {village}, and for each unit that leaves by the {rear} road. Stay as "
      "long as you dare: each unit lost scores for the enemy."}},
    {{"Breakout at {district}", "The {district} Gap", "The Only Way Home"},
     "The {red} force woke to find the war had gone past it. Its own lines are now somewhere to the {rear}, and the "
     "{blue} cordon is closing across the way.",
     {"Get enough of your force off the {rear} edge before time runs out. Ground is worth nothing, and neither is a "
      "fight that you could have walked round.",
      "Let too many past, and you have lost. A thin line will be pierced and a thick one avoided, so keep something "
      "back to meet whoever gets through."}},
    {{"The {district} Convoy", "Ambush on the {district} Road", "Ammunition for the Front"},
     "The {red} guns beyond {district} are down to their last rounds. There is one road, one convoy and a scratch "
     "escort, and {blue} troops have been seen near {village}.",
     {"Bring most of the transport off by the {rear} road. It cannot fight, so clear the way first, but not so "
      "thoroughly that you run out of time.",
      "Wreck the transport, or just keep it waiting. The escort matters only when it is in your way."}},
    {{"The Bridge at {district}", "One Bridge Too Many", "Charges for the {river}"},
     "Tomorrow a whole {blue} corps will cross the {river} at {district}, by the only bridge that will bear its guns. "
     "The "
     "{red} command has today, and a few sappers.",
     {"Bring a sapper unit up to touch the bridge, and keep it alive until the charges fire. They may fail at the "
      "first try. Without sappers you cannot win.",
      "The bridge must be standing at the end. Only their sappers can harm it: hold the near bank, and shoot at the "
      "men with the boxes."}},
    {{"Coup de Main at {district}", "The Last Bridge on the {river}", "Before It Blows"},
     "Every other bridge on the {river} is down. At {district} the {blue} guard is still waiting for a signed order "
     "and a dry fuse, and the {red} flying column is a mile away.",
     {"Take the far end of the bridge, and the wires can be cut. Be quick: late in the game the charges may go off "
      "in any turn. The ford is the long way round, but may be less well watched.",
      "Keep your end of the bridge until the charges fire. If you lose it for a single turn, you have lost it for "
      "good. Do not forget the ford."}},
    {{"The Guns at {farm}", "A Night at {district}", "No Moon over {district}"},
     "The {blue} battery at {farm} has shelled the same crossroads for a week, and its escort sleeps soundly in "
     "{village}. Tonight there is no moon, and the {red} raiders have blacked their faces.",
     {"Destroy the battery. The garrison cannot move until a turn after your first shot, or until dawn. Close combat "
      "makes no noise.",
      "Keep a gun in action. Only your sentries can move until the alarm is raised, so put them where the enemy "
      "will have to shoot."}},
    {{"The Relief of {district}", "Hold Until Relieved", "Dust on the {district} Road"},
     "A small {blue} garrison is cut off in {village}. A column has set out to relieve it, and the {red} commander "
     "has read the same telegram.",
     {"Take {village}, and you win at once. You will never be stronger, nor they weaker, than you are now.",
      "Do not lose {village}, even for a turn. The relief will come from the {rear} when the die allows, which may "
      "be later than you would like."}},
    {{"The {district} Minefield", "A Lane to {district}", "The Devil’s Garden"},
     "The {blue} line before {district} lies behind a belt of mines with no way round. The {red} attack opens with "
     "a short barrage, and the sappers go in front.",
     {"Get enough units into the gun lines, at the far edge, at one time. Sappers can lift any minefield that they "
      "touch. The rest can wait for a lane, or walk in and trust to luck.",
      "Keep them out of the gun lines behind you. Mines stop an attack only for a moment, so have your fire ready "
      "for that moment."}},
    {{"Sealed Orders", "Cross Purposes at {district}", "What They Came For"},
     "Two columns, one {red} and one {blue}, are nearing {district}. Each commander carries an envelope, and would "
     "give a good deal to read the other’s.",
     {"There is a point each for {village}, {farm} and {hill}, but your secret orders are worth more than all three. "
      "Do not make it obvious what you want.",
      "There is a point each for {village}, {farm} and {hill}, but your secret orders are worth more than all three. "
      "Watch what the enemy seems to care about."}},
}}};
} // namespace

std::string withinASentence(std::string name) {
    if (name.starts_with("The ")) {
        name.front() = 't';
    }
    return name;
}

void writeBriefings(MissionTerms& terms, Mission mission, const Landscape& land, const TimeAndPlace& locale,
                    RandomChoices& random) {
    const auto filled = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), fmt::arg("district", land.district),
                           fmt::arg("village", land.village.name), fmt::arg("farm", withinASentence(land.farm.name)),
                           fmt::arg("hill", withinASentence(land.hill.name)), fmt::arg("river", land.water.name),
                           fmt::arg("red", locale.nations.red.name), fmt::arg("blue", locale.nations.blue.name),
                           fmt::arg("rear", land.lengthwise ? "east" : "north"));
    };
    const MissionText& text = missionTexts[mission];
    const std::string_view looks = styleOfCountry(land.country).looks.at(static_cast<std::size_t>(locale.climate));
    terms.title = filled(random.oneOf(text.titles));
    terms.briefing = fmt::format("{}: {}. {}", locale.where, looks, filled(text.story));
    terms.briefings = {filled(text.briefings.red), filled(text.briefings.blue)};
}

} // namespace sandtable::ai::generator

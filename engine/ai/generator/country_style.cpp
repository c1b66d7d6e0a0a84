#include "ai/generator/country_style.h"

#include "ai/generator/defences.h"
#include "ai/generator/settled_country.h"
#include "ai/generator/wild_country.h"

#include <fmt/core.h>

namespace sandtable::ai::generator {

std::string Landscaping::named(const std::array<std::string_view, idsOf<Climate>.size()>& patterns) const {
    return fmt::format(fmt::runtime(patterns.at(static_cast<std::size_t>(locale.climate))), land.district);
}

const CountryStyle& styleOfCountry(Country country) {
    using enum Lane;
    static const std::array<CountryStyle, idsOf<Country>.size()> styles{{
        {.lanes = {BothEdges, BothEdges, Fork},
         .chanceOfWater = 0.35,
         .fill = fillFarmland,
         .looks = {"small fields and thick hedges", "walled gardens, watered from deep wells",
                   "small fields under snow", "the plots and pastures of a rich village",
                   "vines and corn between stone walls", "the fields and paddocks of a farming settlement"}},
        {.lanes = {BothEdges, WestEdge},
         .wander = 0.16,
         .villageSize = 0.85,
         .fill = fillValley,
         .looks = {"a river valley between wooded slopes", "a green strip of river between bare ridges",
                   "a river valley, with ice too thin to bear", "a river that has cut deep into the grassland",
                   "a river valley under terraced slopes", "a river valley between stony ridges"}},
        {.lanes = {BothEdges, Fork, WestEdge},
         .wander = 0.4,
         .chanceOfWater = 0.3,
         .villageSize = 0.75,
         .fill = fillForest,
         .looks = {"deep forest, cut by narrow rides", "the palm groves of a great oasis", "snowbound forest",
                   "the only forest for a week’s march", "pine and cork woods", "thorn bush, too thick for wheels"}},
        {.lanes = {WestEdge, Fork},
         .wander = 0.3,
         .villageSize = 0.7,
         .fill = fillPass,
         .looks = {"high moors, and one road through them", "a defile in the escarpment",
                   "a pass that the snow has not quite closed", "a gap in a range of bare downs",
                   "a pass through limestone hills", "a neck between flat-topped hills"}},
        {.lanes = {Streets},
         .village = "{} Square",
         .farms = {"The Barracks", "The Tannery", "The Corn Market", "The Hospital", "The Foundry"},
         .villageSize = 0,
         .fill = fillTown,
         .looks = {"the streets of a market town", "the alleys of a caravan town",
                   "a town of shuttered, frozen streets", "the wide streets of a grain town",
                   "the close streets of an old town", "a mining town, laid out with a ruler"}},
        {.lanes = {WestEdge, EastEdge},
         .wander = 0.15,
         .village = "{} Junction",
         .farms = {"The Goods Yard", "The Engine Sheds", "The Coal Yard", "The Wagon Works"},
         .villageScene = Scene::Usual,
         .farmScene = Scene::Usual,
         .villageSize = 0.9,
         .shape = layRailways,
         .fill = fillJunction,
         .looks = {"a country railway junction", "a railhead, with nothing round it but sand",
                   "a railway junction, with its points frozen", "a junction where the grain trains are made up",
                   "the junction for the coast line", "a junction on the only railway in the country"}},
        {.lanes = {BothEdges, Fork, BothEdges},
         .wander = 0.12,
         .chanceOfWater = 0.6,
         .villageSize = 0.75,
         .fill = fillMarsh,
         .looks = {"flooded fen, crossed by causeways", "salt marsh, with a crust that will not bear a wheel",
                   "half-frozen bog, crossed by log roads", "reed beds and backwaters, crossed by causeways",
                   "undrained marsh, crossed by causeways", "swamp and shallow pans, after the rains"}},
        {.lanes = {EastEdge},
         .wander = 0.18,
         .chanceOfWater = 0.5,
         .farms = {"The Fish Quay", "The Boatyard", "The Customs House", "The Ferry House"},
         .farmScene = Scene::Usual,
         .shape = layShore,
         .fill = fillCoast,
         .looks = {"dunes and pasture beside the sea", "the coast road, between the sea and the sand",
                   "the shore of a lake that has not frozen", "the shore of a great lake",
                   "a strip of coast between the hills and the sea", "the shore of a lagoon"}},
        {.lanes = {WestEdge, EastEdge, Fork},
         .wander = 0.2,
         .chanceOfWater = 0.3,
         .villageSize = 0.65,
         .fill = fillPlain,
         .looks = {"open downland, with hardly a tree", "flat, stony desert", "an open snowfield",
                   "grass from one horizon to the other", "a bare, sunburnt upland", "open grass and anthills"}},
        {.lanes = {BothEdges, EastEdge},
         .wander = 0.2,
         .village = "Fort {}",
         .farms = {"The Redoubt", "The Keep", "The Old Battery", "The Ruins"},
         .villageScene = Scene::Fort,
         .farmScene = Scene::Ruin,
         .villageSize = 0.75,
         .fill = fillFortifiedLine,
         .looks = {"a line of trenches, wire and blockhouses", "a fortified line, blasted out of the rock",
                   "a line of bunkers, dug before the frost", "a fortified line with a perfect field of fire",
                   "a line of trenches and stone strongpoints", "a line of blockhouses and wire"}},
    }};
    return styles.at(static_cast<std::size_t>(country));
}

} // namespace sandtable::ai::generator

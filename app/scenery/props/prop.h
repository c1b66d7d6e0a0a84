#pragma once

#include "modelling/model.h"
#include "modelling/palette.h"

#include <memory>

namespace sandtable::models {

/// Things that are each turned by this from the last never line up.
inline constexpr float goldenAngle = 2.39996F;

/// About how far a bridge goes on over each bank.
inline constexpr float bridgeApproach = 0.44F;

struct GroundPlan;

/// One piece of scenery that stands on the ground.
struct Prop {
    enum class Kind : std::uint8_t {
        // Trees, whose width is their crown's.
        Broadleaf,
        Birch,
        Pine,
        Palm,
        FruitTree,
        Olive,
        /// Flat-topped: an acacia or a stone pine.
        Umbrella,
        /// A poplar or a cypress.
        Spire,
        Shrub,
        // Buildings, which face the way that their doors do.
        House,
        Barn,
        Hut,
        Church,
        Mill,
        Fort,
        Ruin,
        // E4: those that are made to a `GroundPlan`.
        Hall,
        Pillbox,
        Dugout,
        // Things in a town's yards.
        Garden,
        Graves,
        Haystack,
        Cart,
        Well,
        Stores,
        // Lengths of something longer, which run the way that they face.
        Wall,
        Hedge,
        Wire,
        Sandbags,
        Track,
        LevelCrossing,
        CrossingSign,
        Bridge,
        RailBridge
    };

    bool isTree() const { return kind <= Kind::Shrub; }
    bool isBuilding() const { return kind >= Kind::House && kind <= Kind::Ruin; }
    bool isBridge() const { return kind >= Kind::Bridge; }
    /// What counts in the rules is never lifted off for a tray, and a garden is too low to be in the way.
    bool makesWay() const { return kind < Kind::Wall && kind != Kind::Garden; }
    /// No part of it is farther from its foot, or higher.
    float reach() const { return 0.62F * std::hypot(width, depth) + 0.25F; }
    float height() const;

    Kind kind = Kind::Shrub;
    Vec at;
    float facing = 0;
    float width = 0;
    float depth = 0;
    /// For a length of bridge: how far it is from each end, and whether it has a parapet to left and right.
    std::array<float, 2> ends{};
    std::array<bool, 2> parapets{};
    std::shared_ptr<const GroundPlan> plan;
};

/// What a prop is built with.
struct PropKit {
    PropKit(Canvas& canvas, const Prop& given, Climate where)
        : model(canvas, given.at, given.facing), prop(given), climate(where), palette(paletteOf(where)),
          whim(given.at, 7) {}

    bool in(Climate other) const { return climate == other; }
    template <class Value, std::size_t Count> Value oneOf(const std::array<Value, Count>& values) {
        return values.at(whim.below(Count));
    }

    Model model;
    const Prop& prop;
    Climate climate;
    const Palette& palette;
    Whim whim;
};

/// A `lifted` building leaves its floor, a length of bridge its wreckage, and anything else nothing.
void build(Canvas& canvas, const Prop& prop, Climate climate, bool lifted);

void buildTree(PropKit& kit);
void buildHouse(PropKit& kit);
void buildBarn(PropKit& kit);
void buildHut(PropKit& kit);
void buildRuin(PropKit& kit);
void buildFloor(PropKit& kit);
void buildChurch(PropKit& kit);
void buildMill(PropKit& kit);
void buildFort(PropKit& kit);
void buildYardThing(PropKit& kit);
void buildWall(PropKit& kit);
void buildHedge(PropKit& kit);
void buildWire(PropKit& kit);
void buildSandbags(PropKit& kit);
void buildBridge(PropKit& kit);
void buildBlownBridge(PropKit& kit);
/// An `opened` one has its roof off.
void buildHall(PropKit& kit, bool opened);
void buildBunker(PropKit& kit, bool opened);
void buildTrack(PropKit& kit);
void buildCrossingSign(PropKit& kit);
void buildRailBridge(PropKit& kit, bool blown);

} // namespace sandtable::models

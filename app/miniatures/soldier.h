#pragma once

#include "miniatures/outfit.h"
#include "miniatures/poses.h"
#include "miniatures/shaping.h"

namespace sandtable::models {

enum class Held : std::uint8_t {
    Nothing,
    Rifle,
    Smg,
    AntiTankRifle,
    Rocket,
    Flamethrower,
    Detector,
    Pickaxe,
    Shovel,
    Planks,
    PowderKeg,
    /// A sword or a pistol, by the period.
    Sidearm,
    Sabre,
    Lance,
    /// Each with a shield.
    Spear,
    Broadsword,
    Grenade,
    Shell,
    Rammer,
    Binoculars,
    SignalFlags,
    Colours
};

enum class Rank : std::uint8_t { Private, Nco, Officer, Crewman, Tanker };

struct Man {
    Pose pose = Pose::Stand;
    Held held = Held::Nothing;
    Rank rank = Rank::Private;
    /// Tells him from his fellows: the turn of his head, his hair and the folds of his coat.
    int number = 0;
};

/// He is 1 tall.
void buildSoldier(const Model& model, const Scheme& scheme, const Man& man);

} // namespace sandtable::models

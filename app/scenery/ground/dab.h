#pragma once

#include "modelling/noise.h"
#include "scenery/ground/grain.h"
#include "scenery/ground/sites.h"

namespace sandtable::models {

/// What is the same for every dot of one picture of the ground.
struct Easel {
    const Sites& sites;
    const Palette& palette;
    Climate climate;
    float dotsPerInch;
    Grain grain{dotsPerInch};
};

/// One dot of ground while it is painted, one coat over another.
struct Dab {
    Dab(const Easel& given, QPoint dot, Vec place, const Site& there)
        : easel(given), palette(given.palette), at(place), site(there), broad(noise(at, 2.1F) * detail(2.1F)),
          middling(noiseIfSeen(5.3F)), fine(noiseIfSeen(12.4F)), blades(given.grain.blades(dot)),
          gravel(given.grain.gravel(dot)), ragged(0.5F * middling + 0.4F * fine + 0.3F * noiseIfSeen(29)) {}

    bool in(Climate climate) const { return easel.climate == climate; }
    /// Falls from 1 to 0 as a pattern of this many marks to an inch gets too fine to show.
    float detail(float perInch) const { return clamped(easel.dotsPerInch / perInch * 0.8F - 0.6F); }
    float noiseIfSeen(float perInch) const { return detail(perInch) > 0 ? noise(at, perInch) * detail(perInch) : 0; }
    /// The share of the dot that is inside an outline at this distance.
    float inside(float distance) const { return clamped(0.5F - distance * std::min(easel.dotsPerInch, 60.F)); }
    /// An outline wanders by no more than a twentieth of an inch, so that it can still be measured to.
    float edgeOf(Land land) const { return site[land] + 0.04F * ragged; }
    void coat(Colour with, float share) { colour = mix(colour, with, share); }

    const Easel& easel;
    const Palette& palette;
    Vec at;
    Site site;
    /// Noises, from -1 to 1.
    float broad;
    float middling;
    float fine;
    float blades;
    float gravel;
    float ragged;

    Colour colour;
    /// Its height above the lie of the land, which only tilts it to the light.
    float bump = 0;
    float gloss = 0;
    float sun = 1;
    Vec slope = site.slope();
};

/// Below zero there is a pool, and above it reeds.
inline float marshHeightAt(Vec at) { return mottle(at, 1.05F, 3) + 0.1F; }

void paintOpenGround(Dab& dab);
void paintHill(Dab& dab);
/// The bank along a hill's outline, which shows through whatever else is there.
void paintHillFoot(Dab& dab);
void paintWoodFloor(Dab& dab);
void paintYards(Dab& dab);
void paintField(Dab& dab);
void paintRough(Dab& dab);
void paintMarsh(Dab& dab);
void paintFord(Dab& dab);
void paintWater(Dab& dab);
void paintRoad(Dab& dab);
void paintBallast(Dab& dab);
/// One of those that the sites know of.
void paintMinefield(Dab& dab, int field);
void paintTrench(Dab& dab);
void paintBed(Dab& dab);

} // namespace sandtable::models

#pragma once

#include "io/field.h"
#include "model/scenario.h"

/// Reads what a scenario says of its looks.
namespace sandtable {

inline constexpr PerSide<Rgb> usualColours{0xd8362a, 0x2470dc};

/// What terrain of this type may look like, beyond the usual. Most types have nothing.
std::vector<Scene> scenesFor(const TerrainType& type);
Scene readScene(const Field& field, const TerrainType& type);

/// "#d8362a".
std::string colourText(Rgb colour);
/// Gives each side its colour and uniform. The rules and the sides' names must have been read.
void readDress(const Field& sides, Scenario& scenario);

/// The engine decodes no pictures, so a program that can gives it a way to tell why a data URL is no use. Set it before
/// any other thread runs.
void setPictureCheck(Read<void> (*check)(const std::string& dataUrl));
/// Gives each unit its picture. `units` are the fields that they were read from.
void readPictures(const std::vector<Field>& units, Scenario& scenario);

} // namespace sandtable

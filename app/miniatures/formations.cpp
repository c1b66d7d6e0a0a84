#include "miniatures/formations.h"

namespace sandtable::models {

namespace {
/// The places in a section are for a tray of 2 by 1.
struct SectionPlace {
    float x;
    float y;
    float turn;
    Pose pose;
    Held held;
};
using Section = std::array<SectionPlace, 6>;

constexpr Section wedge{{{0, 0.2F, 0, Pose::Charge, Held::Smg},
                         {-0.33F, -0.04F, -0.4F, Pose::Charge, Held::Smg},
                         {0.33F, -0.04F, 0.4F, Pose::Advance, Held::Smg},
                         {0, -0.28F, 0, Pose::KneelAndFire, Held::Smg},
                         {-0.62F, -0.24F, -0.6F, Pose::Throw, Held::Grenade},
                         {0.62F, -0.24F, 0.6F, Pose::Charge, Held::Smg}}};
constexpr Section sappers{{{-0.26F, 0.06F, 1.95F, Pose::Advance, Held::Flamethrower},
                           {-0.72F, -0.1F, 0, Pose::Advance, Held::Detector},
                           {0.72F, -0.25F, 0, Pose::KneelAndFire, Held::Rifle},
                           {0.2F, -0.3F, -0.3F, Pose::Serve, Held::Nothing},
                           {-0.36F, -0.32F, 0, Pose::KneelAndFire, Held::Rifle},
                           {-0.72F, 0.24F, 0, Pose::KneelAndFire, Held::Smg}}};
constexpr Section tankHunters{{{-0.42F, -0.08F, 0.95F, Pose::Prone, Held::AntiTankRifle},
                               {0.26F, -0.12F, 0.95F, Pose::Prone, Held::AntiTankRifle},
                               {-0.74F, 0.2F, 0.5F, Pose::Serve, Held::Nothing},
                               {0.74F, -0.26F, 0, Pose::KneelAndFire, Held::Rifle},
                               {-0.16F, -0.32F, 0, Pose::Serve, Held::Nothing},
                               {-0.36F, 0.26F, 0, Pose::KneelAndFire, Held::Rifle}}};

const Section* sectionOf(std::string_view art) {
    if (art == "smg") {
        return &wedge;
    }
    if (art == "engineers") {
        return &sappers;
    }
    return art == "anti-tank-rifle" ? &tankHunters : nullptr;
}
} // namespace

std::vector<Spot> ranksIn(Vec room, Vec cell, int count, float largest) {
    const auto ranksFor = [&](int files) { return (count + files - 1) / files; };
    const auto sizeFor = [&](int files) {
        return std::min(room.x / static_cast<float>(files) / cell.x,
                        room.y / static_cast<float>(ranksFor(files)) / cell.y);
    };
    int files = 1;
    for (int tried = 2; tried <= count; ++tried) {
        files = sizeFor(tried) > sizeFor(files) + 0.001F ? tried : files;
    }
    std::vector<Spot> spots;
    for (int i = 0; i < count; ++i) {
        const int rank = i / files;
        const int abreast = std::min(files, count - rank * files);
        const int inRank = i % files;
        const int file = (abreast - 1) / 2 + (inRank % 2 == 0 ? -inRank / 2 : (inRank + 1) / 2);
        const float x = (static_cast<float>(file) - static_cast<float>(abreast - 1) / 2) / static_cast<float>(files);
        const float y = 0.5F - (static_cast<float>(rank) + 0.5F) / static_cast<float>(ranksFor(files));
        spots.push_back({.at = Vec{x, y} * room, .size = std::min(sizeFor(files), largest)});
    }
    return spots;
}

std::vector<Spot> diamondIn(Vec room, Vec cell) {
    const float size = std::min({room.x / cell.x / 2.7F, room.y / cell.y / 2.7F, 1.4F});
    const Vec step = cell * (size * 0.92F);
    return {{{0, step.y}, 0, size}, {{-step.x}, 0, size}, {{step.x}, 0, size}, {{0, -step.y}, 0, size}};
}

std::vector<Spot> sectionIn(Vec room, std::string_view art, int count) {
    const Section* section = sectionOf(art);
    if (count > static_cast<int>(wedge.size()) || (section == nullptr && art != "rifle")) {
        return {};
    }
    const float size = std::min({room.x * 0.55F, room.y, 1.7F}) * (count > 4 ? 0.84F : 0.93F);
    const Vec spread{room.x / 2, std::min(room.y, 1.6F * size)};
    std::vector<Spot> spots = ranksIn({room.x * 0.92F, 1}, {0.001F, 1}, count, size);
    for (int i = 0; i < count; ++i) {
        Spot& spot = spots[i];
        spot.size = size;
        if (section == nullptr) {
            // Every other man is a pace ahead, so that none hides the next when the line runs north and south.
            const bool ahead = floored(spot.at.x / room.x * static_cast<float>(count) / 0.92F + 0.25F) % 2 == 0;
            spot.at.y = (ahead ? 0.04F : -0.16F) * size;
            spot.man = {ahead ? Pose::KneelAndFire : Pose::Fire, Held::Rifle, Rank::Private, i};
            spot.man.pose = i == 2 ? Pose::Advance : spot.man.pose;
        } else {
            const auto& [x, y, turn, pose, held] = section->at(i);
            spot = {Vec{x, y} * spread, turn, size, {pose, held, Rank::Private, i}};
        }
    }
    return spots;
}

Man manOf(std::string_view art, int number) {
    static constexpr auto men = std::to_array<std::pair<std::string_view, Man>>({
        {"officer", {Pose::Lead, Held::Sidearm, Rank::Officer}},
        {"nco", {Pose::Advance, Held::Rifle, Rank::Nco}},
        {"signaller", {Pose::Signal, Held::SignalFlags}},
        {"grenadier", {Pose::Throw, Held::Grenade}},
        {"spearman", {Pose::Brandish, Held::Spear}},
        {"sapper", {Pose::March, Held::Shovel}},
        {"crewman", {Pose::Carry, Held::Shell, Rank::Crewman}},
        {"smg", {Pose::Charge, Held::Smg}},
        {"smg-gunner", {Pose::Charge, Held::Smg}},
        {"engineers", {Pose::Advance, Held::Flamethrower}},
        {"flamethrower", {Pose::Advance, Held::Flamethrower}},
        {"anti-tank-rifle", {Pose::KneelAndFire, Held::AntiTankRifle}},
        {"rocket-gunner", {Pose::KneelAndFire, Held::Rocket}},
    });
    Man man{Pose::Fire, Held::Rifle};
    for (const auto& [name, known] : men) {
        man = name == art ? known : man;
    }
    man.number = number;
    if (man.held == Held::Spear) {
        man.pose = std::array{Pose::Brandish, Pose::Thrust, Pose::Guard, Pose::Brandish, Pose::Guard}.at(number % 5);
    } else if (man.held == Held::Shovel) {
        man.pose = std::array{Pose::Advance, Pose::Carry, Pose::Throw, Pose::March}.at(number % 4);
        man.held = std::array{Held::Shovel, Held::PowderKeg, Held::Pickaxe, Held::Planks}.at(number % 4);
    }
    return man;
}

Man skirmisherOf(std::string_view art, int number) {
    Man man = manOf(art, number);
    const std::size_t turn = number % 3;
    if (man.rank == Rank::Crewman) {
        man.pose = std::array{Pose::Serve, Pose::Carry, Pose::Watch}.at(turn);
        man.held = std::array{Held::Nothing, Held::Shell, Held::Binoculars}.at(turn);
    } else if (man.held == Held::Flamethrower && turn != 0) {
        man.held = Held::Detector;
    } else if (man.pose == Pose::Fire) {
        man.pose = std::array{Pose::KneelAndFire, Pose::Fire, Pose::Fire}.at(turn);
    } else if (man.held == Held::Smg) {
        man.pose = std::array{Pose::Charge, Pose::Advance, Pose::Charge}.at(turn);
    }
    return man;
}

} // namespace sandtable::models

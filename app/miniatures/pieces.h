#pragma once

#include "miniatures/soldier.h"

#include <string_view>

namespace sandtable::models {

/// A gun, a vehicle or the like being built, with the men who are left to serve it.
struct Stand {
    /// Every piece has this many posts for its men. Any more stand behind it.
    static constexpr int posts = 4;

    Model model;
    const Scheme& scheme;
    int men = 0;
    /// The first of them is an officer.
    bool officered = false;
    /// The art of what it carries or tows.
    std::string_view load;
    /// How much farther apart things may be set than on the piece's own tray.
    Vec spread{1, 1, 1};

    Model at(float x, float y, float turn = 0, float size = 1) const {
        return model.part(Vec{x, y} * spread, turn, size);
    }
    /// Builds the man at a post, unless he has been lost.
    void man(int post, const Model& place, Pose pose, Held held = Held::Nothing, Rank rank = Rank::Crewman) const {
        if (post < men) {
            buildSoldier(place, scheme, {pose, held, officered && post == 0 ? Rank::Officer : rank, post});
        }
    }
};

struct Piece {
    enum class Kind : std::uint8_t { Weapon, Gun, Tracked, Wheeled, Drawn, Camp };

    std::string_view art;
    Kind kind;
    /// The tray that it fills at size 1, and its height.
    Vec extent;
    void (*build)(const Stand&);

    bool isVehicle() const { return kind == Kind::Tracked || kind == Kind::Wheeled; }
    /// The size at which it fills a tray.
    float sizeOn(Vec tray) const { return std::min(tray.x / extent.x, tray.y / extent.y); }
};

/// Null for the art of men and horses.
const Piece* pieceOf(std::string_view art);

} // namespace sandtable::models

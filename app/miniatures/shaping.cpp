#include "miniatures/shaping.h"

#include <boost/container/static_vector.hpp>

namespace sandtable::models {

namespace {
std::array<Vec, 4> cornersOf(const Deck& deck) {
    return {{{-deck.halfWidth, deck.back, deck.z},
             {deck.halfWidth, deck.back, deck.z},
             {deck.halfWidth, deck.front, deck.z},
             {-deck.halfWidth, deck.front, deck.z}}};
}
} // namespace

Vec ownPoint(const Model& model, Vec onTable) {
    const Vec offset = (onTable - model.onTable({})) * (1 / model.size());
    const Vec right = model.direction({1});
    const Vec ahead = model.direction({0, 1});
    const Vec above = model.direction(up(1));
    const Vec across = cross(ahead, above);
    return Vec{dot(offset, across), dot(offset, cross(above, right)), dot(offset, cross(right, ahead))} *
           (1 / dot(right, across));
}

Model aimed(const Model& model, Vec from, Vec toward) {
    const Vec way = toward - from;
    return model.part(from, std::atan2(way.x, way.y)).pitched(std::atan2(way.z, std::hypot(way.x, way.y)));
}

void hull(const Model& model, const Deck& lower, const Deck& upper, Texture texture) {
    const std::array lid = cornersOf(upper);
    model.face(lid, texture);
    walls(model, lower, upper, texture);
}

void walls(const Model& model, const Deck& lower, const Deck& upper, Texture texture) {
    const std::array foot = cornersOf(lower);
    const std::array head = cornersOf(upper);
    for (std::size_t i = 0, last = 3; i < 4; last = i++) {
        model.face({foot[last], foot[i], head[i], head[last]}, texture);
    }
}

void extrude(const Model& model, Corners profile, float left, float right, Texture sides, Texture rim) {
    for (std::size_t i = 0, last = profile.size() - 1; i < profile.size(); last = i++) {
        model.face(
            {profile[last] + Vec{left}, profile[i] + Vec{left}, profile[i] + Vec{right}, profile[last] + Vec{right}},
            rim);
    }
    model.part({left}).face(profile, sides);
    model.part({right}).face(profile, sides);
}

void patch(const Model& model, Corners corners, Colour colour) {
    model.face(corners, [&](const FacePoint&) { return colour; });
}

void disc(const Model& model, Vec centre, float radius, Colour colour) {
    boost::container::static_vector<Vec, 16> corners;
    const int count = shows(model, radius / 4) ? 16 : 8;
    for (int i = 0; i < count; ++i) {
        corners.push_back(centre + polar(2 * pi * static_cast<float>(i) / static_cast<float>(count), radius));
    }
    patch(model, {corners.data(), corners.size()}, colour);
}

void bow(const Model& model, Vec from, Vec pull, Vec to, float radius, Colour colour) {
    Vec last = from;
    for (const float share : {0.2F, 0.4F, 0.6F, 0.8F, 1.F}) {
        const Vec next = mix(mix(from, pull, share), mix(pull, to, share), share);
        model.rod(std::exchange(last, next), next, radius, colour);
    }
}

} // namespace sandtable::models

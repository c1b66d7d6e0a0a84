#pragma once

#include "game/scars.h"
#include "scenery/works.h"

#include <QImage>

namespace sandtable::models {

/// A scar, with what is needed to model it.
struct Debris {
    Scar scar;
    /// A place in the rule table's unit types.
    int type = 0;
    Uniform uniform = Uniform::British;

    friend bool operator==(const Debris&, const Debris&) = default;
};

/// What play has done to the scenery.
struct Wear {
    /// The trees and houses that have made way for trays, and the lengths of blown bridges, in rising order.
    std::vector<int> lifted;
    std::vector<Debris> debris;
    Works works;

    friend bool operator==(const Wear&, const Wear&) = default;
};

enum class Care : std::uint8_t {
    /// One sample to a dot, and no small scatter.
    Draft,
    Full
};

/// A table as a model: its hills raised, and its trees and houses placed. It never changes, so threads may share it.
class Diorama {
public:
    /// `frame` is the width of the wooden rim.
    Diorama(std::shared_ptr<const Space> space, Climate climate, std::vector<UnitType> unitTypes, double frame);
    Diorama(const Diorama&) = delete;
    Diorama& operator=(const Diorama&) = delete;
    ~Diorama();

    /// It knows only what the situation does: give it a player's view, and it gives nothing away.
    Wear wearOf(const Situation& now, const Scars& scars) const;
    /// The part that shows in a box, so that a picture of the box need be painted again only when this changes.
    Wear within(const Wear& wear, const Box& box) const;

    /// `dots` are from the table's corner, and the picture is opaque. Pictures of neighbouring dots join with no seam.
    /// It takes about 100 bytes a dot, and is quickest at some 256 dots square.
    QImage paint(double dotsPerInch, const QRect& dots, const Wear& wear, Care care) const;

private:
    struct Parts;
    std::unique_ptr<const Parts> m_parts;
};

} // namespace sandtable::models

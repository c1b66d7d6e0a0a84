#pragma once

#include "miniatures/layout.h"

namespace sandtable::models {

/// The sand, flock and tufts on a base. From afar it is plainer, and as unlike its figures as it can be.
class Groundwork {
public:
    Groundwork(const Miniature& miniature, float dotsPerInch, float distance, bool paleFigures);

    /// As it is lit. `at` is in the tray's axes.
    Colour colourAt(Vec at) const;
    /// Stones, tufts and flowers.
    void scatter(const Model& tray, const Base& base) const;

private:
    Climate m_climate;
    Colour m_soil;
    Colour m_flock;
    /// The mottle above which there is flock.
    float m_bare;
    Colour m_plain;
    float m_plainness;
    float m_grit;
    /// A step toward the sun, by which grit is shaded.
    Vec m_sunward;
};

Colour soilOf(Climate climate);

} // namespace sandtable::models

#pragma once

#include "design/pieces.h"

/// Ready-made events, fitted to whatever table and armies a draft has.
namespace sandtable::design {

struct Mission {
    std::string id;
    std::string name;
    std::string summary;
    /// It adds to whatever mission there is. Any other takes the place of the events that openly name a winner.
    bool twist = false;
    /// Why it cannot be made, if that can be seen without trying.
    std::string obstacle;
};

/// The missions and then the twists, as they would be for this side.
std::vector<Mission> missionsFor(const Scenario& scenario, Side side);
/// The draft's scenario with the mission written in for the side, and with whatever that needs: objectives, an exit, a
/// zone, units, more or fewer turns. `remarks` says what those were. A refusal says why it cannot be made here.
Read<Json> withMission(const Draft& draft, std::string_view id, Side side, Remarks& remarks);

} // namespace sandtable::design

#include "table/reach.h"

#include "core/speech.h"

namespace sandtable {

tl::unexpected<Refusal> Reach::refuseNoWay() const {
    return refuse("T5",
                  say("There is no way there for {}: terrain that it cannot enter cuts the place off", m_mover.name));
}

tl::unexpected<Refusal> Reach::refuseNoRoom() const {
    return refuse("T10", say("{} has no room to go that way", m_mover.name));
}

} // namespace sandtable

#pragma once

#include "game/account.h"
#include "game/replay.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace sandtable::test {

/// The size of a game's log, replay and report, and a checksum of their facts. It leaves out their words, which may be
/// bettered, and uses only the first release's headers, so that any release can give its own figures.
inline std::string storyDigest(const Game& game) {
    std::string facts;
    const Replay replay(game);
    for (const std::optional<Side> viewer : {std::optional<Side>(), {Side::Red}, {Side::Blue}}) {
        for (const Event& event : replay.eventsBetween(-1, replay.last(), viewer)) {
            facts += fmt::format("{} {} {} {} {} {};", idOf(event.what), event.rule, event.unit, event.target,
                                 event.count, fmt::join(event.dice, ""));
        }
    }
    for (int frame = 0; frame <= replay.last(); ++frame) {
        for (const UnitState& unit : replay.stateAt(frame).units) {
            facts += fmt::format("{} {};", idOf(unit.place), unit.strength);
        }
    }
    const std::vector<Chapter> chapters = accountOf(replay);
    for (const Chapter& chapter : chapters) {
        facts += fmt::format("{} {};", chapter.events.size(), chapter.paragraphs.size());
    }
    boost::crc_32_type checksum;
    checksum.process_bytes(facts.data(), facts.size());
    return fmt::format("{} events, {} frames, {} chapters, {:08x}", game.events().size(), replay.last(),
                       chapters.size(), checksum.checksum());
}

} // namespace sandtable::test

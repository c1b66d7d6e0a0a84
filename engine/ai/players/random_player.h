#pragma once

#include "ai/player.h"

namespace sandtable::ai {

/// Any legal command but resigning, for the side that is to decide.
Command randomCommand(const View& view, Random& random);

class RandomPlayer final : public Player {
public:
    explicit RandomPlayer(Random random) : m_random(random) {}

    Choice decide(const View& view) override { return {randomCommand(view, m_random)}; }

private:
    Random m_random;
};

} // namespace sandtable::ai

#pragma once

#include "ai/ground/ground_study.h"

/// The inside of a `GroundStudy`, for its own source files.
namespace sandtable::ai {

/// A move that ends at a post.
struct GroundStudy::Approach {
    int from = 0;
    int eighths = 0;
};

/// All that is known of one gait.
struct GroundStudy::GaitMaps {
    GaitMaps(Mover who, const Scenario& scenario, int posts, int districts)
        : mover(std::move(who)), moves(posts), threats(posts), toDistricts(districts) {
        for (const std::size_t count : {scenario.objectives.size(), scenario.exits.size(), scenario.zones.size(),
                                        scenario.bridges.size(), scenario.minefields.size(), moves.size()}) {
            toGoals.emplace_back(count);
        }
    }

    Mover mover;
    // By post.
    std::vector<Lazy<SingleMoves>> moves;
    std::vector<Lazy<ThreatMap>> threats;
    Lazy<std::vector<std::vector<Approach>>> approaches;

    /// By the kind of `Goal`, then its index.
    std::vector<std::vector<Lazy<DistanceMap>>> toGoals;
    std::vector<Lazy<DistanceMap>> toDistricts;
};

} // namespace sandtable::ai

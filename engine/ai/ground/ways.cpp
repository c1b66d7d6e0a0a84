// How long it takes to get from each post to a goal.
#include "ai/ground/gait_maps.h"

namespace sandtable::ai {
namespace {

/// In spacings: the range from which a post is seen from close by.
constexpr double closeBy = 2;

} // namespace

const std::vector<std::vector<GroundStudy::Approach>>& GroundStudy::approaches(Gait gait) const {
    return mapsOf(gait).approaches.get([&] {
        std::vector<std::vector<Approach>> all(m_places.count());
        for (int post = 0; post < m_places.count(); ++post) {
            for (const SingleMove& move : singleMoves(gait, post)) {
                const auto eighths = static_cast<int>(std::ceil(move.share * eighthsInMove));
                all[move.post].push_back({post, std::clamp(eighths, 1, eighthsInMove)});
            }
        }
        return all;
    });
}

/// The posts inside that the gait may enter or, with none, the one nearest to the middle that it may.
template <class Inside> std::vector<int> GroundStudy::postsOfGoal(Gait gait, Point middle, Inside inside) const {
    const auto everyPost = std::views::iota(0, m_places.count());
    const auto admits = [&](int post) {
        const Table& table = m_space.table();
        return table.admits(mover(gait).goesAs,
                            m_changes.blown.empty() ? m_places.stance(post).ground : table.groundAt(m_places.at(post)));
    };
    std::vector<int> goal;
    std::ranges::copy_if(everyPost, std::back_inserter(goal), [&](int post) { return inside(post) && admits(post); });
    if (goal.empty()) {
        goal.push_back(std::ranges::min(
            everyPost, {}, [&](int post) { return std::pair(!admits(post), distance(m_places.at(post), middle)); }));
    }
    return goal;
}

/// Works outward from the goal. Only the last move can be part of one, so a search by whole moves is exact, but for
/// mines: a post is gone on from again if a way round them turns out to be shorter.
DistanceMap GroundStudy::wayToPosts(Gait gait, std::vector<int> goal) const {
    const std::vector<std::vector<Approach>>& approachesTo = approaches(gait);
    DistanceMap way{0, std::vector<std::uint8_t>(m_places.count(), DistanceMap::never)};
    for (const int post : goal) {
        way.values[post] = 0;
    }
    std::vector<int> frontier = std::move(goal);
    const bool mined = !m_changes.mined.empty();
    const auto minesAt = [this](int post) { return m_places.stance(post).ground.minefield; };
    for (bool lastMove = true; !frontier.empty(); lastMove = false) {
        std::vector<int> next;
        for (const int post : frontier) {
            for (const Approach& approach : approachesTo[post]) {
                const int risk = mined && entersMines(minesAt(approach.from), minesAt(post)) ? eighthsInMove : 0;
                const int eighths = std::min(risk + (lastMove ? approach.eighths : way.values[post] + eighthsInMove),
                                             DistanceMap::never - 1);
                std::uint8_t& known = way.values[approach.from];
                if (eighths < known) {
                    if (known == DistanceMap::never || mined) {
                        next.push_back(approach.from);
                    }
                    known = static_cast<std::uint8_t>(eighths);
                }
            }
        }
        if (mined) {
            std::ranges::sort(next);
            next.erase(std::unique(next.begin(), next.end()), next.end());
        }
        frontier = std::move(next);
    }
    return way;
}

const DistanceMap& GroundStudy::wayTo(Gait gait, Goal goal) const {
    return m_gaits[gait]->toGoals[static_cast<std::size_t>(goal.kind)][goal.index].get([&] {
        const Scenario& scenario = m_rules->scenario();
        const auto inside = [&](int post) {
            if (goal.kind == Goal::Kind::Post) {
                return sight(goal.index).at(post) <= quartersOf(closeBy * m_places.spacing());
            }
            return isAt(*m_rules, m_places, goal, m_places.at(post));
        };
        const Point middle = goal.kind == Goal::Kind::Exit ? scenario.exits[goal.index].stretch.line.at(0.5)
                                                           : pointOf(scenario, m_places, goal, {});
        return wayToPosts(gait, postsOfGoal(gait, middle, inside));
    });
}

/// Dijkstra's search, with a bucket for each time.
DistanceMap GroundStudy::wayAmongRisks(Gait gait, Goal goal, std::span<const std::uint8_t> risks) const {
    const DistanceMap& plain = wayTo(gait, goal);
    DistanceMap way{0, std::vector<std::uint8_t>(m_places.count(), DistanceMap::never)};
    std::vector<std::vector<int>> reachedIn(DistanceMap::never);
    const auto reach = [&](int post, int eighths) {
        eighths = std::min(eighths + risks[post], DistanceMap::never - 1);
        if (eighths < way.values[post]) {
            way.values[post] = static_cast<std::uint8_t>(eighths);
            reachedIn[eighths].push_back(post);
        }
    };
    for (int post = 0; post < m_places.count(); ++post) {
        if (plain.at(post) == 0) {
            reach(post, 0);
        }
    }
    const auto minesAt = [this](int post) { return m_places.stance(post).ground.minefield; };
    for (int eighths = 0; eighths < DistanceMap::never - 1; ++eighths) {
        for (const int post : reachedIn[eighths]) {
            for (const Approach& approach :
                 way.values[post] == eighths ? approaches(gait)[post] : std::span<const Approach>()) {
                const int mines = entersMines(minesAt(approach.from), minesAt(post)) ? eighthsInMove : 0;
                reach(approach.from, eighths + mines + (plain.at(post) == 0 ? approach.eighths : eighthsInMove));
            }
        }
    }
    return way;
}

const DistanceMap& GroundStudy::wayToward(Gait gait, Point place) const {
    place = m_rules->table().bounds().clamp(place);
    const int column = static_cast<int>(place.x / m_districtSize);
    const int row = static_cast<int>(place.y / m_districtSize);
    return m_gaits[gait]->toDistricts[row * m_districtsAcross + column].get([&] {
        const Box district{{column * m_districtSize, row * m_districtSize},
                           {(column + 1) * m_districtSize, (row + 1) * m_districtSize}};
        const auto inside = [&](int post) { return district.contains(m_places.at(post)); };
        return wayToPosts(gait, postsOfGoal(gait, (district.min + district.max) * 0.5, inside));
    });
}

} // namespace sandtable::ai

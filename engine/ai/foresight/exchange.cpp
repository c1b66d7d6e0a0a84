#include "ai/foresight/exchange.h"

namespace sandtable::ai {

Exchange::Exchange(const BattlePlan& red, const BattlePlan& blue)
    : m_plans{&red, &blue}, m_blows(red.now().state().units.size()), m_stakes(m_blows.size()) {
    for (const BattlePlan* plan : {&red, &blue}) {
        for (const BattlePlan::Friend& unit : plan->friends()) {
            m_stakes[unit.id] = unit.stake;
            for (const auto& [enemy, harm] : unit.entry->harms) {
                m_blows[plan->enemies()[enemy].id].push_back({unit.id, harm / unit.stake});
            }
        }
    }
}

Exchange::Left Exchange::after(Side side, const Left& strikers, Left left) const {
    for (const BattlePlan::Friend& unit : m_plans[side]->friends()) {
        if (!m_blows[unit.id].empty()) {
            const Blow best = std::ranges::max(m_blows[unit.id], {}, [&](const Blow& blow) {
                return blow.toll * left[blow.victim] * m_stakes[blow.victim];
            });
            left[best.victim] *= 1 - best.toll * strikers[unit.id];
        }
    }
    return left;
}

double Exchange::shareLost(Side side, const Left& left, double BattlePlan::Friend::*measure) const {
    double all = tolerance;
    double lost = 0;
    for (const BattlePlan::Friend& unit : m_plans[side]->friends()) {
        all += unit.*measure;
        lost += unit.*measure * (1 - left[unit.id]);
    }
    return lost / all;
}

double Exchange::stakeLost(Side side, const Left& left) const {
    return shareLost(side, left, &BattlePlan::Friend::stake);
}

double Exchange::worthLost(Side side, const Left& left) const {
    return shareLost(side, left, &BattlePlan::Friend::worth);
}

} // namespace sandtable::ai

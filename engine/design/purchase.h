#pragma once

#include "design/draft.h"
#include "design/prices.h"

namespace sandtable::design {

/// A side's army, given up for its price and bought again. Its commanders stay, and so does any unit that the mission
/// is about. If there is no such unit another stays, so that this gives away no secret orders.
class Purchase {
public:
    static constexpr int mostUnits = 24;

    /// Nothing is bought at first.
    Purchase(Draft battle, Side side);

    const Scenario& scenario() const { return m_battle.scenario(); }
    int budget() const { return m_budget; }
    int spent() const;
    const std::vector<UnitId>& kept() const { return m_kept; }
    /// Those that are given up.
    const std::vector<UnitId>& offered() const { return m_offered; }
    /// Places among the rule table's unit types.
    std::vector<int> typesForSale() const;
    int priceOf(int type) const { return m_prices.types.at(type); }
    int countOf(int type) const { return m_counts.at(type); }

    /// One more, or with -1 one fewer.
    bool mayBuy(int type, int by) const;
    void buy(int type, int by);
    /// The battle with that army. Each towed gun is hitched to a carrier, if there is one to spare.
    Read<Json> battle() const;

private:
    Draft m_battle;
    Side m_side;
    PriceList m_prices;
    std::vector<UnitId> m_kept;
    std::vector<UnitId> m_offered;
    int m_budget = 0;
    std::vector<int> m_counts;
};

} // namespace sandtable::design

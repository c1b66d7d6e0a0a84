#include "game/episodes.h"

#include "game/plot_episodes.h"

namespace sandtable {

namespace {
Episode::Kind kindBegunBy(const Event& event) {
    using Kind = Episode::Kind;
    switch (event.what) {
    case Happening::TurnBegan:
        return Kind::Turn;
    case Happening::GoBegan:
    case Happening::CardTurned:
        return Kind::Go;
    case Happening::Ordered:
    case Happening::OrderRolled:
        return Kind::Order;
    case Happening::Moved:
    case Happening::Drilled:
    case Happening::Charged:
    case Happening::Countercharged:
    case Happening::BackedOff:
        return Kind::Move;
    case Happening::SightRolled:
    case Happening::Fired:
        return Kind::Shot;
    case Happening::MeleeBegan:
        return Kind::Melee;
    case Happening::Overran:
        return Kind::Overrun;
    case Happening::GameOver:
        return Kind::End;
    default:
        return beginsPlotEpisode(event) ? Kind::Plot : Kind::Other;
    }
}

/// Takes the events one at a time.
class EpisodeMaker {
public:
    explicit EpisodeMaker(const Events& story) : m_story(story) {}

    void take(std::size_t index) {
        const Event& event = m_story[index];
        if (!m_episodes.empty() && isIdleCard(event)) {
            m_episodes.back().end = index + 1;
            m_closed = true;
            return;
        }
        if (m_episodes.empty() || !goesOn(event, m_story[index - 1])) {
            begin(event, index);
        } else if (m_episodes.back().kind == Episode::Kind::Order && kindBegunBy(event) != Episode::Kind::Other) {
            m_episodes.back().kind = kindBegunBy(event);
        }
        Episode& episode = m_episodes.back();
        episode.end = index + 1;
        if (episode.target == noUnit && event.unit == episode.unit && kindBegunBy(event) == episode.kind) {
            episode.target = event.target;
        }
        m_closed = false;
        if (event.what == Happening::LossesCounted) {
            joinBouts(event.count);
        }
    }

    std::vector<Episode> episodes() && { return std::move(m_episodes); }

private:
    /// A card that gives nobody an order, or only goes on with the same side's run.
    bool isIdleCard(const Event& event) const {
        return event.what == Happening::CardTurned && (event.count == 0 || event.side == m_cardsOf);
    }

    bool followsAMoveBy(UnitId unit) const {
        return !m_episodes.empty() && m_episodes.back().kind == Episode::Kind::Move && m_episodes.back().unit == unit;
    }

    void begin(const Event& event, std::size_t index) {
        const Episode::Kind kind = kindBegunBy(event);
        // Defensive fire opens a close combat, unless it follows the approach of a tank.
        const bool closes = kind == Episode::Kind::Melee || (event.defensive && !followsAMoveBy(event.target));
        if (closes && std::exchange(m_cardsOf, std::nullopt)) {
            m_episodes.push_back({.kind = Episode::Kind::Go, .first = index, .end = index});
        } else if (kind == Episode::Kind::Go || kind == Episode::Kind::Turn) {
            m_cardsOf = event.what == Happening::CardTurned ? event.side : std::nullopt;
        }
        m_episodes.push_back({.kind = kind, .side = event.side, .unit = event.unit, .first = index});
    }

    bool carriesOutLoneOrder(const Event& event) const {
        const Episode& last = m_episodes.back();
        return last.kind == Episode::Kind::Order && event.unit == last.unit &&
               std::ranges::count(last.eventsIn(m_story), Happening::Ordered, &Event::what) <= 1;
    }

    /// Whether the dice are more of the attack that has just begun.
    bool firesOn(const Event& shot, const Event& before) const {
        const Episode& last = m_episodes.back();
        if (shot.byDice || (before.what == Happening::SightRolled && before.count > 0)) {
            return last.isFight();
        }
        return last.kind == Episode::Kind::Shot && shot.unit != noUnit && !shot.defensive && last.unit == shot.unit &&
               last.target == shot.target;
    }

    bool goesOn(const Event& event, const Event& before) const {
        using Kind = Episode::Kind;
        const Episode& last = m_episodes.back();
        const Event& opening = m_story[last.first];
        if (event.what == Happening::Ordered) {
            // One line does for a run of units that only stand.
            const bool standing = event.subject == idOf(Order::None) && opening.subject == event.subject;
            return last.kind == Kind::Order && last.side == event.side && (before.what == event.what || standing);
        }
        if (m_closed) {
            return false;
        }
        if (last.kind == Kind::Plot && carriesOnPlotEpisode(opening, event)) {
            return true;
        }
        switch (event.what) {
        case Happening::InitiativeRolled:
        case Happening::GoChosen:
            return last.kind == Kind::Turn || opening.what == Happening::InitiativeRolled;
        case Happening::OrderRolled:
            return last.kind == Kind::Order;
        case Happening::Moved:
        case Happening::Drilled:
        case Happening::Charged:
        case Happening::Stopped:
        case Happening::RanInto:
            return carriesOutLoneOrder(event) || (last.kind == Kind::Move && last.unit == event.unit) ||
                   (event.what == Happening::RanInto && last.isFight());
        case Happening::SightRolled:
            return carriesOutLoneOrder(event);
        case Happening::Fired:
            return carriesOutLoneOrder(event) || firesOn(event, before);
        case Happening::Lost:
        case Happening::Destroyed:
        case Happening::BailedOut:
            return last.isFight() || opening.what == Happening::Trapped || opening.what == Happening::Umpired ||
                   opening.what == Happening::Lost || opening.what == Happening::GaveUp;
        case Happening::SavesRolled:
        case Happening::Breached:
        case Happening::LeaderRolled:
        case Happening::Halted:
        case Happening::Retreated:
        case Happening::MeleeRolled:
        case Happening::FiguresPaired:
        case Happening::LossesCounted:
        case Happening::Occupied:
        case Happening::GaveGround:
        case Happening::Pinned:
        case Happening::Repulsed:
            return last.isFight();
        case Happening::Trapped:
            return last.kind == Kind::Melee && before.what == Happening::Retreated;
        case Happening::Scored:
            return before.what == Happening::Destroyed || before.what == Happening::Exited ||
                   before.what == Happening::Spotted;
        case Happening::Spotted:
            return !last.isHeading();
        case Happening::RecoveryRolled:
        case Happening::Rallied:
            return opening.what == event.what && last.side == event.side;
        case Happening::Arrived:
            return opening.what == event.what && last.side == event.side && opening.subject == event.subject;
        default:
            return false;
        }
    }

    /// D13: makes one melee of the bouts that have just been fought.
    void joinBouts(int bouts) {
        const auto isMelee = [this](std::size_t back) {
            return m_episodes.size() > back && m_episodes[m_episodes.size() - 1 - back].kind == Episode::Kind::Melee;
        };
        for (; bouts > 1 && isMelee(0) && isMelee(1); --bouts) {
            const std::size_t end = m_episodes.back().end;
            m_episodes.pop_back();
            m_episodes.back().end = end;
        }
    }

    const Events& m_story;
    std::vector<Episode> m_episodes;
    /// The side whose run of cards is in hand.
    std::optional<Side> m_cardsOf;
    /// A card has been turned since the last episode.
    bool m_closed = false;
};
} // namespace

std::vector<Episode> episodesOf(const Events& story, std::size_t first) {
    EpisodeMaker maker(story);
    for (std::size_t index = first; index < story.size(); ++index) {
        maker.take(index);
    }
    return std::move(maker).episodes();
}

std::vector<Suffering> sufferingsIn(std::span<const Event> events) {
    std::vector<Suffering> sufferings;
    for (const Event& event : events) {
        constexpr std::array harms{Happening::Lost,       Happening::Destroyed, Happening::Retreated, Happening::Halted,
                                   Happening::GaveGround, Happening::Pinned,    Happening::Repulsed};
        const bool suffers = std::ranges::count(harms, event.what) > 0;
        if (!suffers || event.unit == noUnit) {
            continue;
        }
        const auto known = std::ranges::find(sufferings, event.unit, &Suffering::unit);
        Suffering& suffering = known == sufferings.end() ? sufferings.emplace_back(Suffering{event.unit}) : *known;
        suffering.lost += event.what == Happening::Lost ? event.count : 0;
        suffering.destroyed |= event.what == Happening::Destroyed;
        suffering.fellBack |= event.what == Happening::Retreated;
        suffering.halted |= event.what == Happening::Halted;
        suffering.gaveGround |= event.what == Happening::GaveGround;
        suffering.pinned |= event.what == Happening::Pinned;
        suffering.repulsed |= event.what == Happening::Repulsed;
        suffering.plight = event.plight ? event.plight : suffering.plight;
    }
    return sufferings;
}

std::vector<UnitId> unitsIn(std::span<const Event> events) {
    std::vector<UnitId> units;
    for (const Event& event : events) {
        for (const UnitId id : {event.unit, event.target}) {
            if (id != noUnit && std::ranges::find(units, id) == units.end()) {
                units.push_back(id);
            }
        }
    }
    return units;
}

} // namespace sandtable

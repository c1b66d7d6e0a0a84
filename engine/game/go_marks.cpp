#include "game/go_marks.h"

#include "core/speech.h"

namespace sandtable {

namespace {
/// Of two things that befell a unit, the weightier is told.
struct UnitNews {
    int weight = 0;
    const char* words = "";
};

UnitNews newsOf(const Scenario& scenario, const Event& event) {
    switch (event.what) {
    case Happening::Spotted:
        return {1, said("spotted")};
    case Happening::Rallied:
        return {1, said("rallied")};
    case Happening::RecoveryRolled:
        return event.count > 0 ? UnitNews{1} : UnitNews();
    case Happening::Ordered:
        return event.subject == idOf(Order::Hold) ? UnitNews{1} : UnitNews();
    case Happening::Lost:
        return {3};
    case Happening::Arrived:
        return {3, said("arrived")};
    case Happening::Dismounted:
        return {3, scenario.typeOf(event.unit).unitClass == UnitClass::Gun ? said("unlimbered") : said("dismounted")};
    case Happening::SightRolled:
        return {3, said("had no clear shot")};
    case Happening::Fired:
        return {4, said("fired")};
    case Happening::Charged:
    case Happening::Countercharged:
        return {5, said("charged")};
    case Happening::Overran:
        return {6, said("overran")};
    case Happening::BailedOut:
        return {7, said("bailed out")};
    case Happening::Trapped:
        return {7, said("trapped")};
    case Happening::Halted:
        return {7, said("halted")};
    case Happening::Retreated:
        return {8, said("fell back")};
    case Happening::Pinned:
        return {7, said("pinned")};
    case Happening::GaveGround:
        return {8, said("gave ground")};
    case Happening::Repulsed:
        return {8, said("repulsed")};
    case Happening::Gained:
        return {1};
    case Happening::Released:
        return {2, said("released")};
    case Happening::SmokeLaid:
        return {4, said("laid smoke")};
    case Happening::MinesCleared:
        return {5, said("cleared mines")};
    case Happening::DemolitionRolled:
        return {5, event.count > 0 ? said("blew the bridge") : said("failed to blow the bridge")};
    case Happening::MinesStruck:
        return {7, said("struck mines")};
    case Happening::Shelled:
        return {7, said("shelled")};
    case Happening::Exited:
        return {9, said("left the table")};
    case Happening::Destroyed:
        return {9, said("destroyed")};
    default:
        return {};
    }
}

class GoMarker {
public:
    explicit GoMarker(const Situation& now) : m_now(now), m_places(now.state().units.size(), -1) {}

    void take(const Episode& episode, std::span<const Event> events) {
        for (const Event& event : events) {
            if (event.what == Happening::ObjectiveTaken) {
                m_marks.objectivesTaken.push_back(event.subject);
            } else if (event.what == Happening::MeleeBegan) {
                noteClash(event, events);
            }
            if (event.unit != noUnit) {
                noteTrack(event);
                noteFortune(event);
            }
        }
        if (episode.kind == Episode::Kind::Shot) {
            noteFire(events);
        }
    }

    GoMarks marks() && { return std::move(m_marks); }

private:
    GoMarks::Fortune& tell(UnitId unit, int weight, const std::string& words) {
        if (m_places[unit] < 0) {
            m_places[unit] = static_cast<int>(m_marks.fortunes.size());
            m_marks.fortunes.push_back({unit});
            m_weights.push_back(0);
        }
        GoMarks::Fortune& fortune = m_marks.fortunes[m_places[unit]];
        if (int& most = m_weights[m_places[unit]]; weight >= most) {
            most = weight;
            fortune.news = words;
        }
        return fortune;
    }

    void noteFortune(const Event& event) {
        const UnitNews news = newsOf(m_now.scenario(), event);
        if (news.weight == 0) {
            return;
        }
        GoMarks::Fortune& fortune = tell(event.unit, news.weight, news.words);
        fortune.regained +=
            event.what == Happening::RecoveryRolled || event.what == Happening::Gained ? event.count : 0;
        fortune.lost += event.what == Happening::Lost ? event.count : 0;
        fortune.destroyed |= event.what == Happening::Destroyed;
        if (event.what == Happening::Destroyed && event.plight) {
            fortune.end = event.plight->tray;
        } else if (event.what == Happening::Exited && event.at) {
            fortune.end = m_now.tray(event.unit).movedTo(*event.at);
        }
    }

    void noteTrack(const Event& event) {
        if (event.path.size() < 2 || event.what == Happening::Fired || length(event.path) < touchingGap) {
            return;
        }
        const bool forced = event.what == Happening::Retreated || event.what == Happening::BackedOff ||
                            event.what == Happening::GaveGround || event.what == Happening::Repulsed;
        // A move that was interrupted is still one move.
        for (GoMarks::Track& track : m_marks.tracks | std::views::reverse | std::views::take(2)) {
            if (track.unit == event.unit && track.forced == forced &&
                within(distance(track.path.back(), event.path.front()), 0)) {
                track.path.insert(track.path.end(), event.path.begin() + 1, event.path.end());
                return;
            }
        }
        m_marks.tracks.push_back({event.unit, event.path, forced});
    }

    void noteFire(std::span<const Event> events) {
        const auto fired = std::ranges::find(events, Happening::Fired, &Event::what);
        if (fired == events.end() || fired->target == noUnit || !fired->plight) {
            return;
        }
        const Event& shot = *fired;
        const bool hurt = std::ranges::any_of(events, [](const Event& each) { return each.what == Happening::Lost; });
        m_marks.fire.push_back({shot.unit, shot.target, shot.at, shot.plight->tray, hurt});
        if (shot.at) {
            // M24: what its hits cost may not be settled yet.
            const bool asked =
                m_now.state().pending.isDecision(Purpose::Reaction) && m_now.state().pending.unit == shot.target;
            const char* outcome = asked && shot.count > 0 ? said("hit") : said("unhurt");
            tell(shot.target, 2, hurt ? "" : outcome);
        } else {
            tell(shot.target, 5, shot.unit == noUnit ? said("under unseen fire") : said("shelled from off the table"));
        }
    }

    /// Where the unit stood when the fight began.
    std::optional<Point> placeIn(std::span<const Event> events, UnitId unit) const {
        for (const Event& event : events) {
            if (event.unit == unit && (event.at || !event.path.empty())) {
                return event.at ? *event.at : event.path.front();
            }
        }
        return m_now.onTable(unit) ? std::optional(m_now.unit(unit).at) : std::nullopt;
    }

    void noteClash(const Event& bout, std::span<const Event> events) {
        for (const UnitId unit : {bout.unit, bout.target}) {
            if (unit != noUnit) {
                tell(unit, 3, "");
            }
        }
        const std::optional<Point> other = bout.target == noUnit ? std::nullopt : placeIn(events, bout.target);
        if (bout.at && other) {
            m_marks.clashes.push_back({bout.unit, bout.target, {*bout.at, *other}});
        }
    }

    const Situation& m_now;
    GoMarks m_marks;
    /// For each unit, its place among the fortunes.
    std::vector<int> m_places;
    /// For each fortune, of its news.
    std::vector<int> m_weights;
};
} // namespace

GoMarks goMarksOf(const Situation& now, const Events& story, std::span<const Episode> episodes) {
    GoMarker marker(now);
    for (const Episode& episode : episodes) {
        marker.take(episode, episode.eventsIn(story));
    }
    return std::move(marker).marks();
}

} // namespace sandtable

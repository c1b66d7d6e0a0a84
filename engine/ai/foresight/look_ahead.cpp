#include "ai/foresight/look_ahead.h"

#include "ai/foresight/contest.h"
#include "ai/strategy/circumstances.h"
#include "ai/strategy/temperament.h"

namespace sandtable::ai {
namespace {

using Occasion = Strategist::Occasion;

/// How many manners are tried, and how much work goes to them after a first pair of games each: in goes, and at most.
struct Search {
    int manners = 0;
    double moreGoes = 0;
    double mostWork = 0;
};
constexpr Search searchOfHard{10, 24, 30'000};
constexpr Search searchOfExpert{40, 40, 50'000};
/// Where sides take turns unit by unit, and so have many short goes.
constexpr Search shortSearchOfHard{7, 6, 30'000};
constexpr Search shortSearchOfExpert{20, 60, 50'000};

/// All of `expert`'s for one go, in `Playouts::work`.
constexpr double workOfExpert = 130'000;
constexpr int lanesOfExpert = 8;
/// A scheme shows its worth slowly, and a manner by the end of the next turn.
constexpr int turnsForAScheme = 8;
constexpr int turnsForAManner = 2;
constexpr std::size_t mannersPlayedOut = 10;
/// The share of the work that goes to choosing a new scheme, when one is wanted.
constexpr double shareForAScheme = 0.5;
/// What a change of manner must promise, and a change of scheme, as a share of a win.
constexpr double priceOfOtherManner = 0.004;
constexpr double priceOfChange = 0.03;

/// In the first turn it picks by chance among the manners that promise within about this of the best.
constexpr double whimInFirstTurn = 0.06;

/// About that of one side's go.
double workOfAGo(const View& view) {
    const double units = static_cast<double>(view.scenario().units.size());
    return units * units / 2;
}

/// So many of the manners of fighting this go, the best first. Those that play a pair of games alike count as one.
std::vector<Contender> bestManners(Contest& contest, const View& view, const Scheme& scheme, const Search& search,
                                   std::size_t wanted) {
    constexpr double shareForFirstGames = 0.6;
    const double affordable = shareForFirstGames * search.mostWork / (2 * workOfAGo(view));
    std::vector<Contender> all{{scheme}};
    for (int manner = 0; manner + 1 <= std::min<double>(search.manners, affordable); ++manner) {
        if (manner != scheme.manner) {
            all.push_back({scheme, priceOfOtherManner + priceOfManner(scheme.temperament, manner)});
            all.back().scheme.manner = manner;
        }
    }
    if (all.size() == 1) {
        return all;
    }
    for (Contender& each : all) {
        each.price += view.state().turn <= 1 ? contest.random().between(0, whimInFirstTurn) : 0;
    }
    const double before = contest.work();
    const double go = contest.play(all, 2, 0);
    std::ranges::stable_sort(all, std::greater(), &Contender::promise);
    std::vector<Contender> different;
    std::ranges::copy_if(all, std::back_inserter(different), [&](const Contender& each) {
        return each.won == std::round(each.won) || std::ranges::count(different, each.won, &Contender::won) == 0;
    });
    different.resize(std::min(different.size(), std::max(wanted, (all.size() + 1) / 2)));
    contest.narrow(different, wanted, 0, std::min(search.moreGoes * go, search.mostWork - (contest.work() - before)));
    return different;
}

/// Troops that arrive are placed before the go is thought about.
bool isTooEarly(const View& view, Occasion occasion) { return occasion == Occasion::Placing && view.state().turn > 0; }

} // namespace

Scheme weighTheGo(const Strategist::Brief& brief, const View& view, Occasion occasion, std::vector<Scheme> schemes,
                  Random random) {
    // The estimate was fitted to armies that shoot, and among spearmen it picks worse than no choice at all.
    const bool trustsItsEstimate = brief.tactics.areWellStudied() && coldSteelIn(view.scenario(), brief.side) < 1;
    if (isTooEarly(view, occasion) || isLargeBattle(view.scenario()) || !trustsItsEstimate) {
        return schemes.front();
    }
    Contest contest(brief, view, random, 1);
    schemes.front().manner = 0;
    const Search& search = view.rules().actsUnitByUnit() ? shortSearchOfHard : searchOfHard;
    return bestManners(contest, view, schemes.front(), search, 1).front().scheme;
}

Scheme lookAhead(const Strategist::Brief& brief, const View& view, Occasion occasion, std::vector<Scheme> schemes,
                 Random random) {
    if (isTooEarly(view, occasion) || isLargeBattle(view.scenario())) {
        return schemes.front();
    }
    Contest contest(brief, view, random, lanesOfExpert);
    if (occasion == Occasion::LaterGo) {
        return bestManners(contest, view, schemes.front(), shortSearchOfExpert, 1).front().scheme;
    }
    std::vector<Contender> rivals;
    std::ranges::transform(schemes, std::back_inserter(rivals), [](const Scheme& each) { return Contender{each}; });
    if (schemes.front().turn == view.state().turn) {
        contest.narrow(rivals, 1, turnsForAScheme, shareForAScheme * workOfExpert);
    }
    std::vector<Contender> contenders =
        bestManners(contest, view, rivals.front().scheme, searchOfExpert, mannersPlayedOut);
    for (Contender& each : contenders) {
        each = {each.scheme, each.price};
    }
    for (const Contender& rival : rivals | std::views::drop(1) | std::views::take(2)) {
        contenders.push_back({rival.scheme, priceOfChange});
    }
    contest.narrow(contenders, 1, turnsForAManner, workOfExpert - contest.work());
    return contenders.front().scheme;
}

std::optional<Strategist::Foresight> foresightOf(PlayerKind level) {
    if (level == PlayerKind::Expert) {
        return Strategist::Foresight{.pick = lookAhead, .weighsRivals = true};
    }
    return level == PlayerKind::Hard ? std::optional(Strategist::Foresight{weighTheGo}) : std::nullopt;
}

} // namespace sandtable::ai

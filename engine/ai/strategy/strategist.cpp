#include "ai/strategy/strategist.h"

#include "ai/strategy/progress.h"
#include "ai/strategy/temperament.h"

namespace sandtable::ai {
namespace {

/// The commander starts afresh this often, so that a long game need not be recalled from its beginning.
constexpr int turnsRemembered = 16;
/// A scheme that promises this much less than the best is not among the good ones.
constexpr double tooUnpromising = 0.7;
/// How many rival schemes are weighed, once the battle has begun.
constexpr std::size_t laterAlternatives = 4;
/// No turn has this number, so it can be the occasion for picking a temperament.
constexpr int beforeTheGame = 2000;

const Scheme& pickAmongTheGood(const std::vector<Proposal>& proposals, Temperament temperament, Random& random) {
    const double best = std::ranges::max(proposals, {}, &Proposal::promise).promise;
    std::vector<double> sums;
    for (const Proposal& each : proposals) {
        const auto alike =
            std::ranges::count(proposals, each.scheme.kind, [](const Proposal& it) { return it.scheme.kind; });
        const double goodness = std::max(0.0, 1 - (best - each.promise) / tooUnpromising);
        sums.push_back((sums.empty() ? 0 : sums.back()) +
                       goodness * liking(temperament, each.scheme.kind) / std::sqrt(static_cast<double>(alike)));
    }
    const auto picked = std::ranges::upper_bound(sums, random.between(0, sums.back())) - sums.begin();
    return proposals[std::min(picked, std::ssize(sums) - 1)].scheme;
}

/// To the first of the schemes: all the others if it is new, and otherwise the most promising that really differ.
void addRivals(std::vector<Scheme>& schemes, std::vector<Proposal> proposals, bool isNew) {
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::promise);
    for (const Proposal& each : proposals | std::views::take(isNew ? proposals.size() : laterAlternatives)) {
        const bool same = each.scheme.kind == schemes.front().kind && each.scheme.target == schemes.front().target;
        if (isNew ? each.scheme != schemes.front() : !same) {
            schemes.push_back(each.scheme);
        }
    }
}

} // namespace

Strategist::Strategist(const Brief& brief, std::uint64_t seed, std::optional<Foresight> foresight)
    : m_brief(brief), m_seed(seed), m_foresight(foresight) {}

int Strategist::firstTurnToRecall(int turn) const { return turn - turn % turnsRemembered; }

void Strategist::keepUpWith(int turn) {
    if (std::exchange(m_firstTurn, firstTurnToRecall(turn)) == firstTurnToRecall(turn)) {
        return;
    }
    m_commander = m_brief.tactics.commander(m_brief.study, m_brief.doctrine, m_brief.side,
                                            chancesOf(m_brief.side, m_seed, beforeTheGame + 1 + m_firstTurn));
    if (m_scheme) {
        adopt(*m_scheme);
    }
}

Strategist::Occasion Strategist::takeStock(const View& view) {
    const int turn = view.state().turn;
    const Purpose purpose = view.pending().purpose;
    if (purpose == Purpose::Deploy) {
        return m_turnOfGo != turn && std::exchange(m_turnOfPlacing, turn) != turn ? Occasion::Placing : Occasion::None;
    }
    if (purpose != Purpose::Orders && purpose != Purpose::Card) {
        return Occasion::None;
    }
    bool enemyHasActed = false;
    if (m_foresight && view.rules().actsUnitByUnit()) {
        const auto toAct = std::ranges::count_if(view.situation().traysOf(enemyOf(m_brief.side)), [&](UnitId id) {
            return view.rules().yetToAct(view.state(), id, m_brief.side);
        });
        enemyHasActed = std::exchange(m_enemiesToAct, toAct) != toAct;
    }
    if (std::exchange(m_turnOfGo, turn) != turn) {
        return Occasion::FirstGo;
    }
    return enemyHasActed && m_scheme ? Occasion::LaterGo : Occasion::None;
}

void Strategist::adopt(const Scheme& scheme) {
    m_scheme = scheme;
    m_commander->follow(scheme, tempered(m_hurries ? hurried(m_brief.doctrine) : m_brief.doctrine, scheme));
}

Choice Strategist::decide(const View& view) {
    keepUpWith(view.state().turn);
    std::optional<Scheme> changed;
    if (const Occasion occasion = takeStock(view); occasion != Occasion::None) {
        if (Scheme scheme = review(view, occasion); scheme != m_scheme) {
            adopt(changed.emplace(std::move(scheme)));
        }
        m_mannerOfTurn = occasion == Occasion::FirstGo ? m_scheme->manner : m_mannerOfTurn;
    }
    Choice choice = m_commander->decide(view);
    choice.scheme = std::move(changed);
    return choice;
}

void Strategist::recall(const View& view, const Scheme* scheme) {
    keepUpWith(view.state().turn);
    if (scheme != nullptr) {
        m_mannerOfTurn = takeStock(view) == Occasion::FirstGo ? scheme->manner : m_mannerOfTurn;
        resume(scheme);
    }
    m_commander->decide(view);
}

void Strategist::resume(const Scheme* scheme) {
    if (scheme != nullptr && *scheme != m_scheme) {
        m_scheme = *scheme;
        if (m_commander) {
            adopt(*scheme);
        }
    }
}

void Strategist::startAgain(std::uint64_t seed, const Scheme* scheme, int turn) {
    m_seed = seed;
    m_scheme.reset();
    m_hurries = false;
    keepUpWith(turn);
    m_commander->startAgain(chancesOf(m_brief.side, seed));
    m_turnOfPlacing = m_turnOfGo = scheme == nullptr ? -1 : turn;
    resume(scheme);
}

void Strategist::hurry() {
    m_hurries = true;
    if (m_scheme) {
        m_scheme->manner = 0;
        adopt(*m_scheme);
    }
}

/// What has just failed is not tried again at once, if there is anything else.
std::vector<Proposal> Strategist::proposalsFor(const Appreciation& now, Scheme::Cause cause) const {
    if (cause == Scheme::Cause::Time || (m_scheme && !now.secure && !now.winning && now.goesLeft <= 2)) {
        return {{lastRush(now)}};
    }
    std::vector<Proposal> proposals = m_scheme ? std::vector<Proposal>() : drawnSchemes(now);
    if (proposals.empty()) {
        proposals = proposeSchemes(now);
    }
    for (Proposal& each : proposals) {
        const bool failed = m_scheme && (cause == Scheme::Cause::Losses || cause == Scheme::Cause::Stalled);
        each.promise -= failed && each.scheme.kind == m_scheme->kind && each.scheme.target == m_scheme->target ? 1 : 0;
    }
    return proposals;
}

Scheme Strategist::review(const View& view, Occasion occasion) {
    Random random = chancesOf(m_brief.side, m_seed, 1 + view.state().turn);
    if (occasion == Occasion::LaterGo) {
        Scheme scheme = *m_scheme;
        scheme.manner = m_mannerOfTurn;
        return m_foresight.value().pick(m_brief, view, occasion, {scheme}, random);
    }
    const Situation situation = view.situation();
    const Appreciation now =
        appreciate(m_commander->studyFor(situation), m_commander->combat(), situation, m_brief.side);
    const auto drawn = static_cast<Temperament>(
        chancesOf(m_brief.side, m_seed, beforeTheGame).below(static_cast<int>(idsOf<Temperament>.size())));
    const Temperament temperament = m_brief.temperament.value_or(m_scheme ? m_scheme->temperament : drawn);

    const std::optional<Scheme::Cause> cause = m_scheme ? causeToChange(*m_scheme, now) : Scheme::Cause::Opening;
    const bool keepsToArrows = !cause && m_scheme->kind == Scheme::Kind::Drawn;
    const bool weighsRivals = m_foresight && m_foresight->weighsRivals;
    std::vector<Proposal> proposals;
    if (cause || (weighsRivals && !keepsToArrows)) {
        proposals = proposalsFor(now, cause.value_or(Scheme::Cause::Foresight));
    }
    std::vector<Scheme> schemes{cause ? pickAmongTheGood(proposals, temperament, random) : *m_scheme};
    if (!cause) {
        carryForward(schemes.front(), now);
        enlistNewcomers(schemes.front(), now);
    }
    // A designer's plans are picked by chance alone, at every level.
    if (weighsRivals && schemes.front().kind != Scheme::Kind::Drawn) {
        addRivals(schemes, std::move(proposals), cause.has_value());
    }
    for (Scheme& scheme : schemes) {
        if (scheme.kind == Scheme::Kind::Drawn && cause) {
            carryForward(scheme, now);
        }
        scheme.temperament = temperament;
        scheme.manner = 0;
        scheme.cause = &scheme == &schemes.front() && !cause ? scheme.cause : cause.value_or(Scheme::Cause::Foresight);
    }
    return m_foresight ? m_foresight->pick(m_brief, view, occasion, std::move(schemes), random) : schemes.front();
}

} // namespace sandtable::ai

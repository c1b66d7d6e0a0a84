#include "miniatures/layout.h"

#include "miniatures/formations.h"
#include "miniatures/horse.h"
#include "miniatures/pieces.h"

namespace sandtable::models {

namespace {
constexpr Vec manCell{0.56F, 0.63F};
constexpr Vec horseCell{0.66F, 1.55F};
constexpr float largestMan = 1.5F;
constexpr float largestPiece = 2.2F;

Vec reachOf(const Man& man) {
    switch (man.held) {
    case Held::Colours:
        return {0.9F, 0.5F, 1.95F};
    case Held::AntiTankRifle:
    case Held::Flamethrower:
        return {1, 1.3F, 1.1F};
    case Held::Spear:
        return {0.75F, 1.05F, 1.7F};
    case Held::Planks:
    case Held::Shovel:
        return {0.6F, 0.85F, 1.1F};
    case Held::Pickaxe:
    case Held::Broadsword:
    case Held::Lance:
    case Held::Sidearm:
    case Held::SignalFlags:
        return {0.6F, 0.7F, 1.3F};
    default:
        return {0.42F, 0.72F, man.pose == Pose::March ? 1.3F : 1.02F};
    }
}

class Arranger {
public:
    Arranger(const Miniature& miniature, const Scheme& scheme)
        : m_look(miniature.look), m_scheme(scheme), m_tray(vecOf({miniature.frontage, miniature.depth})),
          m_facing(radians(miniature.facing)),
          m_men(m_look.places > 0 ? static_cast<int>(m_look.figures.size()) : m_look.strength),
          m_places(std::max({m_look.places, m_look.fullStrength, m_men, 1})) {}

    Layout arranged() {
        const Piece* piece = pieceOf(m_look.art);
        if (m_look.loose) {
            loose(piece);
            return std::move(m_layout);
        }
        m_layout.bases.push_back({{}, m_tray * 0.5F});
        if (piece != nullptr) {
            served(*piece, m_tray);
        } else if (m_look.dismounted) {
            dismounted();
        } else if (const std::vector<Spot> section = sectionIn(m_tray, m_look.art, m_places);
                   !section.empty() && !mounted()) {
            std::for_each_n(section.begin(), m_men, [&](const Spot& spot) { addMan(spot); });
        } else {
            ranked();
        }
        return std::move(m_layout);
    }

private:
    bool mounted() const { return m_look.mounted || (m_look.art == "horse" && !m_look.dismounted); }
    std::string_view figure(int number) const {
        return number < std::ssize(m_look.figures) ? m_look.figures[number] : m_look.art;
    }
    /// Spearmen's leaders are armed as they are.
    Man manAt(int number) const {
        Man man = manOf(figure(number), number);
        if (hasSpears() && (man.rank == Rank::Officer || man.rank == Rank::Nco)) {
            man.pose = Pose::Brandish;
            man.held = man.rank == Rank::Officer ? Held::Broadsword : Held::Spear;
        }
        return man;
    }
    bool hasSpears() const { return std::ranges::count(m_look.figures, "spearman") > 0; }
    /// Inside the rim.
    Vec room() const { return m_tray - Vec{1, 1} * std::min(0.24F, 0.15F * std::min(m_tray.x, m_tray.y)); }

    void addMan(const Spot& spot) {
        m_layout.castings.push_back(
            {spot.at, spot.turn, spot.size, reachOf(spot.man),
             [&scheme = m_scheme, man = spot.man](const Model& model) { buildSoldier(model, scheme, man); }});
    }

    void addHorse(const Spot& spot, const Horse& horse, bool ridden) {
        const Vec reach{0.5F, 0.75F, ridden ? reachOf(spot.man).z + 0.5F : 1.05F};
        // A horse is tall, and would lean off its tray to the north.
        const Vec at = spot.at + onTable({0, 0.1F * spot.size}, m_facing);
        m_layout.castings.push_back(
            {at, spot.turn, spot.size, reach, [&scheme = m_scheme, man = spot.man, horse, ridden](const Model& model) {
                 if (ridden) {
                     buildSoldier(saddleOf(model), scheme, man);
                 }
                 buildHorse(model, scheme, horse);
             }});
    }

    void addPiece(const Piece& piece, Vec centre, Vec room, int men) {
        const float size = std::min(piece.sizeOn(room), largestPiece);
        const Vec spread{std::min(room.x / size / piece.extent.x, 1.3F), std::min(room.y / size / piece.extent.y, 2.F),
                         1};
        const Vec reach = piece.extent * Vec{0.5F, 0.5F, 1} * spread + Vec{0.05F, 0.2F};
        m_layout.castings.push_back({centre, 0, size, reach,
                                     [&piece, &scheme = m_scheme, &look = m_look, men, spread,
                                      officered = figure(0) == "officer"](const Model& model) {
                                         piece.build({model, scheme, men, officered, look.load, spread});
                                     }});
    }

    /// A man, a rider or, where a house rule makes each figure a gun or a vehicle, one of those.
    void addFigure(Spot spot, int number) {
        if (const Piece* piece = m_look.places > 0 ? pieceOf(figure(number)) : nullptr) {
            addPiece(*piece, spot.at, cell() * spot.size, 1);
        } else if (mounted()) {
            const bool officer = spot.man.rank == Rank::Officer;
            spot.man.pose = Pose::Ride;
            if (spot.man.held != Held::SignalFlags && spot.man.held != Held::Grenade && !hasSpears()) {
                const bool lance = spot.man.rank == Rank::Nco || (number == 1 && m_places > 2);
                spot.man.held = lance ? Held::Lance : Held::Sabre;
            }
            const Gait gait = m_look.column || m_places == 1 ? Gait::Walk : Gait::Canter;
            addHorse(spot, {gait, number, officer}, true);
        } else {
            addMan(spot);
        }
    }

    Vec cell() const {
        if (const Piece* piece = m_look.figures.empty() ? nullptr : pieceOf(m_look.figures.back())) {
            return piece->extent;
        }
        return mounted() ? horseCell : manCell;
    }

    void served(const Piece& piece, Vec room) {
        const int spare = m_places - Stand::posts;
        if (spare <= 0) {
            addPiece(piece, {}, room, m_men);
            return;
        }
        const float behind = room.y * std::min(0.5F, 0.2F + 0.02F * static_cast<float>(spare));
        addPiece(piece, {0, behind / 2}, {room.x, room.y - behind}, m_men);
        const float size = m_layout.castings.back().size * 0.75F;
        const std::vector<Spot> spots = ranksIn({room.x * 0.88F, behind * 0.85F}, manCell * 0.8F, spare, size);
        for (int i = Stand::posts; i < m_men; ++i) {
            Spot spot = spots[i - Stand::posts];
            spot.at.y += behind * 0.55F - room.y / 2;
            spot.man = {Pose::Stand, Held::Rifle, Rank::Crewman, i};
            addMan(spot);
        }
    }

    /// Out of step and out of line.
    void disorder(Spot& spot, int number) const {
        if (!m_look.disordered) {
            return;
        }
        Whim whim(hashOf(number, 21));
        const Vec limit = room() * 0.5F - Vec{0.12F, 0.12F} * spot.size;
        spot.at = spot.at + whim.within(0.3F * spot.size);
        spot.at = {std::max(-limit.x, std::min(spot.at.x, limit.x)), std::max(-limit.y, std::min(spot.at.y, limit.y))};
        spot.turn = whim(0.4F, mounted() ? 0.7F : 1.9F) * bothHands.at(whim.below(2));
        if (spot.man.held == Held::Rifle) {
            spot.man.pose = std::array{Pose::Charge, Pose::Stand, Pose::Advance}.at(number % 3);
        }
    }

    /// Spearmen keep together, but not in step.
    void loosen(Spot& spot, int number) const {
        Whim whim(hashOf(number, 22));
        spot.at = spot.at + whim.within(0.1F * spot.size);
        spot.turn = whim(-0.3F, 0.3F);
        if (m_look.column && spot.man.held == Held::Spear) {
            spot.man.pose = Pose::Guard;
        }
    }

    /// Who carries a regiment's colours, or -1. He is to the north, where they hide nobody.
    int ensign(const std::vector<Spot>& spots) const {
        int best = -1;
        const auto southness = [&](int man) {
            const Vec at = onTable(spots[man].at, m_facing);
            return at.y + 0.1F * std::abs(at.x);
        };
        for (int i = 0; i < m_men && m_places >= 8 && !mounted(); ++i) {
            if ((figure(i) == "rifleman" || figure(i) == "spearman") && (best < 0 || southness(i) < southness(best))) {
                best = i;
            }
        }
        return best;
    }

    void ranked() {
        std::vector<Spot> spots = ranksIn(room(), cell(), m_places, largestMan);
        const float front = spots.front().at.y;
        const bool deep = spots.back().at.y < front;
        const int bearer = ensign(spots);
        for (int i = 0; i < m_men; ++i) {
            Spot spot = spots[i];
            spot.man = manAt(i);
            if (i == bearer) {
                spot.man = {Pose::Bear, Held::Colours, Rank::Private, i};
            } else if (spot.man.held == Held::Rifle && m_look.column) {
                spot.man.pose = Pose::March;
            } else if (spot.man.pose == Pose::Fire && deep && spot.at.y == front) {
                spot.man.pose = Pose::KneelAndFire;
            }
            if (hasSpears() && !mounted()) {
                loosen(spot, i);
            } else if (deep && !m_look.column) {
                // The rear rank fires through the gaps in the front.
                spot.at.x += (spot.at.y == front ? 0.12F : -0.12F) * spot.size;
            }
            if (mounted()) {
                // Seen end on, a horse is a mere stripe.
                spot.turn = (m_places == 1 ? 0.9F : 0.3F + 0.1F * chanceAt(i, 4)) * std::abs(std::cos(m_facing));
                spot.size *= m_places == 1 ? 1.32F : 1.08F;
            }
            disorder(spot, i);
            addFigure(spot, i);
        }
    }

    /// A firing line, with one man behind it who holds the horses.
    void dismounted() {
        const Vec inside = room();
        const std::vector<Spot> line = ranksIn({inside.x, inside.y * 0.45F}, manCell, m_places, largestMan);
        const std::vector<Spot> horses = ranksIn({inside.x, inside.y * 0.55F}, {1, 0.9F}, m_places, largestMan);
        for (int i = 0; i < m_men; ++i) {
            Spot spot = line[i];
            spot.at.y += inside.y * 0.27F;
            spot.man = manAt(i);
            if (spot.man.pose == Pose::Fire) {
                spot.man.pose = Pose::KneelAndFire;
            }
            if (i == 1 && spot.man.held == Held::Rifle) {
                spot.at.y -= inside.y * 0.14F;
                spot.turn = 2.6F;
                spot.man = {Pose::Lead, Held::Nothing, spot.man.rank, i};
            }
            disorder(spot, i);
            addMan(spot);
            addHorse({horses[i].at - Vec{0, inside.y * 0.24F}, 0.95F, horses[i].size * 0.9F}, {.number = i}, false);
        }
    }

    /// G1: each figure, gun or vehicle has a base of its own.
    void loose(const Piece* piece) {
        Vec room = m_tray * 0.92F;
        Vec centre;
        if (piece != nullptr && m_look.places == 0) {
            const Vec base = piece->extent * std::min(piece->sizeOn(room), largestPiece);
            m_layout.bases.push_back({{}, base * 0.5F});
            served(*piece, base);
            return;
        }
        if (piece != nullptr) {
            const float depth = room.y * (piece->kind == Piece::Kind::Weapon ? 0.56F : 0.73F);
            const Vec filled = piece->extent * std::min(piece->sizeOn({room.x, depth}), largestPiece);
            // A gun needs clear ground round it for its shape to show, so it overhangs a broad base.
            const bool gun = piece->kind == Piece::Kind::Gun;
            const Vec base{gun ? std::min(room.x, filled.x * 1.4F) : filled.x, filled.y};
            m_layout.bases.push_back({{0, (room.y - depth) / 2}, base * 0.5F});
            addPiece(*piece, m_layout.bases.back().centre, filled * (gun ? 1.12F : 1), 0);
            centre.y = -depth / 2;
            room.y -= depth;
        }
        const Vec each = cell() == manCell ? Vec{0.85F, 0.85F} : cell() * 1.15F;
        const bool storming = figure(0) == "smg-gunner" && m_places <= 4;
        const std::vector<Spot> spots = storming ? diamondIn(room, each) : ranksIn(room, each, m_places, 1.4F);
        for (int i = 0; i < m_men; ++i) {
            Spot spot = spots[i];
            spot.at = spot.at + centre;
            spot.man = skirmisherOf(figure(i), i);
            m_layout.bases.push_back({spot.at, each * (spot.size * 0.44F), piece == nullptr});
            if (spot.man.held == Held::Rocket) {
                spot.turn = 0.6F;
                spot.size *= 0.85F;
            }
            addFigure(spot, i);
        }
    }

    const Look& m_look;
    const Scheme& m_scheme;
    Vec m_tray;
    float m_facing;
    int m_men;
    int m_places;
    Layout m_layout;
};
} // namespace

Layout layoutOf(const Miniature& miniature, const Scheme& scheme) { return Arranger(miniature, scheme).arranged(); }

} // namespace sandtable::models

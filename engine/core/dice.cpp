#include "core/dice.h"

#include "core/speech.h"
#include "core/words.h"

#include <algorithm>
#include <bit>

namespace sandtable {

Faces Faces::upTo(int highest) {
    Faces faces;
    for (int face = 1; face <= std::min(highest, dieFaces); ++face) {
        faces.add(face);
    }
    return faces;
}

double Faces::chance() const { return static_cast<double>(std::popcount(m_bits)) / dieFaces; }

int Faces::countIn(const Dice& dice) const {
    return static_cast<int>(std::ranges::count_if(dice, [this](int face) { return has(face); }));
}

std::vector<int> Faces::list() const {
    std::vector<int> faces;
    for (int face = 1; face <= dieFaces; ++face) {
        if (has(face)) {
            faces.push_back(face);
        }
    }
    return faces;
}

std::string Faces::text() const {
    std::vector<std::string> faces;
    for (const int face : list()) {
        faces.push_back(std::to_string(face));
    }
    return faces.empty() ? said("nothing") : listed(faces, said("or"));
}

std::uint64_t Random::next() {
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ mixed >> 30U) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27U) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31U;
}

int Random::below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

double Random::between(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
}

Random seededRandom(std::uint64_t seed, int rollNumber) {
    // Mixed twice, so that neighbouring seeds and rolls share no run of dice.
    return Random(Random(Random(seed).next() + static_cast<std::uint64_t>(rollNumber)).next());
}

Dice seededRoll(std::uint64_t seed, int rollNumber, int count) {
    Random random = seededRandom(seed, rollNumber);
    Dice dice(count);
    std::ranges::generate(dice, [&] { return 1 + random.below(dieFaces); });
    return dice;
}

} // namespace sandtable

#include "model/players.h"

#include "core/speech.h"

#include <algorithm>

namespace sandtable {
namespace {

template <class Enum> std::optional<Enum> withId(std::string_view id) {
    const auto found = std::ranges::find(idsOf<Enum>, id);
    return found == idsOf<Enum>.end() ? std::nullopt : std::optional(static_cast<Enum>(found - idsOf<Enum>.begin()));
}

} // namespace

std::string ComputerPlayer::id() const {
    return std::string(idOf(kind)) + (temperament ? ":" + std::string(idOf(*temperament)) : "");
}

std::optional<ComputerPlayer> computerPlayerFrom(std::string_view id) {
    const std::size_t colon = id.find(':');
    const std::optional<PlayerKind> kind = withId<PlayerKind>(id.substr(0, colon));
    if (!kind) {
        return std::nullopt;
    }
    if (colon == std::string_view::npos) {
        return ComputerPlayer{*kind};
    }
    const std::optional<Temperament> temperament = withId<Temperament>(id.substr(colon + 1));
    return temperament && isLevel(*kind) ? std::optional(ComputerPlayer{*kind, temperament}) : std::nullopt;
}

std::string computerPlayersInWords() {
    return said("easy, normal, hard or expert, which may be followed by :steady, :bold, :cautious or :wily; or else "
                "random, rush, hold or planless");
}

} // namespace sandtable

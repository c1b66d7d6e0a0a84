#pragma once

#include "design/pieces.h"

#include <map>
#include <nlohmann/json.hpp>

namespace sandtable::design {

/// Adds to a copy what `PastedTypes` needs of the scenario that it came from.
void addTypesTo(Json& copy, const Json& scenario);

/// Brings the types of pasted pieces into a scenario, and changes none that it has. A type that both rule sets come
/// with is the scenario's own. Any other plays as it did where it was copied, under a new id and name if its own are
/// taken.
class PastedTypes {
public:
    /// If the copy is `fromHere`, a type that the scenario still has is the one meant, however it has changed since.
    PastedTypes(Json& scenario, const Json& copy, bool fromHere, Remarks& remarks);

    /// Gives its id in the scenario. `section` is "unitTypes", "weaponTypes" or "terrainTypes".
    std::string bring(const std::string& section, const std::string& id);
    /// The names of those that have been added.
    const std::vector<std::string>& added() const { return m_added; }

private:
    Json asItWas(const std::string& section, const std::string& id);
    std::string add(const std::string& section, const std::string& id, Json type, const std::string& base);

    Json& m_scenario;
    bool m_fromHere;
    Remarks& m_remarks;
    std::vector<std::string> m_added;
    Json m_standard;
    /// The rules and house rules of where it was copied, and their table without and with the house rules.
    Json m_source;
    Json m_sourceStandard;
    Json m_sourceTable;
    /// By section and id.
    std::map<std::pair<std::string, std::string>, std::string> m_brought;
};

} // namespace sandtable::design

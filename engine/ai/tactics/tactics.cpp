#include "ai/tactics/tactics.h"

#include "ai/tactics/general/general_tactics.h"
#include "ai/tactics/macduff/macduff_tactics.h"
#include "ai/tactics/morschauser/morschauser_tactics.h"
#include "rules/registry.h"

#include <map>

namespace sandtable::ai {

const Tactics& tacticsFor(const RuleTable& rules) {
    static const std::map<std::string_view, const Tactics*> byProcedure{{"morschauser", &morschauserTactics()},
                                                                        {"macduff", &macduffTactics()}};
    const auto found = byProcedure.find(declarationOf(rules).id);
    return found == byProcedure.end() ? generalTactics() : *found->second;
}

} // namespace sandtable::ai

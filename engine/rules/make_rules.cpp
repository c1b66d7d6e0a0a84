#include "rules/macduff/macduff.h"
#include "rules/morschauser/morschauser.h"

namespace sandtable {

std::shared_ptr<const Rules> makeRules(Scenario scenario) {
    if (scenario.rules.procedure == Procedure::MacDuff) {
        return std::make_shared<MacDuff>(std::move(scenario));
    }
    return std::make_shared<Morschauser>(std::move(scenario));
}

} // namespace sandtable

#include "rules/macduff/macduff.h"
#include "rules/morschauser/morschauser.h"

namespace sandtable {

std::shared_ptr<const Rules> makeRules(Scenario scenario, std::shared_ptr<const Space> space) {
    if (scenario.rules.procedure == Procedure::MacDuff) {
        return std::make_shared<MacDuff>(std::move(scenario), std::move(space));
    }
    return std::make_shared<Morschauser>(std::move(scenario), std::move(space));
}

} // namespace sandtable

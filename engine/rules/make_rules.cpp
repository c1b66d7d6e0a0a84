#include "rules/morschauser/morschauser.h"

namespace sandtable {

std::shared_ptr<const Rules> makeRules(Scenario scenario) { return std::make_shared<Morschauser>(std::move(scenario)); }

} // namespace sandtable

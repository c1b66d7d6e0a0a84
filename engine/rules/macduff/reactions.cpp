#include "rules/macduff/reactions.h"

#include "core/speech.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/troops.h"

namespace sandtable::macduff {

std::vector<Command> reactions(const Situation& now, const Task& task) {
    const bool charged = task.step == Step::MeetCharge;
    std::vector<Command> commands;
    if (!now.onTable(task.target) || (charged && conditionOf(now, task.target).halted)) {
        return commands;
    }
    if (planShot(now, task.unit, task.target, charged)) {
        commands.push_back({Verb::Fire, task.unit, task.target});
    }
    if (charged && checkMayCountercharge(now, task.unit)) {
        commands.push_back({Verb::Countercharge, task.unit});
    }
    return commands;
}

Verdict react(Play& play, const Command& command) {
    const Task task = play.state().agenda.back();
    const bool charged = task.step == Step::MeetCharge;
    const std::vector<Command> open = reactions(play, task);
    if (command.verb != Verb::Pass && std::ranges::find(open, command) == open.end()) {
        const bool shoots = open.front().verb == Verb::Fire;
        return refuse(charged ? "D11" : "D12",
                      say("{} may {} {}, or pass", play.name(task.unit), shoots ? said("shoot at") : "countercharge",
                          play.name(task.target)));
    }
    play.edit().agenda.pop_back();
    if (command.verb == Verb::Countercharge) {
        countercharge(play, task.unit, task.target);
    }
    return command.verb == Verb::Fire ? shoot(play, task.unit, task.target, charged) : Verdict();
}

} // namespace sandtable::macduff

#include "game/survey.h"

#include "game/enemy_reach.h"

namespace sandtable {

namespace {
Survey blankSurvey(const Box& box, double finest, int mostSquares) {
    const Point size = box.max - box.min;
    const double square = std::max(finest, std::sqrt(size.x * size.y / mostSquares));
    Survey survey{box.min,
                  square,
                  static_cast<int>(std::ceil(size.x / square)),
                  static_cast<int>(std::ceil(size.y / square)),
                  {}};
    survey.values.resize(static_cast<std::size_t>(survey.columns) * survey.rows);
    return survey;
}
} // namespace

Survey surveySight(const Rules& rules, const Tray& viewer, const Tray& probe) {
    return surveySight(rules.situation(State()), viewer, probe);
}

Survey surveySight(const Situation& now, const Tray& viewer, const Tray& probe) {
    const Table& table = now.table();
    const double farthest = now.spotting() + viewer.radius() + probe.radius();
    const Box around = Box{viewer.centre, viewer.centre}.grown(farthest);
    Survey survey = blankSurvey({table.bounds().clamp(around.min), table.bounds().clamp(around.max)}, 0.1, 30'000);
    const Stance from = now.space().stanceOf(viewer);
    for (int i = 0; i < std::ssize(survey.values); ++i) {
        const Point at = survey.centreOf(i);
        const Tray there = probe.movedTo(at).turnedTo(facingOf(viewer.centre - at));
        survey.values[i] = now.sight(from, now.space().stanceOf(there)).visible() ? 1 : 0;
    }
    return survey;
}

Survey surveyThreats(const Rules& rules, const State& state, UnitId unit) {
    Survey survey = blankSurvey(rules.table().bounds(), 0.25, 12'000);
    EnemyReach enemy(rules, state, {unit});
    const bool twice = rules.chanceOfGoingTwice(state, enemyOf(rules.scenario().units[unit].side)) > 0;
    for (int i = 0; i < std::ssize(survey.values); ++i) {
        const Point at = rules.space().settled(pointTray(survey.centreOf(i))).centre;
        float& value = survey.values[i] = static_cast<float>(enemy.lossesAt(unit, at));
        if (value == 0 && enemy.firerAt(unit, at, 1) != noUnit) {
            value = threatAfterMoving;
        } else if (value == 0 && twice && enemy.firerAt(unit, at, 2) != noUnit) {
            value = threatInTwoGoes;
        }
    }
    return survey;
}

} // namespace sandtable

#include "game/survey.h"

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

/// No shot or close combat is possible between centres farther apart than this.
double longestShot(const Situation& now, UnitId firer, UnitId target) {
    double range = now.numbers().closeCombatGap;
    for (const Weapon& weapon : now.type(firer).weapons) {
        range = std::max(range, weapon.range);
    }
    return range + now.tray(firer).radius() + now.tray(target).radius();
}

void markThreatsAfterMoving(const Rules& rules, State trial, UnitId enemy, UnitId unit, Survey& survey) {
    const Checked<Mover> mover = rules.mover(trial, {Verb::Move, enemy});
    if (!mover) {
        return;
    }
    const std::vector<Point> places = rules.space().reachOf(*mover)->someEnds();
    trial.units[unit].place = Place::Table;
    const double range = longestShot(rules.situation(trial), enemy, unit);
    for (int i = 0; i < std::ssize(survey.values); ++i) {
        const Point at = trial.units[unit].at = rules.space().settled(pointTray(survey.centreOf(i))).centre;
        const auto firesFrom = [&](Point place) {
            if (distance(place, at) > range) {
                return false;
            }
            trial.units[enemy].at = place;
            trial.units[enemy].facing = facingOf(at - place);
            return rules.fireOdds(trial, enemy, unit).has_value();
        };
        if (survey.values[i] == 0 && std::ranges::any_of(places, firesFrom)) {
            survey.values[i] = threatAfterMoving;
        }
    }
}
} // namespace

Survey surveySight(const Rules& rules, const Tray& viewer, const Tray& probe) {
    const Table& table = rules.table();
    const double farthest = rules.scenario().rules.numbers.spotting + viewer.radius() + probe.radius();
    const Box around = Box{viewer.centre, viewer.centre}.grown(farthest);
    Survey survey = blankSurvey({table.bounds().clamp(around.min), table.bounds().clamp(around.max)}, 0.1, 30'000);
    const Stance from = rules.space().stanceOf(viewer);
    for (int i = 0; i < std::ssize(survey.values); ++i) {
        const Point at = survey.centreOf(i);
        const Tray there = probe.movedTo(at).turnedTo(facingOf(viewer.centre - at));
        survey.values[i] = rules.sight(from, rules.space().stanceOf(there)).visible() ? 1 : 0;
    }
    return survey;
}

Survey surveyThreats(const Rules& rules, const State& state, UnitId unit) {
    Survey survey = blankSurvey(rules.table().bounds(), 0.25, 12'000);
    State trial = state;
    const Situation now = rules.situation(trial);
    std::vector<UnitId> enemies;
    for (const UnitId id : now.unitIds()) {
        trial.units[id].deeds = {};
        trial.units[id].condition.halted = false;
        if (now.side(id) != now.side(unit) && now.type(id).armed() &&
            (now.onTable(id) || now.unit(id).place == Place::OffTable)) {
            enemies.push_back(id);
        }
    }
    trial.units[unit].place = Place::Table;
    for (const UnitId enemy : enemies) {
        const double range = longestShot(now, enemy, unit);
        for (int i = 0; i < std::ssize(survey.values); ++i) {
            trial.units[unit].at = rules.space().settled(pointTray(survey.centreOf(i))).centre;
            if (!now.onTable(enemy) || distance(now.unit(enemy).at, now.unit(unit).at) <= range) {
                survey.values[i] += static_cast<float>(rules.fireOdds(trial, enemy, unit).map(mean).value_or(0));
            }
        }
    }
    // The unit is not yet anywhere, so it is in no enemy's way.
    trial.units[unit].place = Place::Reserve;
    for (const UnitId enemy : enemies) {
        markThreatsAfterMoving(rules, trial, enemy, unit, survey);
    }
    return survey;
}

} // namespace sandtable

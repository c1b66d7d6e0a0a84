#pragma once

#include "io/field.h"
#include "model/input.h"
#include "model/scenario.h"

#include <functional>

/// Inputs as they are written in the line protocol and in saved games.
namespace sandtable {

/// The units that a line may name. No other is matched, or suggested for a misspelling.
class UnitIds {
public:
    /// The scenario must outlive it. With no test, it has every unit.
    explicit UnitIds(const Scenario& scenario, const std::function<bool(UnitId)>& mayBeNamed = {});

    UnitId read(const Field& field) const;
    std::vector<UnitId> readList(const Field& field) const;

private:
    std::vector<std::string_view> m_ids;
    std::vector<UnitId> m_units;
};

Input readInput(const Field& field, const UnitIds& units);
Input readInput(const Field& field, const Scenario& scenario);
UnitId readUnitId(const Field& field, const Scenario& scenario);
Json toJson(const Input& input, const Scenario& scenario);
std::vector<UnitId> readUnitIds(const Field& field, const Scenario& scenario);
std::vector<Drill> readDrills(const Field& field);
Json unitIdsJson(const std::vector<UnitId>& units, const Scenario& scenario);
Json toJson(const std::vector<Drill>& drills);
Json toJson(Point point);
Json toJson(const Path& path);
Json toJson(std::optional<Side> side);

} // namespace sandtable

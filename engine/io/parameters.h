#pragma once

#include "io/field.h"
#include "rules/parameter.h"

/// Declared parameters as they are written in a file.
namespace sandtable {

/// Reads the parameter's key of `owner`.
RuleValue readParameter(const Field& owner, const Parameter& parameter);
Json toJson(RuleValue value, const Parameter& parameter);

template <class Owner> void addKeysOf(const ParametersOf<Owner>& declared, std::vector<std::string_view>& keys) {
    for (const ParameterOf<Owner>& each : declared) {
        keys.push_back(each.parameter.key);
    }
}

/// A colonel is left until all the units are known.
template <class Owner> void readParameters(const Field& field, const ParametersOf<Owner>& declared, Owner& owner) {
    for (const ParameterOf<Owner>& each : declared) {
        Parameter parameter = each.parameter;
        parameter.most = each.most != nullptr ? each.most(owner) : parameter.most;
        parameter.otherwise = each.usual != nullptr ? each.usual(owner) : parameter.otherwise;
        if (parameter.kind != Parameter::Kind::Colonel) {
            each.set(owner, readParameter(field, parameter));
        }
    }
}

} // namespace sandtable

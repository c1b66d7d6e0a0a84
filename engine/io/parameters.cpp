#include "io/parameters.h"

#include <nlohmann/json.hpp>

namespace sandtable {

RuleValue readParameter(const Field& owner, const Parameter& parameter) {
    using Kind = Parameter::Kind;
    Field field = parameter.needed() ? owner.needed(parameter.key) : owner[parameter.key];
    if (!field && parameter.otherwise) {
        return *parameter.otherwise;
    }
    // A fault in the key that stands in for this one has had its complaint already.
    Problems ignored;
    if (!field && !parameter.otherwiseAs.empty() && owner[parameter.otherwiseAs]) {
        field = Field(owner[parameter.otherwiseAs].json(), ignored);
    }
    const std::optional<double> harmless = parameter.otherwise && parameter.kind != Kind::DieFaces
                                               ? std::optional(std::get<double>(*parameter.otherwise))
                                               : std::nullopt;
    switch (parameter.kind) {
    case Kind::DieFaces:
        return field.faces();
    case Kind::Flag:
        return field.flag() ? 1.0 : 0.0;
    case Kind::OneOf:
        return static_cast<double>(field.oneOf(parameter.choices, parameter.key).value_or(0));
    case Kind::WholeNumber:
        return static_cast<double>(field.integer(static_cast<int>(parameter.least), static_cast<int>(parameter.most)));
    default:
        return parameter.kind == Kind::Range && field.isText("any")
                   ? std::numeric_limits<double>::infinity()
                   : field.number(parameter.least, parameter.most, harmless);
    }
}

Json toJson(RuleValue value, const Parameter& parameter) {
    if (const Faces* faces = std::get_if<Faces>(&value)) {
        return faces->list();
    }
    const double number = std::get<double>(value);
    switch (parameter.kind) {
    case Parameter::Kind::Flag:
        return number > 0;
    case Parameter::Kind::OneOf:
        return parameter.choices[static_cast<std::size_t>(number)];
    default:
        if (std::isinf(number)) {
            return "any";
        }
        return number == std::floor(number) ? Json(static_cast<int>(number)) : Json(number);
    }
}

} // namespace sandtable

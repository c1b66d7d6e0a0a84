#include "design/parameter_entry.h"

#include "core/speech.h"
#include "io/parameters.h"

namespace sandtable::design {

Entry entryFor(const Parameter& parameter) {
    Entry entry{.kind = Entry::Kind::Number,
                .key = std::string(parameter.key),
                .label = said(parameter.label),
                .value = parameter.otherwise ? toJson(*parameter.otherwise, parameter) : Json(),
                .help = said(parameter.help)};
    switch (parameter.kind) {
    case Parameter::Kind::DieFaces:
        entry.kind = Entry::Kind::SomeOf;
        entry.choices = dieChoices();
        break;
    case Parameter::Kind::Flag:
        entry.kind = Entry::Kind::Flag;
        break;
    case Parameter::Kind::OneOf:
    case Parameter::Kind::Colonel:
        entry.kind = Entry::Kind::OneOf;
        entry.choices = choicesOf(parameter.choices);
        break;
    default:
        break;
    }
    return entry;
}

} // namespace sandtable::design

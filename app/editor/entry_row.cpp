#include "editor/entry_row.h"

#include "design/form.h"
#include "paint/qt_geometry.h"
#include "play/origin_text.h"

#include <nlohmann/json.hpp>

namespace sandtable {

using design::Entry;

namespace {
entry_kind::Kind kindForQml(Entry::Kind kind) {
    switch (kind) {
    case Entry::Kind::Heading:
        return entry_kind::Kind::Heading;
    case Entry::Kind::Text:
        return entry_kind::Kind::Text;
    case Entry::Kind::Prose:
        return entry_kind::Kind::Prose;
    case Entry::Kind::Number:
        return entry_kind::Kind::Number;
    case Entry::Kind::Flag:
        return entry_kind::Kind::Flag;
    case Entry::Kind::OneOf:
        return entry_kind::Kind::OneOf;
    case Entry::Kind::SomeOf:
        return entry_kind::Kind::SomeOf;
    case Entry::Kind::Colour:
        return entry_kind::Kind::Colour;
    case Entry::Kind::Picture:
        return entry_kind::Kind::Picture;
    case Entry::Kind::Button:
        break;
    }
    return entry_kind::Kind::Button;
}

/// Where several may be chosen, picking one adds it or takes it away.
ChoiceRow toggleRow(const Entry& entry, const Entry::Choice& choice) {
    const auto isChosen = [&](const Entry::Choice& one) {
        return entry.value.is_array() && std::ranges::count(entry.value, one.value) > 0;
    };
    Json toggled = Json::array();
    for (const Entry::Choice& other : entry.choices) {
        if (isChosen(other) != (other.value == choice.value)) {
            toggled.push_back(other.value);
        }
    }
    return {toQt(choice.label), isChosen(choice), jsonText(toggled)};
}

QString shownText(const Json& value) {
    if (value.is_number()) {
        return QString::number(value.get<double>());
    }
    return toQt(value.is_string() ? value.get<std::string>() : jsonText(value));
}
} // namespace

std::optional<std::string> numberTyped(const QString& text) {
    const QString typed = text.trimmed().remove(u'″').remove('"');
    bool isNumber = false;
    const double number = QString(typed).replace(',', '.').toDouble(&isNumber);
    if (isNumber && std::abs(number) < 1e9) {
        return jsonText(number == std::round(number) ? Json(static_cast<int>(number)) : Json(number));
    }
    if (typed.isEmpty() || typed == "any") {
        return jsonText(typed.isEmpty() ? Json() : Json("any"));
    }
    return std::nullopt;
}

EntryRow entryRow(const Entry& entry) {
    const bool several = entry.kind == Entry::Kind::SomeOf;
    QList<ChoiceRow> choices;
    for (const Entry::Choice& choice : entry.choices) {
        choices << (several ? toggleRow(entry, choice)
                            : ChoiceRow{toQt(choice.label), choice.value == entry.value, jsonText(choice.value),
                                        shownText(choice.value)});
    }
    const auto chosen = std::ranges::find_if(std::as_const(choices), &ChoiceRow::chosen);
    const bool wordy =
        std::ranges::any_of(std::as_const(choices), [](const ChoiceRow& choice) { return choice.label.size() > 1; });
    // The help comes last, since a tip offers F1 for a clause at its end.
    QStringList tip{entry.origin.empty() ? QString() : originText(entry.origin), toQt(entry.help)};
    tip.removeAll(QString());
    return {.kind = kindForQml(entry.kind),
            .key = toQt(entry.key),
            .label = toQt(entry.label),
            .text = shownText(entry.value),
            // Of several units, it is enough that one has a picture.
            .ticked = entry.kind == Entry::Kind::Picture ? entry.value != Json(false) : entry.value == Json(true),
            .choices = choices,
            .chosenLabel = chosen == choices.cend() ? QObject::tr("Other") : chosen->label,
            .stacked = entry.kind == Entry::Kind::Prose || (several && wordy),
            .tip = tip.join('\n'),
            .origin = toQt(entry.origin),
            .houseRuled = entry.origin == "S" || entry.origin == "F",
            .json = jsonText(entry.value)};
}

} // namespace sandtable

#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace sandtable::design {
struct Entry;
}

namespace sandtable::entry_kind {
Q_NAMESPACE
QML_NAMED_ELEMENT(EntryKind)

/// `design::Entry::Kind`, as QML names it.
enum class Kind { Heading, Text, Prose, Number, Flag, OneOf, SomeOf, Button, Colour, Picture };
Q_ENUM_NS(Kind)
} // namespace sandtable::entry_kind

namespace sandtable {

/// One of the things that an entry offers.
struct ChoiceRow {
    Q_GADGET
    QML_VALUE_TYPE(choiceRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(bool chosen MEMBER chosen CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString label;
    bool chosen = false;
    /// What the entry becomes when this is picked.
    std::string json;
    /// The same as it is shown, such as a colour's.
    QString text;

    bool operator==(const ChoiceRow&) const = default;
};

/// One line of a form.
struct EntryRow {
    Q_GADGET
    QML_VALUE_TYPE(entryRow)
    Q_PROPERTY(sandtable::entry_kind::Kind kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(bool ticked MEMBER ticked CONSTANT)
    Q_PROPERTY(QList<sandtable::ChoiceRow> choices MEMBER choices CONSTANT)
    Q_PROPERTY(QString chosenLabel MEMBER chosenLabel CONSTANT)
    Q_PROPERTY(bool stacked MEMBER stacked CONSTANT)
    Q_PROPERTY(QString tip MEMBER tip CONSTANT)
    Q_PROPERTY(QString origin MEMBER origin CONSTANT)
    Q_PROPERTY(bool houseRuled MEMBER houseRuled CONSTANT)

public:
    entry_kind::Kind kind = entry_kind::Kind::Heading;
    QString key;
    QString label;
    /// Of a text or a number.
    QString text;
    bool ticked = false;
    QList<ChoiceRow> choices;
    QString chosenLabel;
    /// It is too wide to go beside its label.
    bool stacked = false;
    QString tip;
    /// The letter that says who set a rule.
    QString origin;
    bool houseRuled = false;
    /// The value, which a button applies.
    std::string json;

    bool operator==(const EntryRow&) const = default;
};

EntryRow entryRow(const design::Entry& entry);
/// What has been typed for a number, as JSON: a number, "any", or null if it is blank.
std::optional<std::string> numberTyped(const QString& text);

} // namespace sandtable

#pragma once

#include <QRect>
#include <QStringList>
#include <QVariant>

/// All that is remembered from one day to the next, apart from games and scenarios. A key never changes its meaning.
namespace sandtable::settings {

QString fileName();
/// Why the file is being neither read nor written, if it is not.
QString refusal();
QVariant stored(const char* key, const QVariant& usual);
void store(const char* key, const QVariant& value);

template <class Value> struct Setting {
    const char* key;
    Value usual{};

    Value get() const { return stored(key, usual).template value<Value>(); }
    void set(const Value& value) const { store(key, value); }
};

/// In milliseconds.
inline const Setting<int> beat{"beat", 700};
inline const Setting<bool> explaining{"explaining", true};
inline const Setting<bool> centimetres{"centimetres"};
inline const Setting<bool> modelled{"table/modelled", true};
inline const Setting<bool> battleMarks{"table/battleMarks", true};
inline const Setting<bool> gridLines{"table/gridLines"};
inline const Setting<bool> namesAll{"table/namesAll"};
inline const Setting<QStringList> recent{"recent"};
/// A computer player's id, or empty for a person.
inline const Setting<QString> redPlayer{"players/red"};
inline const Setting<QString> bluePlayer{"players/blue", QStringLiteral("normal")};
/// Of the two people who share the screen.
inline const Setting<QString> redName{"players/redName"};
inline const Setting<QString> blueName{"players/blueName"};
/// A rule set's id, a rule file, or empty for any rule set.
inline const Setting<QString> quickRules{"quick/rules"};
inline const Setting<QString> quickLevel{"quick/level", QStringLiteral("normal")};
inline const Setting<bool> quickBuys{"quick/buys"};
inline const Setting<QRect> place{"window/place"};
inline const Setting<bool> maximised{"window/maximised"};
inline const Setting<bool> fullScreen{"window/fullScreen"};
/// In hundredths of the normal size.
inline const Setting<int> textSize{"window/textSize", 100};

} // namespace sandtable::settings

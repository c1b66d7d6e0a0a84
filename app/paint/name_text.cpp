#include "paint/name_text.h"

#include "core/user_text.h"
#include "paint/qt_geometry.h"

#include <QTextBoundaryFinder>

namespace sandtable {

namespace {
constexpr int longestWholeName = 40;

std::string withoutMiddle(std::string_view name) {
    constexpr int head = 24;
    constexpr int tail = 12;
    const QString whole = toQt(name);
    if (whole.size() <= longestWholeName) {
        return std::string(name);
    }
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, whole);
    letters.setPosition(head + 1);
    const QString start = whole.left(letters.toPreviousBoundary());
    letters.setPosition(whole.size() - tail - 1);
    return (start.trimmed() + QChar(u'…') + whole.mid(letters.toNextBoundary()).trimmed()).toStdString();
}

void shortenIn(std::string& sentence, const std::string& name) {
    if (name.size() <= longestWholeName) {
        return;
    }
    for (std::size_t at = sentence.find(name); at != std::string::npos; at = sentence.find(name, at + 1)) {
        sentence.replace(at, name.size(), withoutMiddle(name));
    }
}

template <class Things> void shortenAllIn(std::string& sentence, const Things& things) {
    for (const auto& thing : things) {
        shortenIn(sentence, thing.name);
    }
}
} // namespace

QString nameInSentence(std::string_view name) { return toQt(isolated(name)); }

QString briefName(std::string_view name) { return nameInSentence(withoutMiddle(name)); }

QString withBriefNames(const Scenario& scenario, std::string sentence) {
    if (sentence.size() > longestWholeName) {
        shortenAllIn(sentence, scenario.units);
        shortenAllIn(sentence, scenario.objectives);
        shortenAllIn(sentence, scenario.exits);
        shortenAllIn(sentence, scenario.zones);
        shortenAllIn(sentence, scenario.terrain);
        shortenAllIn(sentence, scenario.rules.terrainTypes);
        shortenAllIn(sentence, scenario.rules.unitTypes);
        for (const UnitType& type : scenario.rules.unitTypes) {
            shortenAllIn(sentence, type.weapons);
        }
        shortenIn(sentence, scenario.sides.red.name);
        shortenIn(sentence, scenario.sides.blue.name);
    }
    return toQt(sentence);
}

bool hasItalics(const QString& text) {
    return std::ranges::none_of(text, [](QChar letter) { return letter.direction() == QChar::DirAL; });
}

} // namespace sandtable

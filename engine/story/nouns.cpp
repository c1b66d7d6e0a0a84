#include "story/nouns.h"

#include "core/speech.h"
#include "core/user_text.h"

namespace sandtable::story {

namespace {
using Names = std::vector<std::string>;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool isSmall(char letter) { return letter >= 'a' && letter <= 'z'; }

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char each) { return isCapital(each) ? each - 'A' + 'a' : each; });
    return lower;
}

Names wordsIn(std::string_view name) {
    Names words;
    for (std::size_t from = 0; from < name.size();) {
        const std::size_t end = std::min(name.find(' ', from), name.size());
        words.push_back(lowered(name.substr(from, end - from)));
        from = end + 1;
    }
    return words.empty() ? Names{""} : words;
}

/// The list has a space on each side of each word.
bool isListed(std::string_view list, const std::string& word) {
    return list.find(' ' + word + ' ') != std::string_view::npos;
}

bool looksPlural(const std::string& word) {
    return word.size() > 2 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") &&
           !isListed(" axis boys corps gebirgs lewis vickers ", word);
}

bool endsInAny(const std::string& word, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

std::string_view withoutThe(std::string_view name) { return lowered(name).starts_with("the ") ? name.substr(4) : name; }

/// Such as "A Coy", "1. Kp", "Lorry 2" and "Smith’s Horse", and any in another script.
bool standsWithoutArticle(std::string_view name) {
    const Names words = wordsIn(name);
    const std::string& first = words.front();
    constexpr std::string_view leading = " capt capt. captain col. colonel cpl das der die el gen. general il la le "
                                         "les lt lt. major no. sergeant sgt sgt. ";
    const bool numbered = !first.empty() && isDigit(first[0]) && !endsInAny(first, {"st", "nd", "rd", "th"}) &&
                          first.size() <= 3 && words.size() > 1 && words[1] != "mm";
    const bool led = words.size() > 1 && (first.size() == 1 || (isListed(leading, first) && words[1] != "of"));
    const bool owned = name.find("’s ") != std::string_view::npos || name.find("'s ") != std::string_view::npos;
    constexpr unsigned char firstPastLatin = 0xc9;
    return numbered || led || owned || words.back().size() <= 1 ||
           static_cast<unsigned char>(name[0]) >= firstPastLatin;
}

std::string kindOf(const UnitType& type, bool plural) {
    std::string kind = type.name.substr(0, type.name.find(" ("));
    if (kind.size() > 1 && isCapital(kind[0]) && isSmall(kind[1])) {
        kind[0] = lowered(kind)[0];
    }
    static const std::map<std::string, const char*> plainer{{"rifle", toSay("riflemen")},
                                                            {"SMG", toSay("sub-machine-gunners")},
                                                            {"anti-tank rifle", toSay("anti-tank rifles")},
                                                            {"medium mortar", toSay("mortars")},
                                                            {"heavy mortar", toSay("heavy mortars")},
                                                            {"MG and medium mortar", toSay("machine guns and mortars")},
                                                            {"MG and heavy mortar", toSay("machine guns and mortars")},
                                                            {"brigade HQ", toSay("headquarters")}};
    if (const auto found = plainer.find(kind); found != plainer.end()) {
        return said(found->second);
    }
    if (kind == "MG") {
        return plural ? said("machine guns") : said("machine gun");
    }
    const bool counted = type.isVehicle() || (type.unitClass == UnitClass::Gun && !kind.ends_with("artillery"));
    return isolated(counted && plural && !kind.ends_with('s') ? kind + 's' : kind);
}

bool tellsKind(std::string_view name, const UnitType& type) {
    constexpr std::string_view telling =
        " artillery battery bazooka brigadier car carrier cavalry col. colonel commandant cuirassier dragoon engineer "
        "foot fusilier general grenadier gun highlander horse howitzer hq hussar infantry lancer lorries lorry mg "
        "mortar panzer rifle rocket sapper tank track tractor truck uhlan wagon zouave ";
    const std::string lower = lowered(name);
    return lower.find(lowered(type.name)) != std::string::npos || lower.find("pounder") != std::string::npos ||
           std::ranges::any_of(wordsIn(name), [&](const std::string& word) {
               return isListed(telling, word) ||
                      (looksPlural(word) && isListed(telling, word.substr(0, word.size() - 1)));
           });
}
} // namespace

SideName sideNameOf(std::string_view name) {
    const std::string bare = isolated(withoutThe(name));
    const std::string last = wordsIn(name).back();
    const auto withArticle = [&](const std::string& noun, Number number, const std::string& adjective) {
        const std::string text = say("the {}", noun);
        return SideName{{text, number}, noun, adjective, text.ends_with('s') ? say("{}’", text) : say("{}’s", text)};
    };
    constexpr std::string_view alone = " black blue britain brown china france gold green grey italy japan orange "
                                       "purple red rome spain white yellow ";
    constexpr std::string_view bodies = " alliance army battalion brigade column company convoy corps division empire "
                                        "force garrison group guard kampfgruppe legion patrol rearguard regiment "
                                        "republic union vanguard wehrmacht axis ";
    if (isListed(alone, last) || endsInAny(last, {"ia", "land", "many"})) {
        return {{bare}, bare, "", say("{}’s", bare)};
    }
    if (isListed(bodies, last) || looksPlural(last)) {
        return withArticle(bare, looksPlural(last) ? Number::Many : Number::One, "");
    }
    static const std::map<std::string, const char*> peoples{
        {"polish", toSay("Poles")},   {"turkish", toSay("Turks")},    {"finnish", toSay("Finns")},
        {"swedish", toSay("Swedes")}, {"danish", toSay("Danes")},     {"scottish", toSay("Scots")},
        {"allied", toSay("Allies")},  {"dervish", toSay("Dervishes")}};
    if (const auto people = peoples.find(lowered(bare)); people != peoples.end()) {
        return withArticle(said(people->second), Number::Many, bare);
    }
    if (endsInAny(last, {"ish", "nch", "tch", "ese", "swiss"})) {
        return withArticle(bare, Number::Many, bare);
    }
    if (endsInAny(last, {"an", "ist"}) || isListed(" boer confederate federal greek rebel soviet zulu ", last)) {
        return withArticle(bare + 's', Number::Many, bare);
    }
    return withArticle(say("{} force", bare), Number::One, bare);
}

UnitName unitNameOf(const Unit& unit, const UnitType& type) {
    const std::string_view bare = withoutThe(unit.name);
    const std::string last = wordsIn(bare).back();
    const bool troops = type.unitClass == UnitClass::Foot || type.unitClass == UnitClass::Cavalry;
    const bool plural = troops || looksPlural(last);
    UnitName name{.bare = isolated(bare),
                  .takesArticle = bare.size() < unit.name.size() ||
                                  (!standsWithoutArticle(bare) && unit.name != type.name + ' ' + unit.id),
                  .number = plural ? Number::Many : Number::One,
                  .kind = kindOf(type, plural),
                  .kinds = kindOf(type, true),
                  .tellsItsKind = tellsKind(bare, type)};
    const bool commands = type.unitClass == UnitClass::Colonel || type.unitClass == UnitClass::Headquarters;
    if (commands && !plural && (type.unitClass == UnitClass::Colonel || isListed(" brigadier general ", last))) {
        name.number = Number::Person;
    }
    if (!name.takesArticle || type.unitClass == UnitClass::Colonel) {
        return name;
    }
    if (!looksPlural(last)) {
        name.beforeKind = name.bare;
    } else if (!troops && std::ranges::any_of(bare, isCapital)) {
        name.beforeKind = isolated(bare.substr(0, bare.size() - 1));
    }
    return name;
}

std::string numberInWords(int number) {
    static constexpr std::array words{
        toSay("no"),       toSay("one"),      toSay("two"),      toSay("three"),   toSay("four"),    toSay("five"),
        toSay("six"),      toSay("seven"),    toSay("eight"),    toSay("nine"),    toSay("ten"),     toSay("eleven"),
        toSay("twelve"),   toSay("thirteen"), toSay("fourteen"), toSay("fifteen"), toSay("sixteen"), toSay("seventeen"),
        toSay("eighteen"), toSay("nineteen"), toSay("twenty")};
    return number >= 0 && number < std::ssize(words) ? said(words.at(number)) : std::to_string(number);
}

std::string countInWords(int number, std::string_view one, std::string_view many) {
    return say("{} {}", numberInWords(number), number == 1 ? one : many);
}

std::string ordinalInWords(int number) {
    static constexpr std::array words{toSay("first"), toSay("second"), toSay("third"),   toSay("fourth"),
                                      toSay("fifth"), toSay("sixth"),  toSay("seventh"), toSay("eighth"),
                                      toSay("ninth"), toSay("tenth")};
    if (number >= 1 && number <= std::ssize(words)) {
        return said(words.at(number - 1));
    }
    const int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return say("{}{}", number, std::array{"th", "st", "nd", "rd"}.at(last <= 3 ? last : 0));
}

std::string timesInWords(int times) {
    if (times == 1 || times == 2) {
        return times == 1 ? said("once") : said("twice");
    }
    return say("{} times", numberInWords(times));
}

} // namespace sandtable::story

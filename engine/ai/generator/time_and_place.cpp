#include "ai/generator/time_and_place.h"

namespace sandtable::ai::generator {

namespace {
Nation german() {
    return {"German",
            "{0}. Kp",
            "{0}. Zug",
            {{"smg", "Sturm"},
             {"engineers", "Pioniere"},
             {"mg", "MG 42"},
             {"medium-mortar", "Werfer"},
             {"anti-tank-gun", "Pak 40"},
             {"field-gun", "Haubitzen"},
             {"tank", "Panzer"},
             {"armoured-car-mg", "Späh"},
             {"half-track-mg", "SPW"},
             {"truck", "Tross"}},
            Uniform::German};
}

Nation british() {
    return {"British",
            "{1} Coy",
            "{0} Pl",
            {{"smg", "Commandos"},
             {"mg", "Vickers"},
             {"anti-tank-gun", "6-pounders"},
             {"field-gun", "25-pounders"},
             {"tank", "Cromwells"},
             {"armoured-car-mg", "Humbers"},
             {"half-track-mg", "Carriers"},
             {"truck", "Lorries"}},
            Uniform::British};
}

Nation american() {
    return {"American",
            "{1} Co",
            "{0} Plt",
            {{"smg", "Rangers"},
             {"engineers", "Engineers"},
             {"mg", "Brownings"},
             {"anti-tank-gun", "57s"},
             {"field-gun", "105s"},
             {"tank", "Shermans"},
             {"armoured-car-mg", "Scout cars"}},
            Uniform::American};
}

Nation soviet() {
    return {"Soviet",
            "{0} Rota",
            "{0} Vzvod",
            {{"smg", "Guards"},
             {"mg", "Maxims"},
             {"anti-tank-gun", "45s"},
             {"field-gun", "122s"},
             {"tank", "T-34s"},
             {"armoured-car-mg", "BA-64s"}},
            Uniform::Soviet};
}

TimeAndPlace normandy() {
    return {"Normandy, July 1944",
            {british(), german()},
            {"Bré", "Cor", "Fon", "Mar", "Tré", "Ver", "Gran", "Beau"},
            {"ville", "mont", "court", "gny", "teval"},
            {"La Bergerie", "Le Manoir", "Les Granges", "La Cidrerie", "Le Prieuré"},
            {"Mont Pelé", "Point 141", "Le Signal", "Point 96", "La Butte"},
            {"Bois du Loup", "Bois Noir", "La Chênaie", "Les Taillis", "Bois l’Abbé"},
            {"Aurette", "Drôlette", "Sienge", "Virelle"},
            "hedge",
            "marsh",
            0.7};
}

TimeAndPlace ukraine() {
    return {"Ukraine, September 1943",
            {soviet(), german()},
            {"Berez", "Kalyn", "Sosn", "Lyp", "Dubr", "Yavor", "Tern"},
            {"ivka", "yne", "ychi", "ove", "yanka"},
            {"State Farm", "Brickworks", "Tractor Station", "Sugar Mill", "Sawmill"},
            {"Hill 203", "Long Barrow", "Hill 178", "Windmill Hill", "Hill 221"},
            {"Birch Wood", "Black Wood", "Wolf Wood", "Square Wood", "The Pines"},
            {"Tykha", "Vilshna", "Krynka", "Loznya"},
            "hedge",
            "marsh",
            0.6,
            Climate::Steppe};
}

TimeAndPlace tuscany() {
    return {"Tuscany, June 1944",
            {american(), german()},
            {"Castel", "Monte", "Rocca", "Borgo", "Campo", "Torre"},
            {"vento", "lungo", "fiore", "secco", "bruno"},
            {"Casa Rossa", "Il Frantoio", "La Badia", "Villa Pia", "Le Stalle"},
            {"Monte Calvo", "Poggio Alto", "Hill 312", "La Croce", "Hill 270"},
            {"La Pineta", "Il Querceto", "Selva Nera", "I Castagni", "La Macchia"},
            {"Torbella", "Cornella", "Sassina", "Lenta"},
            "wall",
            "rough",
            0.55,
            Climate::Mediterranean};
}

TimeAndPlace veld() {
    return {"The high veld, 1901",
            {{"Imperial", "{1} Coy", "", {{"cavalry", "Lancers"}, {"field-gun", "15-pounder"}}, Uniform::Khaki},
             {"Republican",
              "{0} Ward",
              "",
              {{"cavalry", "Scouts"}, {"field-gun", "Creusot"}, {"colonel", "Commandant"}, {"brigade-hq", "Laager"}},
              Uniform::Boer}},
            {"Riet", "Wit", "Doorn", "Klip", "Elands", "Wolwe"},
            {"fontein", "dal", "kraal", "pan", "hoek"},
            {"Botma’s Farm", "The Mission", "Nel’s Store", "The Halt", "Venter’s Farm"},
            {"Rooikop", "Gun Hill", "Aasvoëlkop", "Sugar Loaf", "Platkop"},
            {"Thorn Bush", "The Gums", "Wattle Grove", "Long Scrub"},
            {"Vaalspruit", "Modderloop", "Sandspruit", "Krom"},
            "wall",
            "rough",
            0.4,
            Climate::Veldt};
}

TimeAndPlace duchies() {
    return {"The border duchies, 1904",
            {{"Ducal", "{0} Fusiliers", "", {{"cavalry", "Hussars"}, {"field-gun", "Krupp"}}, Uniform::Prussian},
             {"Federal",
              "{0} Rifles",
              "",
              {{"cavalry", "Dragoons"}, {"mg", "Hotchkiss"}, {"brigade-hq", "General"}},
              Uniform::Tsarist}},
            {"Alten", "Rosen", "Linden", "Falken", "Eschen", "Hohen"},
            {"dorf", "feld", "heim", "au", "stein"},
            {"The Old Mill", "Toll House", "The Brewery", "Home Farm", "The Abbey"},
            {"Galgenberg", "Beacon Hill", "Kahlberg", "Chapel Hill", "Spitzberg"},
            {"Deer Park", "Tannwald", "Duke’s Wood", "The Beeches", "Eichholz"},
            {"Lauter", "Ambra", "Wessel", "Erlach"},
            "hedge",
            "marsh",
            0.65};
}
} // namespace

std::vector<TimeAndPlace> inTheSecondWorldWar() { return {normandy(), ukraine(), tuscany()}; }

std::vector<TimeAndPlace> inAbout1900() { return {veld(), duchies()}; }

TimeAndPlace pickTimeAndPlace(const std::vector<TimeAndPlace>& choices, RandomChoices& random) {
    constexpr double chanceOfSwap = 0.4;
    TimeAndPlace locale = random.oneOf(choices);
    if (random.chance(chanceOfSwap)) {
        std::swap(locale.nations.red, locale.nations.blue);
    }
    return locale;
}

std::string drawName(NameList& names, RandomChoices& random) {
    if (names.empty()) {
        return {};
    }
    const std::string_view name = random.oneOf(names);
    std::erase(names, name);
    return std::string(name);
}

std::string villageName(TimeAndPlace& locale, RandomChoices& random) {
    const std::string stem = drawName(locale.stems, random);
    return stem + drawName(locale.endings, random);
}

} // namespace sandtable::ai::generator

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

Nation british(std::string_view tanks) {
    return {"British",
            "{1} Coy",
            "{0} Pl",
            {{"smg", "Commandos"},
             {"mg", "Vickers"},
             {"anti-tank-gun", "6-pounders"},
             {"field-gun", "25-pounders"},
             {"tank", tanks},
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
            {british("Cromwells"), german()},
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
            {"The State Farm", "The Brickworks", "The Tractor Station", "The Sugar Mill", "The Sawmill"},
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

TimeAndPlace tripolitania() {
    return {"Tripolitania, January 1943",
            {british("Crusaders"), german()},
            {"Sidi ", "Bir ", "Gasr ", "Ain ", "Zawiet "},
            {"Hamid", "Dufan", "Zaid", "Mansur", "Talha", "Nasir"},
            {"The Rest House", "The Cisterns", "Casa Bianca", "The Old Post", "The White Tomb"},
            {"Point 175", "Jebel Asfar", "The Pimple", "Ras Ahmar", "Point 209"},
            {"The Date Gardens", "Long Palms", "The Sheikh’s Palms", "Seven Palms"},
            {"Wadi Kebir", "Wadi Ramla", "Wadi Tamar", "Wadi Melah"},
            "wall",
            "rough",
            0.25,
            Climate::Desert};
}

TimeAndPlace valdai() {
    return {"The Valdai, February 1943",
            {soviet(), german()},
            {"Zaluch", "Gorb", "Loz", "Kamen", "Olsh", "Vyaz", "Pust"},
            {"ovo", "ino", "itsy", "evka", "niki"},
            {"The Sawmill", "The Kolkhoz", "The Tar Works", "The Forester’s", "The Flax Mill"},
            {"Hill 88", "Bald Hill", "Hill 104", "Crow Hill", "Hill 131"},
            {"Spruce Wood", "Bear Wood", "Birch Wood", "The Pines", "Boot Wood"},
            {"Chernaya", "Lovatka", "Polomka", "Yavonka"},
            "hedge",
            "rough",
            0.8,
            Climate::Winter};
}

TimeAndPlace madagascar() {
    const Nation vichy{"Vichy",
                       "{0}e Cie",
                       "{0}e Section",
                       {{"smg", "Corps franc"},
                        {"engineers", "Sapeurs"},
                        {"mg", "Hotchkiss"},
                        {"medium-mortar", "Brandts"},
                        {"anti-tank-gun", "25s"},
                        {"field-gun", "75s"},
                        {"tank", "Renaults"},
                        {"armoured-car-mg", "Panhards"},
                        {"truck", "Camions"}},
                       Uniform::French};
    return {"Madagascar, October 1942",
            {british("Valentines"), vichy},
            {"Ambala", "Anka", "Maro", "Beta", "Ambohi", "Tsara"},
            {"vato", "rano", "mena", "tany", "soa"},
            {"The Mission", "The Sisal Mill", "The Cattle Post", "Duval’s Farm", "The Rest House"},
            {"Red Hill", "Zebu Ridge", "Point 410", "The Tombs", "Table Hill"},
            {"The Tamarinds", "Thorn Bush", "The Gums", "Mango Grove"},
            {"Ranomena", "Sakoa", "Manamby", "Ihoza"},
            "hedge",
            "rough",
            0.4,
            Climate::Veldt};
}

Nation russian() {
    return {"Russian",
            "{0} Rota",
            "",
            {{"cavalry", "Cossacks"}, {"field-gun", "Putilov"}, {"brigade-hq", "General"}},
            Uniform::Tsarist};
}

TimeAndPlace sudan() {
    return {"The Sudan, 1898",
            {{"Anglo-Egyptian", "{1} Coy", "", {{"cavalry", "Lancers"}, {"field-gun", "12-pounder"}}, Uniform::Khaki},
             {"Mahdist",
              "{0} Banner",
              "",
              {{"cavalry", "Baggara"},
               {"field-gun", "Krupp"},
               {"mg", "Nordenfelt"},
               {"engineers", "Miners"},
               {"colonel", "Amir"},
               {"brigade-hq", "Standard"}},
              Uniform::Dervish}},
            {"Abu ", "Umm ", "Wad ", "Bir "},
            {"Sayal", "Dabi", "Hamra", "Teleh", "Rakham", "Shok"},
            {"The Wells", "The Khan", "The Sheikh’s Tomb", "The Granary", "The Waterwheel"},
            {"Jebel Aswad", "Signal Hill", "Jebel Nus", "The Camel’s Back", "Black Rocks"},
            {"The Date Gardens", "Long Palms", "The Dom Palms", "Mimosa Scrub"},
            {"Khor Abyad", "Khor Gash", "Khor Siyal", "Khor Tawil"},
            "wall",
            "rough",
            0.25,
            Climate::Desert};
}

TimeAndPlace manchuria() {
    return {"Manchuria, January 1905",
            {{"Japanese",
              "{0} Chutai",
              "",
              {{"field-gun", "Arisaka"}, {"mg", "Hotchkiss"}, {"brigade-hq", "General"}},
              Uniform::Meiji},
             russian()},
            {"Sanjia", "Liujia", "Heilin", "Dawang", "Xiaoling", "Changling"},
            {"tun", "pu", "zi", "tai"},
            {"The Distillery", "The Bean Mill", "The Inn", "The Kilns", "Wang’s Farm"},
            {"Pagoda Hill", "One Tree Hill", "Hill 174", "Temple Hill", "The Saddle"},
            {"Tomb Pines", "Birch Wood", "The Willows", "Tiger Wood"},
            {"Qingshui", "Xiaosha", "Baitu", "Liuhe"},
            "wall",
            "rough",
            0.5,
            Climate::Winter};
}

TimeAndPlace turkestan() {
    return {
        "A war that never was: Turkestan, 1895",
        {russian(), {"British", "{1} Coy", "", {{"cavalry", "Guides"}, {"field-gun", "12-pounder"}}, Uniform::Redcoat}},
        {"Kara", "Ak", "Kizil", "Sary", "Tash", "Kok"},
        {"bulak", "kuduk", "rabat", "kent", "tal"},
        {"The Caravanserai", "The Post House", "The Horse Farm", "The Cotton Mill", "The Wells"},
        {"Ak Tepe", "The Khan’s Barrow", "Kara Tepe", "Eagle Hill", "Long Barrow"},
        {"The Poplars", "Mulberry Grove", "The Willows", "Boar Thicket"},
        {"Karasu", "Aksai", "Sarysai", "Kushan"},
        "wall",
        "rough",
        0.35,
        Climate::Steppe};
}

TimeAndPlace thessaly() {
    return {"Thessaly, April 1897",
            {{"Ottoman",
              "{0} Bölük",
              "",
              {{"field-gun", "Krupp"}, {"mg", "Nordenfelt"}, {"colonel", "Bey"}, {"brigade-hq", "Pasha"}},
              Uniform::Prussian},
             {"Greek", "{0} Lochos", "", {{"field-gun", "Krupp"}, {"brigade-hq", "General"}}, Uniform::Bluecoat}},
            {"Palaio", "Neo", "Kalo", "Mavro", "Aspro", "Xero"},
            {"chori", "vrysi", "kastro", "lithos", "kampos"},
            {"The Monastery", "The Oil Mill", "The Khan", "The Sheepfolds", "The Customs Post"},
            {"Profitis Ilias", "Vigla", "Dog’s Head", "Kastri", "Bald Hill"},
            {"The Pines", "Holm Oaks", "The Planes", "The Bey’s Wood"},
            {"Xerias", "Kryoneri", "Platanias", "Asprorema"},
            "wall",
            "rough",
            0.5,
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
            {"The Old Mill", "The Toll House", "The Brewery", "Home Farm", "The Abbey"},
            {"Galgenberg", "Beacon Hill", "Kahlberg", "Chapel Hill", "Spitzberg"},
            {"Deer Park", "Tannwald", "Duke’s Wood", "The Beeches", "Eichholz"},
            {"Lauter", "Ambra", "Wessel", "Erlach"},
            "hedge",
            "marsh",
            0.65};
}
} // namespace

std::vector<TimeAndPlace> inTheSecondWorldWar() {
    return {normandy(), ukraine(), tuscany(), tripolitania(), valdai(), madagascar()};
}

std::vector<TimeAndPlace> inAbout1900() { return {veld(), duchies(), sudan(), manchuria(), turkestan(), thessaly()}; }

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

#include "paint/label_wishes.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/tray_boxes.h"

namespace sandtable {

namespace {
constexpr QColor lossColour{0xff, 0xff, 0xff};
constexpr QColor gainColour{0xb8, 0xe8, 0x9c};

QString changeOf(const GoMarks::Fortune& fortune) {
    const QString loss = fortune.lost > 0 ? QStringLiteral("−%1").arg(fortune.lost) : QString();
    return fortune.regained > 0 ? QStringLiteral("%1 +%2").arg(loss).arg(fortune.regained).trimmed() : loss;
}
} // namespace

TagWish& LabelWishes::of(const Situation& now, UnitId unit) {
    const auto known = std::ranges::find(tags, unit, &TagWish::unit);
    return known == tags.end() ? tags.emplace_back(TagWish{unit, now.tray(unit)}) : *known;
}

TagWish& LabelWishes::name(const Situation& now, UnitId unit) {
    TagWish& wish = of(now, unit);
    wish.tag.name = briefName(now.name(unit));
    return wish;
}

void LabelWishes::tell(const Situation& now, GoMarks told) {
    goMarks = std::move(told);
    for (const GoMarks::Fortune& fortune : goMarks.fortunes) {
        if (!fortune.end && !isDrawn(now, fortune.unit)) {
            continue;
        }
        TagWish& wish = name(now, fortune.unit);
        wish.vital = fortune.end || fortune.lost > 0;
        if (fortune.end) {
            wish.tray = *fortune.end;
            wish.tag.figure = toQt(fortune.news);
        } else {
            wish.tag.fullStrength = 0;
            // A marker must still say that it is one.
            wish.tag.note = fortune.news.empty() || !now.onTable(fortune.unit) ? wish.tag.note : toQt(fortune.news);
            wish.tag.figure = changeOf(fortune);
        }
        wish.tag.figureColour = wish.vital ? lossColour : gainColour;
    }
}

LabelWishes tagsFor(const Rules& rules, const State& state, Naming naming, bool modelled) {
    const Situation now = rules.situation(state);
    LabelWishes wishes;
    for (const UnitId id : now.unitIds()) {
        if (!isDrawn(now, id)) {
            continue;
        }
        TrayTag tag = quietTagOf(rules, state, id, modelled);
        tag.name = naming == Naming::Every ? briefName(now.name(id)) : QString();
        if (!tag.empty()) {
            wishes.tags.push_back({id, now.tray(id), std::move(tag)});
        }
    }
    return wishes;
}

} // namespace sandtable

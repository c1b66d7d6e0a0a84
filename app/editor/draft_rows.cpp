#include "editor/draft_rows.h"

#include "core/words.h"
#include "design/concern_words.h"
#include "design/form.h"
#include "paint/qt_geometry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

using design::Draft;
using design::Piece;

namespace {
QString briefStart(const Scenario& scenario, const Unit& unit) {
    if (unit.carriedBy != noUnit) {
        return QObject::tr("in %1").arg(toQt(scenario.units[unit.carriedBy].name));
    }
    if (unit.arrives) {
        return unit.onCall ? QObject::tr("when sent for") : QObject::tr("turn %1").arg(unit.arrives->turn);
    }
    if (unit.frozen) {
        return QObject::tr("frozen");
    }
    return unit.offTable ? QObject::tr("off table") : QString();
}
} // namespace

QList<RuleSetRow> ruleSetRows() {
    QList<RuleSetRow> rows;
    for (const design::Entry::Choice& choice : design::ruleSetChoices()) {
        rows << RuleSetRow{toQt(choice.value.get<std::string>()), toQt(choice.label)};
    }
    return rows;
}

QList<PaletteRow> terrainPalette(const RuleTable& rules) {
    QList<PaletteRow> rows;
    for (TerrainId id = 0; id < std::ssize(rules.terrainTypes); ++id) {
        const TerrainType& type = rules.terrainTypes[id];
        const QString area = type.single ? QObject::tr("Put down with a click") : QObject::tr("Drawn as an area");
        QStringList traits{type.width > 0 ? QObject::tr("Drawn as a line") : area,
                           type.cover ? QObject::tr("gives cover") : QString(),
                           type.blocksSight ? QObject::tr("blocks sight") : QString(),
                           type.isBarrier() ? QObject::tr("impassable, but for a road or a ford") : QString(),
                           type.layer == Layer::Hill ? QObject::tr("one on another is a level higher") : QString(),
                           type.layer == Layer::Road ? QObject::tr("over water it is a bridge") : QString(),
                           type.layer == Layer::Railway ? QObject::tr("over water it is a bridge for foot") : QString(),
                           type.layer == Layer::Mines ? QObject::tr("stops a unit that enters, and may harm it")
                                                      : QString(),
                           type.saves ? QObject::tr("gives a saving roll") : QString(),
                           id == openGround ? QObject::tr("clears what is under it") : QString()};
        traits.removeAll(QString());
        // Open ground is the least wanted, so it comes last.
        rows.insert(std::max<qsizetype>(0, rows.size() - 1),
                    {id, toQt(capitalised(type.name)), traits.join(QStringLiteral(" · "))});
    }
    return rows;
}

QList<PaletteRow> unitPalette(const RuleTable& rules) {
    QList<PaletteRow> rows;
    for (const UnitType& type : rules.unitTypes) {
        QStringList traits{QObject::tr("Strength %1").arg(type.strength),
                           type.move > 0 ? QObject::tr("move %1").arg(toQt(inches(type.move))) : QObject::tr("towed")};
        for (const Weapon& weapon : type.weapons) {
            traits << toQt(weapon.name + (std::isinf(weapon.range) ? "" : ' ' + inches(weapon.range)));
        }
        rows << PaletteRow{static_cast<int>(rows.size()), toQt(type.name), traits.join(QStringLiteral(" · "))};
    }
    return rows;
}

QList<ConcernRow> concernRows(const Draft& draft) {
    QList<ConcernRow> rows;
    for (const std::string& sentence : design::concernsInWords(draft)) {
        rows << ConcernRow{toQt(sentence), draft.concerns()[rows.size()].stopsPlay};
    }
    return rows;
}

QList<DraftUnitRow> draftUnitRows(const Draft& draft, const design::Pieces& selection) {
    QList<DraftUnitRow> rows;
    for (const Unit& unit : draft.scenario().units) {
        const Piece piece{Piece::Kind::Unit, static_cast<int>(rows.size())};
        rows << DraftUnitRow{toQt(unit.name), static_cast<int>(unit.side), briefStart(draft.scenario(), unit),
                             std::ranges::count(selection, piece) > 0};
    }
    return rows;
}

DraftStatus draftStatus(const Draft& draft, const design::Pieces& selection) {
    const int selected = static_cast<int>(selection.size());
    return {.title = toQt(draft.scenario().title),
            .rules = toQt(draft.scenario().rules.id),
            .sides = sideRows(draft.scenario()),
            .canUndo = draft.canUndo(),
            .canRedo = draft.canRedo(),
            .playable = draft.playable(),
            .onGrid = draft.rules().space().cells() != nullptr,
            .onHexes = draft.rules().space().lengths().shape == CellShape::Hex,
            .hasPicture = draft.scenario().underlay.has_value(),
            .concernCount = static_cast<int>(draft.concerns().size()),
            .selectedPieces = selected,
            .selectedFeatures = static_cast<int>(std::ranges::count(selection, Piece::Kind::Feature, &Piece::kind)),
            .selectionName = selected == 1 ? toQt(design::nameOf(draft, selection.front()))
                                           : QObject::tr("%1 things").arg(selected)};
}

} // namespace sandtable

#pragma once

#include "design/pieces.h"
#include "play/side_row.h"

/// A draft as the design screen lists it.
namespace sandtable {

/// A rule set that a scenario can be drawn for.
struct RuleSetRow {
    Q_GADGET
    QML_VALUE_TYPE(ruleSetRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)

public:
    QString id;
    QString label;

    bool operator==(const RuleSetRow&) const = default;
};

/// A terrain type or a unit type.
struct PaletteRow {
    Q_GADGET
    QML_VALUE_TYPE(paletteRow)
    Q_PROPERTY(int type MEMBER type CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString tip MEMBER tip CONSTANT)

public:
    int type = 0;
    QString name;
    QString tip;

    bool operator==(const PaletteRow&) const = default;
};

struct ConcernRow {
    Q_GADGET
    QML_VALUE_TYPE(concernRow)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(bool stopsPlay MEMBER stopsPlay CONSTANT)

public:
    QString text;
    bool stopsPlay = false;

    bool operator==(const ConcernRow&) const = default;
};

struct DraftUnitRow {
    Q_GADGET
    QML_VALUE_TYPE(draftUnitRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int side MEMBER side CONSTANT)
    Q_PROPERTY(QString start MEMBER start CONSTANT)
    Q_PROPERTY(bool selected MEMBER selected CONSTANT)

public:
    QString name;
    int side = 0;
    /// Where it starts, unless on the table.
    QString start;
    bool selected = false;

    bool operator==(const DraftUnitRow&) const = default;
};

struct DraftStatus {
    Q_GADGET
    QML_VALUE_TYPE(draftStatus)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString rules MEMBER rules CONSTANT)
    Q_PROPERTY(QList<sandtable::SideRow> sides MEMBER sides CONSTANT)
    Q_PROPERTY(bool canUndo MEMBER canUndo CONSTANT)
    Q_PROPERTY(bool canRedo MEMBER canRedo CONSTANT)
    Q_PROPERTY(bool playable MEMBER playable CONSTANT)
    Q_PROPERTY(bool onGrid MEMBER onGrid CONSTANT)
    Q_PROPERTY(bool onHexes MEMBER onHexes CONSTANT)
    Q_PROPERTY(bool hasPicture MEMBER hasPicture CONSTANT)
    Q_PROPERTY(int concernCount MEMBER concernCount CONSTANT)
    Q_PROPERTY(int selectedPieces MEMBER selectedPieces CONSTANT)
    Q_PROPERTY(int selectedFeatures MEMBER selectedFeatures CONSTANT)
    Q_PROPERTY(QString selectionName MEMBER selectionName CONSTANT)

public:
    QString title;
    /// The id of its rule set.
    QString rules;
    QList<SideRow> sides;
    bool canUndo = false;
    bool canRedo = false;
    bool playable = false;
    bool onGrid = false;
    bool onHexes = false;
    bool hasPicture = false;
    int concernCount = 0;
    int selectedPieces = 0;
    int selectedFeatures = 0;
    QString selectionName;

    bool operator==(const DraftStatus&) const = default;
};

QList<RuleSetRow> ruleSetRows();
QList<PaletteRow> terrainPalette(const RuleTable& rules);
QList<PaletteRow> unitPalette(const RuleTable& rules);
QList<ConcernRow> concernRows(const design::Draft& draft);
QList<DraftUnitRow> draftUnitRows(const design::Draft& draft, const design::Pieces& selection);
DraftStatus draftStatus(const design::Draft& draft, const design::Pieces& selection);

} // namespace sandtable

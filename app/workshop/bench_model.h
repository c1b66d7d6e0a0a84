#pragma once

#include "editor/entry_row.h"
#include "play/row_list_model.h"
#include "workshop/open_rules.h"
#include "workshop/test_bench.h"

namespace sandtable {

/// One of the two on the bench.
struct BenchUnitRow {
    Q_GADGET
    QML_VALUE_TYPE(benchUnitRow)
    Q_PROPERTY(sandtable::EntryRow types MEMBER types CONSTANT)
    Q_PROPERTY(sandtable::EntryRow grounds MEMBER grounds CONSTANT)
    Q_PROPERTY(int strength MEMBER strength CONSTANT)
    Q_PROPERTY(int fullStrength MEMBER fullStrength CONSTANT)

public:
    EntryRow types;
    EntryRow grounds;
    int strength = 0;
    int fullStrength = 0;

    bool operator==(const BenchUnitRow&) const = default;
};

/// One way that an attack may end, with its chance under each set of rules.
struct OutcomeRow {
    Q_GADGET
    QML_VALUE_TYPE(outcomeRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(bool welcome MEMBER welcome CONSTANT)
    Q_PROPERTY(QString before MEMBER before CONSTANT)
    Q_PROPERTY(QString after MEMBER after CONSTANT)
    Q_PROPERTY(double beforeShare MEMBER beforeShare CONSTANT)
    Q_PROPERTY(double afterShare MEMBER afterShare CONSTANT)

public:
    QString label;
    bool welcome = false;
    /// Empty if there is no such attack under those rules.
    QString before;
    QString after;
    /// Of the likeliest outcome's chance.
    double beforeShare = 0;
    double afterShare = 0;

    bool operator==(const OutcomeRow&) const = default;
};

/// A `workshop::Trial`.
struct TrialRow {
    Q_GADGET
    QML_VALUE_TYPE(trialRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(bool changed MEMBER changed CONSTANT)
    Q_PROPERTY(QString success MEMBER success CONSTANT)
    Q_PROPERTY(QList<sandtable::OutcomeRow> outcomes MEMBER outcomes CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(QString refusedBefore MEMBER refusedBefore CONSTANT)

public:
    QString name;
    bool changed = false;
    /// "62% → 31% to win".
    QString success;
    QList<OutcomeRow> outcomes;
    /// Or the refusal, with its clause.
    QString detail;
    QString rule;
    /// If it is refused in other words under the usual rules.
    QString refusedBefore;

    bool operator==(const TrialRow&) const = default;
};

/// The test bench: two units, and the odds between them under the usual rules and under the open ones.
class BenchModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the workshop")
    Q_PROPERTY(QAbstractItemModel* units READ units CONSTANT)
    Q_PROPERTY(QAbstractItemModel* trials READ trials CONSTANT)
    Q_PROPERTY(double range READ range WRITE setRange NOTIFY changed)
    Q_PROPERTY(double rangeStep MEMBER m_rangeStep NOTIFY changed)
    Q_PROPERTY(double longestRange MEMBER m_longestRange NOTIFY changed)
    Q_PROPERTY(QString rangeText MEMBER m_rangeText NOTIFY changed)
    Q_PROPERTY(bool fromFlank READ fromFlank WRITE setFromFlank NOTIFY changed)
    /// Why the two cannot be set out, if they cannot.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit BenchModel(const OpenRules& rules);

    /// Of `BenchUnitRow`s, the attacker first; and of `TrialRow`s.
    QAbstractItemModel* units() { return &m_units; }
    QAbstractItemModel* trials() { return &m_trials; }
    double range() const { return m_setUp.range; }
    bool fromFlank() const { return m_setUp.fromFlank; }
    QString problem() const;
    const workshop::BenchSetUp& setUp() const { return m_setUp; }
    const Read<workshop::BenchResult>& result() const { return m_result; }

    void setRange(double range);
    void setFromFlank(bool fromFlank);
    Q_INVOKABLE void chooseType(int side, const sandtable::ChoiceRow& type);
    Q_INVOKABLE void chooseGround(int side, const sandtable::ChoiceRow& ground);
    Q_INVOKABLE void addStrength(int side, int points);
    /// Puts the type that is being changed to the test. `page` is as in `TypePage`.
    void tryType(const std::string& page);
    /// Lists fighting hand to hand before shooting.
    void setMeleeFirst(bool first);

signals:
    void changed();

private:
    void arm(const std::string& type);
    void refresh();
    void showTrials();

    const OpenRules& m_rules;
    workshop::BenchSetUp m_setUp;
    Read<workshop::BenchResult> m_result;
    bool m_meleeFirst = false;
    double m_rangeStep = 1;
    double m_longestRange = 1;
    QString m_rangeText;
    RowListModel<BenchUnitRow> m_units;
    RowListModel<TrialRow> m_trials;
};

} // namespace sandtable

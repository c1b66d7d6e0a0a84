#pragma once

#include "design/purchase.h"
#include "editor/background_job.h"
#include "play/new_battle.h"

namespace sandtable {

/// A type of unit that is for sale.
struct WareRow {
    Q_GADGET
    QML_VALUE_TYPE(wareRow)
    Q_PROPERTY(int type MEMBER type CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString about MEMBER about CONSTANT)
    Q_PROPERTY(int price MEMBER price CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    Q_PROPERTY(bool affordable MEMBER affordable CONSTANT)

public:
    int type = 0;
    QString name;
    QString about;
    int price = 0;
    int count = 0;
    bool affordable = false;

    bool operator==(const WareRow&) const = default;
};

/// Quick battle: makes one up as the player last asked, lets them buy its army if they wish, and starts it.
class QuickBattler : public sandtable::BackgroundJob {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(QList<sandtable::RulesChoiceRow> rulesChoices READ rulesChoices NOTIFY choicesChanged)
    /// The `file` of one of those: a rule set's id, a rule file, or empty for any rule set.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY choicesChanged)
    Q_PROPERTY(QString rulesName READ rulesName NOTIFY choicesChanged)
    Q_PROPERTY(QString level READ level WRITE setLevel NOTIFY choicesChanged)
    Q_PROPERTY(bool buys READ buys WRITE setBuys NOTIFY choicesChanged)
    Q_PROPERTY(bool shopping READ shopping NOTIFY shoppingChanged)
    Q_PROPERTY(QAbstractItemModel* wares READ wares CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY shoppingChanged)
    /// Its text, for its picture.
    Q_PROPERTY(QString scenario MEMBER m_scenario NOTIFY shoppingChanged)
    Q_PROPERTY(QString orders MEMBER m_orders NOTIFY shoppingChanged)
    Q_PROPERTY(int budget MEMBER m_budget NOTIFY shoppingChanged)
    Q_PROPERTY(int spent MEMBER m_spent NOTIFY bought)

public:
    explicit QuickBattler(Library& library);

    QList<RulesChoiceRow> rulesChoices() const;
    static QString rules();
    void setRules(const QString& rules);
    QString rulesName() const;
    static QString level();
    void setLevel(const QString& level);
    static bool buys();
    void setBuys(bool buys);

    Q_INVOKABLE void start();

    bool shopping() const { return m_purchase.has_value(); }
    /// Of `WareRow`s.
    QAbstractItemModel* wares() { return &m_wares; }
    Q_INVOKABLE void buy(int type, int by);
    /// With the army that has been bought, or else the one that the battle came with.
    Q_INVOKABLE void fight(bool asBought);
    Q_INVOKABLE void stopShopping();

signals:
    void choicesChanged();
    /// For whatever shows them.
    void choicesWanted();
    void shoppingChanged();
    void bought();

private:
    void offer(const design::Draft& battle);
    void showWares();
    void begin(const Json& scenario);

    Library& m_library;
    Side m_side = Side::Red;
    std::optional<design::Purchase> m_purchase;
    RowListModel<WareRow> m_wares;
    QString m_title;
    QString m_scenario;
    QString m_orders;
    int m_budget = 0;
    int m_spent = 0;
};

} // namespace sandtable

#include "support/player.h"

#include "editor/design_screen_model.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace sandtable::test {

class SurpriseMe : public Player {
protected:
    const Scenario& made() const { return designScreen().designer()->draft().scenario(); }
    void wish(const QString& key, const QString& label) {
        click("wish-" + key);
        click(label);
    }
};

TEST_F(SurpriseMe, ChoicesAreMetOrRefusedAndTheBalanceIsTold) {
    click("surpriseChoices");
    wish("table", "2 × 2 feet");
    wish("units", "20 units a side");
    EXPECT_TRUE(shows("has room for 12 units a side"));
    wish("units", "4 units a side");
    wish("climate", "Winter");
    wish("mission", "Take the hill");
    click("Make it up");
    waitForSurprise();
    EXPECT_TRUE(shows("of 60 trial games"));
    EXPECT_EQ(made().width, 24);
    EXPECT_EQ(made().units.size(), 8);
    EXPECT_EQ(made().climate, Climate::Winter);
    EXPECT_TRUE(made().uncertainEnd);
}

TEST_F(SurpriseMe, OneClickIsEnoughAndTheNextIsUnlikeItAndCanBeCancelledOrUndone) {
    surpriseAtOnce();
    const Json first = designScreen().designer()->draft().json();
    designScreen().surpriser()->start();
    designScreen().surpriser()->cancel();
    settle();
    EXPECT_EQ(designScreen().designer()->draft().json(), first);

    surpriseAtOnce();
    EXPECT_NE(idOf(made().climate), first["table"]["climate"].get<std::string>());
    EXPECT_EQ(made().rules.id, first["rules"].get<std::string>());
    click("Undo");
    EXPECT_EQ(designScreen().designer()->draft().json(), first);
}

} // namespace sandtable::test

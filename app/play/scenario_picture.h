#pragma once

#include "play/new_battle.h"
#include "play/picture_item.h"

namespace sandtable {

/// The whole table of the battle that is being set up.
class ScenarioPicture : public sandtable::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::NewBattle* battle MEMBER m_battle NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(bool modelled MEMBER m_modelled NOTIFY subjectChanged REQUIRED)

public:
    explicit ScenarioPicture(QQuickItem* parent = nullptr);

signals:
    void subjectChanged();

protected:
    void componentComplete() override;
    void refresh(double dotsInAPixel) override;

private:
    Recipe recipe(double dotsInAPixel, models::Care care) const;

    NewBattle* m_battle = nullptr;
    /// The table's serial, and whether the fog hides the armies.
    std::pair<std::uint64_t, bool> m_shown;
    bool m_modelled = true;
    /// It is kept for the battle, which is likely to be played next.
    std::shared_ptr<const Landscape> m_landscape;
};

} // namespace sandtable

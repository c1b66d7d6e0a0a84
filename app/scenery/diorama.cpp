#include "scenery/diorama.h"

#include "core/shapes.h"
#include "miniatures/remains.h"
#include "scenery/ground/ground.h"
#include "scenery/minefields.h"
#include "scenery/prop_map.h"
#include "scenery/props/ground_plan.h"
#include "scenery/retouching.h"
#include "scenery/undergrowth.h"

namespace sandtable::models {

namespace {
/// Trees and houses are made larger for the larger scales of figure.
float scenerySizeFor(const std::vector<UnitType>& types) {
    return !types.empty() && types.front().span() > 2.2 ? 1.25F : 1;
}

/// An army that has cavalry is of an age before the pillbox.
bool knowsConcrete(const std::vector<UnitType>& types) {
    return std::ranges::count(types, UnitClass::Cavalry, &UnitType::unitClass) == 0;
}

/// Whether a tray would stand on the prop, or on much of what is seen of it.
bool standsOn(const Tray& tray, const Prop& prop) {
    if (prop.plan) {
        // Only its occupant lifts the roof, and not a tray that is parked against a wall.
        return covers(prop.plan->patch, tray.centre) && overlap(tray, footprintOf(prop, -0.15F * prop.plan->size));
    }
    const float least = std::min(prop.width, prop.depth);
    const Point seen = pointOf(prop.at) + Point{0, -0.3 * least};
    if (prop.isTree()) {
        return std::min(gap(tray, seen), gap(tray, pointOf(prop.at))) < 0.36 * least;
    }
    // A tray may clip a roof's corner. If that lifted the roof, a few trays would strip a village.
    return overlap(tray, footprintOf(prop, -0.36F * least).movedTo((pointOf(prop.at) + seen) * 0.5));
}
} // namespace

struct Diorama::Parts {
    Parts(std::shared_ptr<const Space> given, Climate climate, std::vector<UnitType> types, double frame)
        : space(std::move(given)), unitTypes(std::move(types)), rim(static_cast<float>(frame)),
          lands(space->scenery(), climate, scenerySizeFor(unitTypes), knowsConcrete(unitTypes)), relief(lands),
          map(lands) {}

    void lift(const Tray& tray, std::vector<int>& lifted) const {
        map.anyIn(tray.bounds().grown(map.longestReach()), [&](int number) {
            if (const Prop& prop = map.props()[number]; prop.makesWay() && standsOn(tray, prop)) {
                lifted.push_back(number);
            }
            return false;
        });
    }

    void bringDown(const Tract& gap, std::vector<int>& lifted) const {
        map.anyIn(gap.bounds, [&](int number) {
            if (const Prop& prop = map.props()[number]; prop.isBridge() && covers(gap.region, pointOf(prop.at))) {
                lifted.push_back(number);
            }
            return false;
        });
    }

    bool isIndoors(Point at) const {
        return map.anyIn(Box{at, at}.grown(map.longestReach()), [&](int number) {
            return map.props()[number].isBuilding() && gap(footprintOf(map.props()[number]), at) < 0.25;
        });
    }

    void buildDebris(Canvas& canvas, const Debris& debris) const {
        const Vec at = vecOf(debris.scar.at);
        const Model model(canvas, at, radians(debris.scar.facing));
        Whim whim(at, 60);
        if (debris.scar.kind == Scar::Kind::Wreck) {
            buildWreck(model, unitTypes.at(debris.type), debris.uniform, whim);
        } else if (debris.scar.kind == Scar::Kind::Fallen && !isIndoors(debris.scar.at)) {
            // Smaller than the living, who must come first to the eye.
            buildFallen(model.part({}, 0, 0.72F), unitTypes.at(debris.type), debris.uniform, whim);
        }
    }

    double reachOf(const Debris& debris) const {
        const bool wreck = debris.scar.kind == Scar::Kind::Wreck;
        return std::max<double>(debris.scar.burning ? smokeReach : scarReach + undergrowthReach,
                                wreck ? unitTypes.at(debris.type).span() + 1 : 0);
    }

    std::shared_ptr<const Space> space;
    std::vector<UnitType> unitTypes;
    float rim;
    Lands lands;
    Relief relief;
    PropMap map;
};

Diorama::Diorama(std::shared_ptr<const Space> space, Climate climate, std::vector<UnitType> unitTypes, double frame)
    : m_parts(std::make_unique<const Parts>(std::move(space), climate, std::move(unitTypes), frame)) {}

Diorama::~Diorama() = default;

Wear Diorama::wearOf(const Situation& now, const Scars& scars) const {
    Wear wear{.works = worksOf(now)};
    for (const Tract& gap : wear.works.gaps) {
        m_parts->bringDown(gap, wear.lifted);
    }
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id)) {
            m_parts->lift(now.tray(id), wear.lifted);
        }
    }
    for (const Scar& scar : scars) {
        Debris& debris = wear.debris.emplace_back(Debris{scar});
        if (scar.kind != Scar::Kind::Crater) {
            debris.type = now.scenario().units[scar.unit].type;
            debris.uniform = now.scenario().sides[now.side(scar.unit)].uniform;
        }
        if (scar.kind == Scar::Kind::Wreck) {
            const UnitType& type = now.type(scar.unit);
            m_parts->lift({scar.at, directionOf(scar.facing), 0.7 * type.frontage, 0.7 * type.depth}, wear.lifted);
        }
    }
    std::ranges::sort(wear.lifted);
    wear.lifted.erase(std::unique(wear.lifted.begin(), wear.lifted.end()), wear.lifted.end());
    return wear;
}

Wear Diorama::within(const Wear& wear, const Box& box) const {
    Wear part{.works = wear.works.within(box)};
    std::ranges::copy_if(wear.lifted, std::back_inserter(part.lifted),
                         [&](int prop) { return m_parts->map.showsIn(prop, box); });
    std::ranges::copy_if(wear.debris, std::back_inserter(part.debris), [&](const Debris& debris) {
        return box.grown(m_parts->reachOf(debris)).contains(debris.scar.at);
    });
    return part;
}

QImage Diorama::paint(double dotsPerInch, const QRect& dots, const Wear& wear, Care care) const {
    const Lands& lands = m_parts->lands;
    const Framing framing{.dotsPerInch = static_cast<float>(dotsPerInch),
                          .dots = dots,
                          .samples = care == Care::Full ? 2 : 1,
                          .tallest = 2.2F,
                          .shadowsPerInch = 100};
    const Box box{Point{1.0 * dots.left(), 1.0 * dots.top()} * (1 / dotsPerInch),
                  Point{dots.right() + 1.0, dots.bottom() + 1.0} * (1 / dotsPerInch)};
    const Wear shown = within(wear, box);
    const Sites sites(lands, m_parts->relief, shown.works, box.grown(undergrowthReach + 1 / dotsPerInch),
                      framing.dotsPerInch);

    Canvas canvas(framing);
    for (const int prop : m_parts->map.showingIn(box)) {
        build(canvas, m_parts->map.props()[prop], lands.climate(), std::ranges::binary_search(shown.lifted, prop));
    }
    for (const Debris& debris : shown.debris) {
        m_parts->buildDebris(canvas, debris);
    }
    buildMinefields(canvas, sites, box);
    if (care == Care::Full) {
        scatterUndergrowth(canvas, sites, box, shown.debris);
    }

    QImage image = lit(canvas, lands.palette().daylight, groundIn(framing, sites, shown.debris));
    dotHiddenContours(image, framing, sites);
    dashHiddenTape(image, framing, sites);
    for (const Debris& debris : shown.debris) {
        if (debris.scar.burning) {
            paintSmoke(image, framing, vecOf(debris.scar.at));
        }
    }
    paintRim(image, framing, vecOf(lands.table().bounds().max), m_parts->rim);
    return image;
}

} // namespace sandtable::models

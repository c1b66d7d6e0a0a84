#include "io/field.h"

#include "core/speech.h"
#include "io/limits.h"
#include "io/map/gatherer.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace sandtable::maps {

namespace {
/// Not `Json` and `Field`: their checks are too slow for tens of thousands of features, and too strict for files that
/// other programs wrote.
using Value = nlohmann::json;

/// One feature is spoilt, and the rest may be good.
struct Broken : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The whole file is in some other system of coordinates.
struct OffTheGlobe : std::runtime_error {
    using std::runtime_error::runtime_error;
};

const Value& member(const Value& object, const char* key) {
    static const Value none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

const Value& listOf(const Value& value, std::size_t fewest, std::string_view things) {
    if (!value.is_array() || value.size() < fewest) {
        throw Broken(say("expected a list of {} or more {}", fewest, things));
    }
    return value;
}

Point pointFrom(const Value& value) {
    if (!value.is_array() || value.size() < 2 || !value[0].is_number() || !value[1].is_number()) {
        throw Broken(said("expected a position, [longitude, latitude]"));
    }
    const Point p{value[0].get<double>(), value[1].get<double>()};
    if (std::abs(p.x) > 360 || std::abs(p.y) > 90) {
        throw OffTheGlobe(
            say("[{}, {}] is not a longitude and a latitude; export the map in WGS 84 (EPSG:4326)", p.x, p.y));
    }
    return p;
}

Path pathFrom(const Value& value, std::size_t fewest) {
    Path path;
    for (const Value& position : listOf(value, fewest, "positions")) {
        path.push_back(pointFrom(position));
    }
    return path;
}

Polygon polygonFrom(const Value& rings) {
    Polygon polygon{pathFrom(listOf(rings, 1, "rings")[0], 3), {}};
    for (std::size_t i = 1; i < rings.size(); ++i) {
        polygon.holes.push_back(pathFrom(rings[i], 0));
    }
    return polygon;
}

void readGeometry(const Value& geometry, Element& element, int depth) {
    const Value& type = member(geometry, "type");
    const Value& coordinates = member(geometry, "coordinates");
    if (type == "Point") {
        element.points.push_back(pointFrom(coordinates));
    } else if (type == "MultiPoint") {
        element.points = pathFrom(coordinates, 1);
    } else if (type == "LineString") {
        element.lines.push_back(pathFrom(coordinates, 2));
    } else if (type == "MultiLineString") {
        for (const Value& line : listOf(coordinates, 1, "lines")) {
            element.lines.push_back(pathFrom(line, 2));
        }
    } else if (type == "Polygon") {
        element.areas.push_back(polygonFrom(coordinates));
    } else if (type == "MultiPolygon") {
        for (const Value& rings : listOf(coordinates, 1, "polygons")) {
            element.areas.push_back(polygonFrom(rings));
        }
    } else if (type == "GeometryCollection" && depth < limits::nesting) {
        for (const Value& part : listOf(member(geometry, "geometries"), 1, "geometries")) {
            readGeometry(part, element, depth + 1);
        }
    } else {
        throw Broken(said("expected a geometry, such as a LineString or a Polygon"));
    }
}

Tags tagsFrom(const Value& properties) {
    Tags tags;
    for (const Value* object : {&member(properties, "tags"), &properties}) {
        if (!object->is_object()) {
            continue;
        }
        for (const auto& [key, value] : object->get_ref<const Value::object_t&>()) {
            if (value.is_string()) {
                tags.emplace(key, value.get<std::string>());
            } else if (value.is_boolean()) {
                tags.emplace(key, value.get<bool>() ? "yes" : "no");
            } else if (value.is_number()) {
                tags.emplace(key, value.dump());
            }
        }
    }
    return tags;
}

/// Fails for broken features only if there are no others.
Read<void> readFeatures(std::span<const Value> features, bool inList, Gatherer& gatherer) {
    Problems broken;
    for (std::size_t i = 0; i < features.size(); ++i) {
        const auto place = [&] { return inList ? fmt::format("features[{}].geometry", i) : "geometry"; };
        try {
            Element element{.tags = tagsFrom(member(features[i], "properties"))};
            readGeometry(member(features[i], "geometry"), element, 0);
            gatherer.add(element);
        } catch (const Broken& error) {
            broken.push_back({place(), error.what()});
            gatherer.skip(
                {said("feature with a missing or broken shape"), said("features with missing or broken shapes")});
        } catch (const OffTheGlobe& error) {
            return unreadable(place(), error.what());
        }
    }
    if (!broken.empty() && broken.size() == features.size()) {
        return unreadable(broken.front().place, broken.front().cause);
    }
    return {};
}
} // namespace

Read<void> readGeoJson(std::string_view text, Gatherer& gatherer) {
    const Value root = Value::parse(text, nullptr, false, true);
    if (root.is_discarded()) {
        // The strict reader knows how to say where.
        return parseJson(text).and_then(
            [](const Json&) -> Read<void> { return unreadable("", said("this is not JSON")); });
    }
    if (member(root, "type") == "Feature") {
        return readFeatures({&root, 1}, false, gatherer);
    }
    if (member(root, "type") != "FeatureCollection") {
        return unreadable("type", R"(this is JSON, but not a GeoJSON map: expected "FeatureCollection" or "Feature")");
    }
    const Value& features = member(root, "features");
    if (!features.is_array()) {
        return unreadable("features", said("expected a list in [ ]"));
    }
    return readFeatures(features.get_ref<const Value::array_t&>(), true, gatherer);
}

} // namespace sandtable::maps

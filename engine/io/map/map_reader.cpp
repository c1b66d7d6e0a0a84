#include "core/words.h"

#include "core/speech.h"
#include "io/map/gatherer.h"
#include "io/map/map_import.h"
#include "io/text.h"

namespace sandtable {

namespace {
Read<void> gather(std::string_view bytes, maps::Gatherer& gatherer) {
    if (bytes.substr(0, 32).find("OSMHeader") != std::string_view::npos && bytes[0] == '\0') {
        return unreadable("", said("this is a .pbf file; convert it to .osm XML or GeoJSON first"));
    }
    if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("BZh") || bytes.starts_with("PK\x03\x04")) {
        return unreadable("", said("this file is compressed; unpack it first"));
    }
    return asUtf8(bytes).and_then([&](std::string text) -> Read<void> {
        const std::string_view start = trimmed(text);
        if (start.starts_with('<')) {
            return readOsmXml(std::move(text), gatherer);
        }
        if (start.empty() || start.starts_with('{') || start.starts_with('/')) {
            return readGeoJson(std::move(text), gatherer);
        }
        return unreadable("", said("this is not a map: expected GeoJSON or OpenStreetMap's .osm XML"));
    });
}
} // namespace

Read<Map> readMap(std::string_view bytes) {
    Map map{.attribution = said("Map data © OpenStreetMap contributors, ODbL 1.0 (openstreetmap.org/copyright)")};
    maps::Gatherer gatherer(map);
    if (const Read<void> gathered = gather(bytes, gatherer); !gathered) {
        return tl::unexpected(gathered.error());
    }
    map.skipped = gatherer.skipped();
    if (map.shapes.empty()) {
        const std::string only = map.skipped.empty() ? "" : said(", only ") + listed(map.skipped, "and");
        return unreadable("", said("this map has no buildings, woods, water or main roads with OpenStreetMap's tags") +
                                  only);
    }
    return map;
}

} // namespace sandtable

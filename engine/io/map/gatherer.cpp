#include "io/map/gatherer.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/map/map_import.h"

namespace sandtable::maps {

namespace {
bool isClosed(const Path& path) { return path.size() > 3 && path.front() == path.back(); }

Ring opened(Ring ring) {
    if (isClosed(ring)) {
        ring.pop_back();
    }
    return ring;
}

/// A culvert or an underpass is kept, so that its stream or road stays in one piece.
bool isLongTunnel(const Tags& tags, const Path& line) {
    constexpr double longestYards = 300;
    const std::string_view tunnel = valueOf(tags, "tunnel");
    if (tunnel.empty() || tunnel == "no") {
        return false;
    }
    const MapFrame inYards{line.front(), 0, 0, 1};
    return norm(toTable(inYards, line.back())) > longestYards;
}

MapShape shapeFor(const Tags& tags, const Meaning& meaning, Path points) {
    return {.type = std::string(meaning.type),
            .name = std::string(valueOf(tags, "name")),
            .isLine = meaning.isLine,
            .points = std::move(points),
            .isBuilding = meaning.isBuilding,
            .rank = meaning.rank,
            .scene = sceneOf(tags, meaning.type)};
}
} // namespace

void Tally::add(Noun noun, int count) {
    if (count > 0) {
        m_counts[noun] += count;
    }
}

std::vector<std::string> Tally::sentences() const {
    std::multimap<int, Noun, std::greater<>> ordered;
    for (const auto& [noun, count] : m_counts) {
        ordered.emplace(count, noun);
    }
    std::vector<std::string> sentences;
    sentences.reserve(ordered.size());
    for (const auto& [count, noun] : ordered) {
        sentences.push_back(counted(count, noun.one, noun.many));
    }
    return sentences;
}

void Gatherer::add(const Element& element) {
    const Meaning meaning = meaningOf(element.tags);
    if (element.lines.empty() && element.areas.empty()) {
        addPoint(element);
    } else if (meaning.type.empty()) {
        skip(meaning.noun);
    } else if (meaning.isLine) {
        addLines(element, meaning);
    } else {
        addAreas(element, meaning);
    }
}

void Gatherer::addPoint(const Element& element) {
    const std::string_view place = valueOf(element.tags, "place");
    const std::string_view name = valueOf(element.tags, "name");
    const bool settled =
        place == "city" || place == "town" || place == "village" || place == "hamlet" || place == "suburb";
    if (settled && !name.empty() && !element.points.empty()) {
        m_map.places.push_back({std::string(name), element.points.front()});
    } else {
        skip({said("single point"), said("single points")});
    }
}

void Gatherer::addLines(const Element& element, const Meaning& meaning) {
    if (valueOf(element.tags, "area") == "yes") {
        skip({said("paved area"), said("paved areas")});
        return;
    }
    std::vector<Path> lines = element.lines;
    // Some converters take a roundabout for an area.
    for (const Polygon& polygon : element.areas) {
        lines.push_back(polygon.outline);
    }
    for (Path& line : lines) {
        if (isLongTunnel(element.tags, line)) {
            skip({"tunnel", "tunnels"});
        } else {
            m_map.shapes.push_back(shapeFor(element.tags, meaning, std::move(line)));
        }
    }
}

void Gatherer::addAreas(const Element& element, const Meaning& meaning) {
    for (const Path& line : element.lines) {
        if (isClosed(line)) {
            m_map.shapes.push_back(shapeFor(element.tags, meaning, opened(line)));
        } else {
            skip(incomplete);
        }
    }
    for (const Polygon& polygon : element.areas) {
        MapShape& shape = m_map.shapes.emplace_back(shapeFor(element.tags, meaning, opened(polygon.outline)));
        std::ranges::transform(polygon.holes, std::back_inserter(shape.holes), opened);
    }
}

} // namespace sandtable::maps

#include "io/map/gatherer.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "io/map/strokes.h"
#include "io/text.h"

#include <fmt/core.h>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm.hpp>
#include <set>
#include <unordered_map>

namespace sandtable::maps {

namespace {
using Id = osmium::object_id_type;

Tags tagsOf(const osmium::OSMObject& object) {
    Tags tags;
    for (const osmium::Tag& tag : object.tags()) {
        addTag(tags, tag.key(), tag.value());
    }
    return tags;
}

/// The text is UTF-8 by now, whatever its declaration says. An encoding that we do not read stays, to be refused.
void blankDeclaration(std::string& text) {
    const std::size_t start = text.find('<');
    const std::size_t end = text.find("?>");
    if (text.compare(start, 5, "<?xml") != 0 || end == std::string::npos) {
        return;
    }
    const std::string declaration = folded(text.substr(start, end - start));
    const auto says = [&](std::string_view word) { return declaration.find(word) != std::string::npos; };
    if (!says("encoding") || says("utf") || says("1252") || says("8859-1\"") || says("8859-1'") || says("ascii")) {
        text.replace(start, end + 2 - start, end + 2 - start, ' ');
    }
}

std::vector<Ring> ringsFrom(const std::vector<Path>& ways) {
    std::vector<Ring> rings;
    for (Stroke& stroke : strokesFrom(ways, anyBend)) {
        if (stroke.line.size() > 3 && stroke.line.front() == stroke.line.back()) {
            rings.push_back(std::move(stroke.line));
        }
    }
    return rings;
}

/// Takes nodes, then ways, then relations. The library's own assembler is not used, since it refuses a multipolygon
/// with any member missing, and an export has only those members that come into its box.
class Assembler {
public:
    explicit Assembler(Gatherer& gatherer) : m_gatherer(gatherer) {}

    void add(const osmium::Node& node) {
        if (!node.location().valid()) {
            throw std::range_error(say("node {} has no proper latitude and longitude", node.id()));
        }
        const Point at{node.location().lon(), node.location().lat()};
        m_nodes[node.id()] = at;
        if (!node.tags().empty()) {
            m_gatherer.add({.tags = tagsOf(node), .points = {at}});
        }
    }

    void add(const osmium::Way& way) {
        // A way is cut wherever a node is missing.
        std::vector<Path> parts(1);
        for (const osmium::NodeRef& node : way.nodes()) {
            if (const auto found = m_nodes.find(node.ref()); found != m_nodes.end()) {
                parts.back().push_back(found->second);
            } else if (node.location().valid()) {
                parts.back().push_back({node.lon(), node.lat()});
            } else {
                parts.emplace_back();
            }
        }
        std::erase_if(parts, [](const Path& part) { return part.size() < 2; });
        if (parts.empty()) {
            m_gatherer.skip(incomplete);
        } else if (!way.tags().empty()) {
            m_gatherer.add({.tags = tagsOf(way), .lines = parts});
        }
        m_ways[way.id()] = std::move(parts);
    }

    void add(const osmium::Relation& relation) {
        Element element{.tags = tagsOf(relation)};
        if (valueOf(element.tags, "type") != "multipolygon") {
            return;
        }
        for (Ring& ring : ringsFrom(waysOf(relation, false))) {
            element.areas.push_back({std::move(ring), {}});
        }
        for (const Ring& hole : ringsFrom(waysOf(relation, true))) {
            for (Polygon& polygon : element.areas) {
                // An island in the hole has none of the hole's outline inside it.
                if (encloses(polygon.outline, Segment{hole[0], hole[1]}.at(0.5))) {
                    polygon.holes.push_back(hole);
                }
            }
        }
        if (element.areas.empty()) {
            m_gatherer.skip(incomplete);
        } else {
            m_gatherer.add(element);
        }
    }

private:
    std::vector<Path> waysOf(const osmium::Relation& relation, bool inner) const {
        std::vector<Path> ways;
        std::set<Id> seen;
        for (const osmium::RelationMember& member : relation.members()) {
            const auto found = m_ways.find(member.ref());
            if (member.type() == osmium::item_type::way && found != m_ways.end() &&
                (std::string_view(member.role()) == "inner") == inner && seen.insert(member.ref()).second) {
                ways.insert(ways.end(), found->second.begin(), found->second.end());
            }
        }
        return ways;
    }

    Gatherer& m_gatherer;
    std::unordered_map<Id, Point> m_nodes;
    std::unordered_map<Id, std::vector<Path>> m_ways;
};

template <class Kind> void addEach(const std::vector<osmium::memory::Buffer>& buffers, Assembler& assembler) {
    for (const osmium::memory::Buffer& buffer : buffers) {
        for (const Kind& object : buffer.select<Kind>()) {
            if (object.visible()) {
                assembler.add(object);
            }
        }
    }
}
} // namespace

Read<void> readOsmXml(std::string text, Gatherer& gatherer) {
    blankDeclaration(text);
    try {
        osmium::thread::Pool pool(1);
        osmium::io::Reader reader(osmium::io::File(text.data(), text.size(), "osm"), osmium::osm_entity_bits::nwr,
                                  pool);
        // All is kept, because some servers write the ways before their nodes.
        std::vector<osmium::memory::Buffer> buffers;
        while (osmium::memory::Buffer buffer = reader.read()) {
            buffers.push_back(std::move(buffer));
        }
        reader.close();
        Assembler assembler(gatherer);
        addEach<osmium::Node>(buffers, assembler);
        addEach<osmium::Way>(buffers, assembler);
        addEach<osmium::Relation>(buffers, assembler);
        return {};
    } catch (const osmium::xml_error& error) {
        if (error.line > 0) {
            return unreadable(say("line {}, column {}", error.line, error.column + 1),
                              say("this is not valid XML ({})", error.error_string));
        }
        return unreadable("", say("this is XML, but not an OpenStreetMap export ({})", error.what()));
    } catch (const std::exception& error) {
        return unreadable("", say("this is not a sound OpenStreetMap export ({})", error.what()));
    }
}

} // namespace sandtable::maps

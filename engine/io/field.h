#pragma once

#include "core/dice.h"
#include "core/geometry.h"
#include "core/ids.h"
#include "io/json_text.h"

#include <limits>
#include <span>

namespace sandtable {

class Respellings;

/// A place in a JSON document, which may be empty. Reading a wrong value notes a problem and gives a harmless one
/// instead, so that one pass finds every problem.
class Field {
public:
    /// With `respellings`, letter case, stray spaces and quotes round a number are forgiven, and noted there.
    Field(const Json& json, Problems& problems, Respellings* respellings = nullptr)
        : m_json(&json), m_problems(&problems), m_respellings(respellings) {}

    /// Another document, read in the same way and as if it were in this one's place.
    Field alongside(const Json& json) const { return at(&json, m_place); }

    Field operator[](std::string_view key) const;
    /// A key that must be there.
    Field needed(std::string_view key) const;
    explicit operator bool() const { return m_json != nullptr; }
    /// The field must not be empty.
    const Json& json() const { return *m_json; }
    const std::string& place() const { return m_place; }
    void complain(std::string cause, Problem::Kind kind = Problem::Kind::Other, std::string_view wanted = "") const;
    /// Whether there has been no complaint, here or anywhere else in the document.
    bool allIsWell() const { return m_problems->empty(); }

    /// Insists on an object with no other keys.
    void allowKeys(std::initializer_list<std::string_view> keys) const {
        allowKeys(std::span(keys.begin(), keys.size()));
    }
    void allowKeys(std::span<const std::string_view> keys) const;
    std::vector<Field> items(int most = std::numeric_limits<int>::max()) const;
    /// A key that is another spelling of one of the `usual` is given as that one.
    std::vector<std::pair<std::string, Field>> members(std::span<const std::string_view> usual = {}) const;

    bool isText(std::string_view text) const;
    std::string text(std::string_view otherwise = "") const;
    /// Text that sentences are built round, so that a blank one counts as none.
    std::string name(std::string_view otherwise) const;
    bool flag(bool otherwise = false) const;
    double number(double least, double most, std::optional<double> otherwise = std::nullopt) const;
    int integer(int least, int most, std::optional<int> otherwise = std::nullopt) const;
    /// Any number of degrees.
    std::optional<double> facing() const;
    Point point() const;
    Path points(int fewest) const;
    Faces faces() const;
    Dice dice() const;

    /// Which of `names` the text is. `what` says what kind of thing they name.
    std::optional<int> oneOf(std::span<const std::string_view> names, std::string_view what) const;

    template <class Enum> Enum id(std::string_view what) const {
        return static_cast<Enum>(oneOf(idsOf<Enum>, what).value_or(0));
    }

    /// Which of `things` has this text as its `id`.
    template <class Thing> std::optional<int> idAmong(const std::vector<Thing>& things, std::string_view what) const {
        std::vector<std::string_view> names;
        names.reserve(things.size());
        for (const Thing& thing : things) {
            names.emplace_back(thing.id);
        }
        return oneOf(names, what);
    }

private:
    Field(Problems& problems, Respellings* respellings) : m_problems(&problems), m_respellings(respellings) {}

    Field at(const Json* json, std::string place) const;
    /// Which of `names` is meant by `given`, if just one is.
    std::optional<int> match(std::string_view given, std::span<const std::string_view> names) const;
    /// Not a number, if the field holds none.
    double numeral() const;
    /// False, with a complaint, if the field is there and not `right`. False too if it is empty.
    bool expect(bool right, std::string_view wanted) const;

    const Json* m_json = nullptr;
    Problems* m_problems;
    Respellings* m_respellings;
    std::string m_place;
};

} // namespace sandtable

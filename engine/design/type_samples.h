#pragma once

#include "design/draft.h"

namespace sandtable::design {

/// A sample of every terrain type and of every unit type in a draft's rules, laid out for a palette to paint.
class TypeSamples {
public:
    explicit TypeSamples(const Draft& draft);

    /// Whether the draft still has the same types.
    bool suits(const Draft& draft) const;
    const Space& ground() const { return m_samples.rules().space(); }
    std::shared_ptr<const Space> sharedGround() const { return m_samples.rules().sharedSpace(); }
    /// Where on that ground the type's sample is.
    static Point placeOf(TerrainId type);
    /// The look of a new unit of the type.
    Look lookOf(int type) const { return m_samples.rules().look(m_samples.state(), type); }

private:
    Draft m_samples;
};

} // namespace sandtable::design

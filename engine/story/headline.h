#pragma once

#include "story/writer.h"

namespace sandtable::story {

Sentence headlineOf(Writer& writer);
/// Who won and how, what is most worth knowing about it, and what it cost.
Paragraph leadOf(Writer& writer);

} // namespace sandtable::story

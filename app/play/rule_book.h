#pragma once

#include <QVariantList>

namespace sandtable {

/// The rules page of the manual, cut at its headings. Each part has its `rule`, `title`, `plain` words and rich `text`.
QVariantList ruleBook();

} // namespace sandtable

#pragma once

#include <QString>
#include <string>

namespace sandtable {

/// Who set a figure, from its letter in `UnitType::origins`.
QString originText(const std::string& origin);

} // namespace sandtable

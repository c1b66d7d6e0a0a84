#pragma once

#include <QLocale>

namespace sandtable {

/// Installs any translations for the locale, of the window and of the engine. docs/architecture.md says how to make
/// them.
void loadTranslations(const QLocale& locale);
} // namespace sandtable

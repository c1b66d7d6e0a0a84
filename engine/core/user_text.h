#pragma once

#include <string>
#include <string_view>

/// Names and prose from users' files, made fit to show.
namespace sandtable {

/// A control character or line break becomes a space, and a mark that could turn the text round it is dropped.
std::string asOneLine(std::string_view text);
/// Every kind of line break becomes '\n', and any other control character a space.
std::string asProse(std::string_view text);

/// Whether it has right-to-left writing that is not yet `isolated`.
bool hasLooseRightToLeft(std::string_view text);
/// For a name in a sentence. One with right-to-left writing is put between Unicode's isolating marks, so that it cannot
/// reorder the words and numbers round it.
std::string isolated(std::string_view name);
/// For a program, which wants the names just as they are.
std::string withoutIsolates(std::string_view text);

} // namespace sandtable

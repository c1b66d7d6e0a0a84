#pragma once

#include "campaign/progress.h"
#include "paper/documents.h"

namespace sandtable {

/// The story of a campaign so far, with that of each battle that has been fought: a web page, or with a page size a
/// PDF. Before the first battle it has the map, the armies and what lies ahead.
std::string warDiary(const campaign::Progress& progress, std::optional<QPageSize::PageSizeId> pdf,
                     TableStyle tableStyle);
BlogPost diaryPost(const campaign::Progress& progress, TableStyle tableStyle);

} // namespace sandtable

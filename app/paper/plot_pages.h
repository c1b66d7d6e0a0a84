#pragma once

#include "paper/pdf_paper.h"

namespace sandtable {

/// The events that both sides know of, the chance deck and their rules. Nothing, for a scenario that has none of these.
void writePlot(Paper& paper, const Scenario& scenario);
/// A page to fold and hand to that side's player alone, if it has any secrets.
void writeSecretOrders(PdfPaper& paper, const Scenario& scenario, Side side);

} // namespace sandtable

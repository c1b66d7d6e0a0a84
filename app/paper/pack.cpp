#include "paper/documents.h"

#include "core/words.h"
#include "game/lettered_grid.h"
#include "model/secrets.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/sprites.h"
#include "paint/style.h"
#include "paint/tray_painter.h"
#include "paper/briefing.h"
#include "paper/pdf_paper.h"
#include "paper/plot_pages.h"
#include "paper/rules_page.h"
#include "paper/table_pictures.h"
#include "rules/deployment.h"

#include <QCoreApplication>

#include <numeric>

namespace sandtable {
namespace {

using Tone = Paper::Tone;

class Pack {
    Q_DECLARE_TR_FUNCTIONS(Pack)

public:
    /// `rules` have the table as both sides know it, and `whole` has any hidden mines too.
    Pack(PdfPaper& paper, const Rules& rules, const Scenario& whole, std::optional<Side> viewer)
        : m_paper(paper), m_rules(rules), m_scenario(rules.scenario()), m_whole(whole), m_viewer(viewer),
          m_state(stateAsDrawn(m_scenario)), m_pictures(rules, false) {
        keepSecrets(m_state, m_scenario, std::nullopt);
        for (UnitId id = 0; id < std::ssize(m_state.units); ++id) {
            if (hides(id)) {
                m_state.units[id].place = Place::Absent;
                m_state.units[id].deeds = {};
            }
        }
    }

    std::string write() {
        m_paper.title(toQt(m_scenario.title), subtitleOf(m_scenario));
        m_paper.picture({m_pictures.size(), [this] { return m_pictures.position(m_state); }});
        writeBriefing(m_paper, m_scenario);
        writeGround();
        writeRosters();
        writePlot(m_paper, m_whole);
        writeRules();
        writeTrays(std::nullopt);
        for (const Side side : bothSides) {
            if (m_viewer != enemyOf(side)) {
                writeSecretOrders(m_paper, m_whole, side);
                writeTrays(side);
                writeDrawnPlans(side);
            }
        }
        return m_paper.finish();
    }

private:
    static std::string tableText(const QString& text) { return text.toStdString(); }
    bool onHexes() const { return m_scenario.rules.lengths().shape == CellShape::Hex; }
    bool hides(UnitId id) const {
        return m_scenario.rules.isOn("fog") && m_viewer == enemyOf(m_scenario.units[id].side);
    }

    /// For a solo game at a real table, where a die stands in for the computer's choice.
    void writeDrawnPlans(Side side) {
        const PlanArrows drawn = arrowsAsDrawn(m_scenario);
        std::vector<std::pair<std::string, PlanArrows>> plans;
        for (std::size_t i = 0; i < drawn.size(); ++i) {
            if (const Arrow& arrow = m_scenario.arrows[i]; arrow.side == side) {
                const auto plan = std::ranges::find(plans, arrow.plan, [](const auto& each) { return each.first; });
                (plan == plans.end() ? plans.emplace_back(arrow.plan, PlanArrows()) : *plan).second.push_back(drawn[i]);
            }
        }
        if (plans.empty()) {
            return;
        }
        m_paper.newPage();
        m_paper.heading(tr("Solo play: plans for %1").arg(briefName(m_scenario.sides[side].name)));
        m_paper.paragraph(tr("Set up your own side first, and then pick one of these by chance. Each unit follows the "
                             "arrow whose tail is nearest to it."),
                          Tone::Quiet);
        for (std::size_t i = 0; i < plans.size(); ++i) {
            const QString caption = QStringLiteral("%1. %2").arg(QString::number(i + 1), briefName(plans[i].first));
            m_paper.picture({m_pictures.size(),
                             [this, arrows = plans[i].second] { return m_pictures.withArrows(m_state, arrows); },
                             caption, caption, true});
        }
    }

    void writeGround() {
        m_paper.newPage();
        m_paper.heading(tr("Laying out the table"));
        m_paper.picture({m_pictures.size(), [this] { return m_pictures.plan(m_state); }});
        m_paper.paragraph((onHexes() ? tr("North is up, and each hex is %1 across the flats.")
                                     : tr("North is up, and each lettered square is %1 across."))
                                  .arg(toQt(inches(LetteredGrid(m_scenario).square()))) +
                              tr(" A place is given from the west edge, then from the north edge. An area’s size is "
                                 "from west to east, then from north to south; a line’s is its length and its width."),
                          Tone::Quiet);
        if (!m_scenario.terrain.empty()) {
            m_paper.table(withSquares(featureRows(m_scenario), squaresOfFeatures(m_scenario)),
                          {1, 5.2, 3, onHexes() ? 7.4 : 9.6, onHexes() ? 4.4 : 2.2});
        }
        if (const Rows marks = markRows(m_scenario); marks.size() > 1) {
            m_paper.table(withSquares(marks, squaresOfMarks(m_scenario)), {7, 11.5, 2.5});
        }
    }

    Rows withSquares(Rows rows, const std::vector<std::string>& squares) const {
        rows.front().push_back(tableText(onHexes() ? tr("Hexes") : tr("Squares")));
        for (std::size_t i = 0; i < squares.size(); ++i) {
            rows.at(i + 1).push_back(squares[i]);
        }
        return rows;
    }

    bool isConcealed(UnitId id) const { return hides(id) && m_scenario.sides[m_scenario.units[id].side].concealed; }

    void writeRosters() {
        m_paper.heading(tr("Rosters"));
        for (const Side side : bothSides) {
            Rows rows{{tableText(tr("Unit")), tableText(tr("Type")), tableText(tr("Starts")),
                       tableText(onHexes() ? tr("Hex") : tr("Square")),
                       tableText(tr("Cross off a circle for each hit"))}};
            for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
                if (const Unit& unit = m_scenario.units[id]; unit.side == side && !unit.secretOf && !isConcealed(id)) {
                    const std::string start =
                        hides(id) ? tableText(tr("Hidden by the fog of war")) : startOf(m_scenario, id);
                    rows.push_back({unit.name, m_scenario.typeOf(id).name, start,
                                    hides(id) ? "" : squareOfUnit(m_scenario, id), hitCircles(unit)});
                }
            }
            m_paper.subheading(nameInSentence(m_scenario.sides[side].name), style::colourOf(m_scenario, side));
            m_paper.table(rows, {3.5, 3.4, 6, 2.1, 7.7});
        }
    }

    void writeRules() {
        const workshop::RulesAsTheyStand rules = workshop::rulesAsTheyStand(m_scenario);
        // More would leave the page's lettering too small to read.
        const bool few = rules.house.changes.size() <= 4;
        m_paper.onOnePage([&] {
            writeRulesInBrief(m_paper, m_scenario, rules);
            if (few) {
                writeChanges(m_paper, rules);
            }
            writeCredits(m_paper, m_scenario);
        });
        if (!few) {
            writeChanges(m_paper, rules);
            m_paper.newPage();
        }
    }

    /// Those that are this side's secret or, with none, nobody's.
    void writeTrays(std::optional<Side> secretOf) {
        if (std::ranges::count(m_scenario.units, secretOf, &Unit::secretOf) == 0) {
            return;
        }
        constexpr double inch = PdfPaper::dotsInAnInch;
        constexpr double gap = inch / 8;
        m_paper.heading(tr("Trays to cut out"));
        m_paper.paragraph(tr("Print at actual size, not “fit to page”. This bar should be 4 inches (10.16 cm) long."),
                          Tone::Quiet);
        m_paper.graphics({{{4 * inch, 30}, paintScaleBar}}, 0);
        std::vector<UnitId> units(m_scenario.units.size());
        std::iota(units.begin(), units.end(), 0);
        const auto sizeOf = [&](UnitId id) {
            return QSizeF(m_scenario.typeOf(id).frontage, m_scenario.typeOf(id).depth) * inch;
        };
        std::erase_if(units, [&](UnitId id) {
            const Unit& unit = m_scenario.units[id];
            return unit.offTable || unit.staysOut || unit.secretOf != secretOf || isConcealed(id);
        });
        std::ranges::stable_sort(units, std::greater(),
                                 [&](UnitId id) { return std::pair(sizeOf(id).height(), sizeOf(id).width()); });
        QStringList tooLarge;
        std::vector<Graphic> trays;
        for (const UnitId id : units) {
            const QSizeF size = sizeOf(id);
            if (size.width() > m_paper.printable().width() || size.height() + gap > m_paper.printable().height()) {
                tooLarge << nameInSentence(m_scenario.units[id].name);
            } else {
                trays.push_back(
                    {size, [this, id](QPainter& painter, const QRectF& box) { paintCutOut(painter, box, id); }});
            }
        }
        m_paper.graphics(trays, gap);
        m_paper.paragraph(tooLarge.isEmpty() ? QString() : tr("Too large for this paper: %1.").arg(tooLarge.join(", ")),
                          Tone::Quiet);
    }

    static void paintScaleBar(QPainter& painter, const QRectF& box) {
        constexpr double inch = PdfPaper::dotsInAnInch;
        for (int i = 0; i * inch < box.width(); ++i) {
            painter.fillRect(QRectF(box.left() + i * inch, box.top(), inch, 10),
                             i % 2 == 0 ? style::ink : QColor(Qt::gray));
        }
    }

    void paintCutOut(QPainter& painter, const QRectF& box, UnitId id) const {
        Look look = m_rules.look(m_state, id);
        look.loose = false;
        look.marker = 0;
        const double strip = std::min(26.0, box.height() / 4);
        const QRectF label(box.left(), box.bottom() - strip, box.width(), strip);
        paintPlainTray(painter, box.adjusted(0, 0, 0, -strip), miniatureOf(m_rules.situation(m_state), id, look));
        painter.setFont(style::font(16, QFont::DemiBold));
        painter.setPen(style::ink);
        painter.drawText(label, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(toQt(m_scenario.units[id].name), Qt::ElideMiddle,
                                                          static_cast<int>(box.width()) - 6));
        painter.setPen(QPen(style::ink, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    }

    PdfPaper& m_paper;
    const Rules& m_rules;
    const Scenario& m_scenario;
    const Scenario& m_whole;
    std::optional<Side> m_viewer;
    State m_state;
    TablePictures m_pictures;
};

} // namespace

std::string scenarioPack(const Rules& rules, QPageSize::PageSizeId size, std::optional<Side> viewer) {
    PdfPaper paper(size, 0.56);
    Scenario known = rules.scenario();
    const auto hidden = std::erase_if(
        known.terrain, [&](const Feature& piece) { return !isOnTheMap(rules.scenario(), piece.side, std::nullopt); });
    const std::shared_ptr<const Rules> unmined = hidden > 0 ? makeRules(std::move(known)) : nullptr;
    return Pack(paper, unmined ? *unmined : rules, rules.scenario(), viewer).write();
}

} // namespace sandtable

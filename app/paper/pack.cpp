#include "paper/documents.h"

#include "core/words.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_painter.h"
#include "paper/briefing.h"
#include "paper/maps.h"
#include "paper/pages.h"
#include "rules/deployment.h"

#include <QCoreApplication>

#include <numeric>

namespace sandtable {
namespace {

using Voice = Paper::Voice;

class Pack {
    Q_DECLARE_TR_FUNCTIONS(Pack)

public:
    Pack(Pages& pages, const Rules& rules)
        : m_pages(pages), m_rules(rules), m_scenario(rules.scenario()), m_state(stateAsDrawn(m_scenario)),
          m_maps(rules) {}

    void write() {
        m_pages.title(toQt(m_scenario.title), subtitleOf(m_scenario));
        m_pages.picture(m_maps.position(m_state), {});
        writeBriefing(m_pages, m_scenario);
        writeGround();
        writeRosters();
        m_pages.onOnePage([this] { writeSummary(); });
        writeTrays();
    }

private:
    static std::string words(const QString& text) { return text.toStdString(); }

    void writeGround() {
        m_pages.newPage();
        m_pages.heading(tr("Laying out the table"));
        m_pages.picture(m_maps.plan(m_state), {});
        m_pages.paragraph(
            tr("North is up. A place is given from the west edge, then from the north edge. An area’s size is from "
               "west to east, then from north to south; a line’s is its length and its width."),
            Voice::Quiet);
        if (!m_scenario.terrain.empty()) {
            m_pages.table(featureRows(m_scenario), {1, 6, 4, 10});
        }
        if (const Rows marks = markRows(m_scenario); marks.size() > 1) {
            m_pages.table(marks, {7, 14});
        }
    }

    void writeRosters() {
        m_pages.heading(tr("Rosters"));
        for (const Side side : bothSides) {
            Rows rows{{words(tr("Unit")), words(tr("Type")), words(tr("Starts")),
                       words(tr("Cross off a circle for each hit"))}};
            for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
                if (const Unit& unit = m_scenario.units[id]; unit.side == side) {
                    const QString ring = QStringLiteral("◯ ");
                    const QString boxes =
                        QStringLiteral("⊗ ").repeated(unit.fullStrength - unit.strength) + ring.repeated(unit.strength);
                    rows.push_back({unit.name, m_scenario.typeOf(id).name, startOf(m_scenario, id), words(boxes)});
                }
            }
            m_pages.label(toQt(m_scenario.sides[side].name), style::colourOf(side));
            m_pages.table(rows, {3.5, 3.5, 7.5, 7.7});
        }
    }

    void writeSummary() {
        m_pages.heading(tr("The rules in brief: %1").arg(toQt(m_scenario.rules.name)));
        Rows steps{{words(tr("Clause")), words(tr("With this scenario’s figures and options"))}};
        for (const auto& [name, text] : procedureOf(m_scenario.rules)) {
            steps.push_back({name, text});
        }
        m_pages.table(steps, {1, 4});
        m_pages.table(unitTypeRows(m_scenario), {4, 3, 2.5, 7});
        m_pages.table(weaponRows(m_scenario), {4, 3, 2.5, 7});
        m_pages.table(terrainTypeRows(m_scenario), {4, 3, 4.5, 5});
        writeCredits(m_pages, m_scenario);
    }

    void writeTrays() {
        constexpr double inch = Pages::dotsInAnInch;
        constexpr double gap = inch / 8;
        m_pages.newPage();
        m_pages.heading(tr("Trays to cut out"));
        m_pages.paragraph(tr("Print at actual size, not “fit to page”. This bar should be 4 inches (10.16 cm) long."),
                          Voice::Quiet);
        QPainter& painter = m_pages.painter();
        const QRectF bar = m_pages.take(30);
        for (int i = 0; i < 4; ++i) {
            painter.fillRect(QRectF(bar.left() + i * inch, bar.top(), inch, 10),
                             i % 2 == 0 ? style::ink : QColor(Qt::gray));
        }
        std::vector<UnitId> units(m_scenario.units.size());
        std::iota(units.begin(), units.end(), 0);
        const auto sizeOf = [&](UnitId id) {
            return QSizeF(m_scenario.typeOf(id).frontage, m_scenario.typeOf(id).depth) * inch;
        };
        std::erase_if(units, [&](UnitId id) { return m_scenario.units[id].offTable; });
        std::ranges::stable_sort(units, std::greater(),
                                 [&](UnitId id) { return std::pair(sizeOf(id).height(), sizeOf(id).width()); });
        QStringList tooLarge;
        QRectF left;
        for (const UnitId id : units) {
            const QSizeF size = sizeOf(id);
            if (size.width() > m_pages.width() || size.height() + gap > m_pages.height()) {
                tooLarge << toQt(m_scenario.units[id].name);
                continue;
            }
            left = left.width() >= size.width() ? left : m_pages.take(size.height() + gap);
            paintCutOut(painter, {left.topLeft(), size}, id);
            left.setLeft(left.left() + size.width() + gap);
        }
        m_pages.paragraph(tooLarge.isEmpty() ? QString() : tr("Too large for this paper: %1.").arg(tooLarge.join(", ")),
                          Voice::Quiet);
    }

    void paintCutOut(QPainter& painter, const QRectF& box, UnitId id) const {
        Look look = m_rules.look(m_state, id);
        look.loose = false;
        look.marker = 0;
        const double strip = std::min(26.0, box.height() / 4);
        const QRectF label(box.left(), box.bottom() - strip, box.width(), strip);
        paintTray(painter, box.adjusted(0, 0, 0, -strip), look, m_scenario.units[id].side, 0);
        painter.setFont(style::font(16, QFont::DemiBold));
        painter.setPen(style::ink);
        painter.drawText(label, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(toQt(m_scenario.units[id].name).simplified(), Qt::ElideRight,
                                                          static_cast<int>(box.width()) - 6));
        painter.setPen(QPen(style::ink, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    }

    Pages& m_pages;
    const Rules& m_rules;
    const Scenario& m_scenario;
    State m_state;
    Maps m_maps;
};

} // namespace

std::string scenarioPack(const Rules& rules, QPageSize::PageSizeId size) {
    Pages pages(size, 0.56);
    Pack(pages, rules).write();
    return pages.finish();
}

} // namespace sandtable

#include "paper/animation.h"

#include "game/narrative.h"
#include "game/plot_words.h"
#include "paint/gif_file.h"
#include "paint/go_painter.h"
#include "paint/name_text.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/terrain_painter.h"
#include "rules/victory.h"
#include "story/clips.h"

#include <QCoreApplication>

namespace sandtable {

namespace {
constexpr int gifSide = 800;
constexpr int captionHeight = 34;
constexpr int mostClips = 36;
/// Painting the ground is most of the work.
constexpr int mostGrounds = 16;
constexpr int stepsInAMove = 5;
/// Trays jump, and do not slide, whenever the file is on course to be larger than this.
constexpr std::size_t gifAllowance = 4'000'000;

class Animator {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit Animator(BattlePictures& pictures)
        : m_record(pictures.record()), m_rules(m_record.rules()), m_scenario(m_record.scenario()),
          m_modelled(pictures.style().modelled), m_grounds(pictures.turnGrounds()) {
        const GroundSheet& sheet = m_grounds.sheet();
        m_table = sheet.dots().size().scaled(gifSide, gifSide * 3 / 4, Qt::KeepAspectRatio).expandedTo({1, 1});
        m_size = {std::max(m_table.width(), gifSide / 2), m_table.height() + captionHeight};
        const double scale = m_table.width() * sheet.dotsInAPixel / sheet.dots().width();
        m_view =
            sheet.view() * QTransform::fromScale(scale, scale) * QTransform::fromTranslate(margin(), captionHeight);
        m_fixed = placeLabels(m_record.start(), m_view.m11(), {});
    }

    std::string gif() {
        const std::vector<story::Clip> clips =
            story::clipsOf(m_record, m_scenario.units.size() > 100 ? mostClips / 3 : mostClips);
        State state = m_record.start().state();
        showGround(m_record.firstTurn() - 1);
        const QImage opening = still(state, {}, m_record.fromTheStart() ? tr("Before the battle") : QString(), 0);
        GifFile file(m_size, inEveryLight(opening), exactColours());
        file.add(opening, 1500);
        const int turnsInAGround = 1 + (m_record.lastTurn() - m_record.firstTurn()) / mostGrounds;
        for (std::size_t i = 0; i < clips.size(); ++i) {
            const story::Clip& clip = clips[i];
            const double progress = static_cast<double>(i + 1) / static_cast<double>(clips.size());
            GoMarks marks = story::marksOf(m_record, clip);
            State next = m_record.stateAfter(clip.lastTurn, clip.end);
            const bool roomToSlide = static_cast<double>(file.bytes()) < gifAllowance * (0.2 + 0.8 * progress);
            for (int step = 1; step < stepsInAMove && roomToSlide && !marks.tracks.empty(); ++step) {
                file.add(still(partWay(state, next, marks, 1.0 * step / stepsInAMove), {}, captionOf(clip), progress),
                         90);
            }
            state = std::move(next);
            const bool turnOver = clip.end == m_record.eventsOf(clip.lastTurn).size();
            if (turnOver && (clip.lastTurn >= m_groundTurn + turnsInAGround || i + 1 == clips.size())) {
                showGround(clip.lastTurn);
            }
            marks.tracks.clear();
            const bool fighting = !marks.fire.empty() || !marks.clashes.empty();
            file.add(still(state, std::move(marks), captionOf(clip), progress), fighting ? 1100 : 350);
        }
        if (const std::optional<Result>& result = state.result) {
            file.add(still(state, {}, withBriefNames(m_scenario, narrate(m_scenario, endingEvent(*result)).text), 1),
                     3500);
        }
        return file.finish();
    }

private:
    int margin() const { return (m_size.width() - m_table.width()) / 2; }

    QString captionOf(const story::Clip& clip) const {
        if (clip.firstTurn < clip.lastTurn) {
            return tr("Turns %1 to %2").arg(clip.firstTurn).arg(clip.lastTurn);
        }
        return clip.side ? tr("Turn %1 · %2")
                               .arg(QString::number(clip.firstTurn), briefName(m_scenario.sides[*clip.side].name))
                         : tr("Turn %1").arg(clip.firstTurn);
    }

    void showGround(int turn) {
        m_groundTurn = turn;
        m_ground = m_grounds.after(turn).scaled(m_table, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_ground.setDevicePixelRatio(1);
    }

    /// The opening frame, and below it the same in each other light that a turn ends in, for the file's palette.
    QImage inEveryLight(const QImage& opening) const {
        constexpr std::size_t mostLights = 3;
        State state = m_record.start().state();
        std::vector lights{state.spotting};
        for (int turn = m_record.firstTurn(); turn <= m_record.lastTurn() && lights.size() < mostLights; ++turn) {
            if (const auto light = m_record.after(turn).state().spotting; std::ranges::count(lights, light) == 0) {
                lights.push_back(light);
            }
        }
        QImage sample = opening.copy(0, 0, m_size.width(), m_size.height() * static_cast<int>(lights.size()));
        QPainter painter(&sample);
        for (int i = 1; i < std::ssize(lights); ++i) {
            state.spotting = lights[i];
            painter.drawImage(0, i * m_size.height(), still(state, {}, {}, 0));
        }
        return sample;
    }

    QList<QColor> exactColours() const {
        QList<QColor> colours{Qt::white,    style::ink,         style::cream,       style::accent,
                              {16, 18, 20}, {0xff, 0xd8, 0x3a}, {0xff, 0x8a, 0x1e}, {0xe0, 0x88, 0x28}};
        for (const Side side : bothSides) {
            for (const int darkness : {75, 100, 140, 200, 260}) {
                colours << style::colourOf(m_scenario, side).darker(darkness);
            }
        }
        // The rim, which would lose its browns to a table that is seen in several lights.
        colours << QColor(0x36, 0x25, 0x17) << QColor(0x48, 0x31, 0x1e) << QColor(0x5a, 0x3e, 0x27);
        for (int grey = 56; grey < 256; grey += 32) {
            colours << QColor(grey, grey, grey);
        }
        return colours;
    }

    /// Those that move are so far along their tracks, and face as they will at the end.
    State partWay(const State& from, const State& to, const GoMarks& marks, double share) const {
        std::map<UnitId, Path> ways;
        for (const GoMarks::Track& track : marks.tracks) {
            std::ranges::copy(track.path, std::back_inserter(ways[track.unit]));
        }
        State state = from;
        for (const auto& [id, way] : ways) {
            UnitState& unit = state.units[id];
            unit.place = Place::Table;
            unit.at = pointAlong(way, share * length(way));
            unit.facing = to.units[id].facing;
        }
        return state;
    }

    QImage still(const State& state, GoMarks marks, const QString& caption, double progress) const {
        const Situation now = m_rules.situation(state);
        LabelWishes wishes;
        std::erase_if(marks.fortunes, [](const GoMarks::Fortune& each) { return !each.end && each.lost == 0; });
        wishes.tell(now, std::move(marks));
        QImage frame(m_size, QImage::Format_RGB32);
        frame.fill(style::ink);
        QPainter painter(&frame);
        painter.drawImage(margin(), captionHeight, m_ground);
        paintScenarioMarks(painter, now, m_view);
        paintLabels(painter, m_view, m_scenario, fixedLabels(now));
        paintGoMarks(painter, now, m_view, wishes.goMarks);
        paintTrays(painter, m_rules, state, m_view, m_modelled);
        paintGoFire(painter, now, m_view, wishes.goMarks);
        if (!wishes.tags.empty()) {
            TableLabels tags = placeLabels(now, m_view.m11(), wishes);
            std::erase_if(tags, [](const TableLabel& label) { return label.kind != TableLabel::Kind::Tag; });
            paintLabels(painter, m_view, m_scenario, tags);
        }
        paintCaption(painter, now, caption, progress);
        return frame;
    }

    /// The scenario's own stay where they were first put, and trays pass over them, or they would dance about.
    TableLabels fixedLabels(const Situation& now) const {
        TableLabels labels = m_fixed;
        std::erase_if(labels, [&](const TableLabel& label) { return isOutdated(label, now); });
        for (TableLabel& label : labels) {
            label.side = label.objective >= 0 ? now.state().holders[label.objective] : label.side;
        }
        return labels;
    }

    void paintCaption(QPainter& painter, const Situation& now, const QString& caption, double progress) const {
        const QRectF bar(0, 0, m_size.width(), captionHeight);
        painter.fillRect(bar, style::ink);
        painter.fillRect(QRectF(0, captionHeight - 3, bar.width() * progress, 3), style::accent);
        QRectF room = bar.adjusted(12, 0, -12, -3);
        painter.setFont(style::font(14, QFont::DemiBold));
        for (const Side side : {Side::Blue, Side::Red}) {
            const QString name = painter.fontMetrics().elidedText(briefName(m_scenario.sides[side].name),
                                                                  Qt::ElideRight, m_size.width() / 6);
            QRectF used;
            painter.setPen(style::legibleOnPanel(style::colourOf(m_scenario, side)));
            painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                             pointsCanDecide(m_scenario, std::nullopt)
                                 ? QStringLiteral("%1 %2").arg(name, QString::number(score(now)[side]))
                                 : name,
                             &used);
            room.setRight(used.left() - 16);
        }
        painter.setFont(style::font(17, QFont::Bold));
        painter.setPen(Qt::white);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(caption, Qt::ElideRight, static_cast<int>(room.width())));
    }

    const story::Record& m_record;
    const Rules& m_rules;
    const Scenario& m_scenario;
    bool m_modelled;
    TurnGrounds& m_grounds;
    QSize m_table;
    QSize m_size;
    QTransform m_view;
    QImage m_ground;
    int m_groundTurn = 0;
    TableLabels m_fixed;
};
} // namespace

std::string animationOf(BattlePictures& pictures) { return Animator(pictures).gif(); }

} // namespace sandtable

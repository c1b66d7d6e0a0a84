#include "play/fog_layer.h"

#include "paint/fog_shade.h"

namespace sandtable {

namespace {
/// Pieces that are clear are left out, and those that are as they were stay the same image, so that neither is drawn.
TableImages piecesOfShade(const QImage& shade, const Table& table, const TableImages& before) {
    constexpr int side = 200;
    const Point size = table.bounds().max;
    const QTransform toInches = QTransform::fromScale(size.x / shade.width(), size.y / shade.height());
    TableImages pieces;
    for (int y = 0; y < shade.height(); y += side) {
        for (int x = 0; x < shade.width(); x += side) {
            const QRect dots = QRect(x, y, side, side) & shade.rect();
            const TableImage piece{shade.copy(dots), toInches.mapRect(QRectF(dots))};
            const std::span bytes(piece.image.constBits(), piece.image.sizeInBytes());
            if (std::ranges::any_of(bytes, std::identity())) {
                const auto had = std::ranges::find(before, piece.inches, &TableImage::inches);
                pieces.push_back(had != before.end() && had->image == piece.image ? *had : piece);
            }
        }
    }
    return pieces;
}
} // namespace

void FogLayer::componentComplete() {
    ImageLayer::componentComplete();
    connect(m_session, &Session::began, this, &FogLayer::forget);
    connect(m_session, &Session::viewNarrowed, this, &FogLayer::forget);
    connect(m_session, &Session::changed, this, &FogLayer::followView);
    followView();
}

void FogLayer::forget() {
    m_commission.cancel();
    m_ground = {};
    if (!std::exchange(m_pieces, {}).empty()) {
        update();
    }
}

void FogLayer::followView() {
    const View& view = m_session->view();
    if (!view.side()) {
        forget();
        return;
    }
    // The work in hand is let finish, or a long look would never outlast the enemy's moves.
    if (m_commission.pending() || m_ground.suits(view.rules(), view.state(), *view.side())) {
        return;
    }
    m_commission.place(
        studio::Urgency::Detail,
        [view, had = m_ground, before = m_pieces](const StillWanted& wanted) {
            SeenGround ground = had;
            ground.follow(view.rules(), view.state(), *view.side(), wanted);
            const Table& table = view.rules().table();
            return std::pair(ground, wanted() ? piecesOfShade(fogShade(ground, table, 1400), table, before) : before);
        },
        [this](const std::pair<SeenGround, TableImages>& made) {
            std::tie(m_ground, m_pieces) = made;
            update();
            followView();
        });
}

} // namespace sandtable

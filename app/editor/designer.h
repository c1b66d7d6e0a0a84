#pragma once

#include "design/pieces.h"
#include "design/type_samples.h"
#include "editor/recovery_copy.h"
#include "play/camera.h"
#include "storage/file_row.h"
#include "storage/saveable.h"

#include <QImage>

namespace sandtable {

/// The scenario that is being drawn, and what is selected in it. Edits are in designer.cpp, and files in
/// designer_files.cpp.
class Designer : public sandtable::Saveable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)

public:
    /// Changes the scenario. If it gives pieces, they become the selection.
    using Change = std::function<std::optional<design::Pieces>(Json&, design::Remarks&)>;

    Designer();

    bool active() const { return m_active; }
    bool modified() const { return m_active && m_draft.modified(); }
    const design::Draft& draft() const { return m_draft; }
    const design::TypeSamples& typeSamples() const { return m_typeSamples; }
    const design::Pieces& selection() const { return m_selection; }
    /// The picture to trace; null if there is none.
    const QImage& picture() const { return m_picture; }
    Camera* camera() { return &m_camera; }

    /// `file` is where it is saved, if anywhere.
    void begin(design::Draft draft, const KnownFile& file = {});
    /// Puts another scenario in the drawing's place as one undo step, or begins with it.
    void replaceWith(const Json& made);
    /// One undo step. The user is told of any repair or refusal. `run` is as for `Draft::edit`.
    bool edit(const Change& change, const std::string& run = "");
    void select(design::Pieces pieces);
    /// Selects it, and brings it into view.
    void goTo(design::Piece piece);
    void move(const design::Motion& motion);
    /// Tells the user that a file was no use, and that nothing has changed.
    void rejectFile(const QString& file, const Problems& problems);

    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void copy();
    Q_INVOKABLE void cut();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate();
    /// Tells the user if the draft has problems that stop play.
    Q_INVOKABLE bool checkPlayable();
    Q_INVOKABLE void restack(bool toTop);
    Q_INVOKABLE void cutHoles();
    /// By inches, or on a grid by cells.
    Q_INVOKABLE void nudge(double east, double south);
    Q_INVOKABLE void rotate(double degrees);

    Q_INVOKABLE void create(const QString& rules);
    Q_INVOKABLE bool open(const QUrl& file);
    Q_INVOKABLE void layPicture(const QUrl& file);
    /// Whatever has not been saved is lost, so the user must have been asked.
    Q_INVOKABLE void close();
    /// The drawings that a crash left unsaved.
    Q_INVOKABLE static QList<sandtable::FileRow> recovered();

signals:
    void activeChanged();
    /// The draft or the selection has changed.
    void changed();
    void typesChanged();
    void wentToPiece();

private:
    Read<void> write(const std::filesystem::path& path) override;
    void read(const QUrl& file) override;
    /// Tells the user if it cannot be read, or has what a save would lose.
    std::optional<design::Draft> draftIn(const QString& path);
    void followDraft();
    void putOnClipboard(const Json& copy);
    void paste(const Json& copy, int steps, bool fromHere);

    design::Draft m_draft;
    design::TypeSamples m_typeSamples;
    design::Pieces m_selection;
    bool m_active = false;
    /// How many times the clipboard has been pasted, so that each copy lies clear of the last.
    int m_pastes = 0;
    /// What was last put on the clipboard from this draft.
    QString m_copied;
    std::shared_ptr<const std::string> m_pictureSource;
    QImage m_picture;
    Camera m_camera;
    RecoveryCopy m_recovery{m_draft, file()};
};

} // namespace sandtable

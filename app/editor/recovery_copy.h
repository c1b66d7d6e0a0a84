#pragma once

#include "design/draft.h"
#include "storage/known_file.h"

#include <QFileInfoList>
#include <QLockFile>
#include <QTimer>

namespace sandtable {

/// Keeps a copy of a draft for as long as it has unsaved changes. The copy is locked while its window lives, so that
/// another window does not take it for the remains of a crash.
class RecoveryCopy : public QObject {
    Q_OBJECT

public:
    /// `home` is where the draft is saved, if anywhere, which is noted beside the copy. Each kind of draft has a
    /// `folder` of its own.
    RecoveryCopy(const design::Draft& draft, const KnownFile& home, QString folder = "recovery");
    ~RecoveryCopy() override;

    /// Copies whose windows have gone.
    static QFileInfoList orphans(const QString& folder = "recovery");
    /// If the file is an orphan, it becomes this window's copy, and this gives the home that its draft had.
    std::optional<KnownFile> adopt(const QString& file);
    /// Writes the copy soon, or removes it if the draft has been saved.
    void keepUp();

signals:
    void failed(const QString& why);

private:
    void write();
    void discard();
    void claim(const QString& file);

    const design::Draft& m_draft;
    const KnownFile& m_home;
    QString m_folder;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_soon;
    bool m_failed = false;
};

} // namespace sandtable

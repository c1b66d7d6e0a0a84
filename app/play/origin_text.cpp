#include "play/origin_text.h"

#include <QCoreApplication>

namespace sandtable {

QString originText(const std::string& origin) {
    if (origin == "A") {
        return QCoreApplication::translate("Origins", "From the rules’ author");
    }
    if (origin == "B") {
        return QCoreApplication::translate("Origins", "From Morschauser’s book, as others report it");
    }
    if (origin == "F") {
        return QCoreApplication::translate("Origins", "Set by the rule file");
    }
    return origin == "S" ? QCoreApplication::translate("Origins", "Set by this scenario")
                         : QCoreApplication::translate("Origins", "A Sandtable house ruling");
}

} // namespace sandtable

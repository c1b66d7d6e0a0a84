#pragma once

#include "ai/match.h"
#include "cli/rule_changes.h"

#include <string>

/// The commands of `sandtable`. Each returns the program's exit status.
namespace sandtable::cli {

inline constexpr int done = 0;
inline constexpr int badInput = 1;
inline constexpr int wrongUsage = 2;

/// Prints one line for the first problem, and gives `badInput`.
int complain(const std::string& file, const Problems& problems);
void warn(const std::string& file, const Problems& warnings);
/// Opens a scenario or saved game, or complains. Warnings go to standard error.
std::optional<OpenedGame> openOrComplain(const std::string& file);
/// Asked before the work is done. Complains if `output` cannot be written, or is the file `input`, which is a `kind`.
bool mayWrite(const std::string& output, const std::string& input = "", std::string_view kind = "");
/// Command-line arguments are UTF-8.
std::filesystem::path pathFrom(const std::string& file);

int check(const std::vector<std::string>& files);

struct PlayOptions {
    std::string file;
    std::optional<std::uint64_t> seed;
    /// Empty leaves a saved game's dice as they were.
    std::string dice;
    /// Empty for a side that is played from standard input.
    Seats players;
    Temperaments temperaments;
    std::string save;
    RuleChanges changes;
};

int play(const PlayOptions& options);
struct SimulateOptions {
    std::string file;
    std::optional<std::uint64_t> seed;
    Seats players;
    Temperaments temperaments;
    int games = 0;
    int threads = 0;
    bool json = false;
    RuleChanges changes;
};
int simulate(const SimulateOptions& options);
int compare(const SimulateOptions& options);

struct ExportOptions {
    std::string file;
    std::string output;
    /// Under fog, whose knowledge is shown: a side's id, "all", or empty for the side in view.
    std::string as;
    /// Of a picture.
    int longerSide = 1600;
    /// Of a PDF.
    std::string paper = "a4";
    /// Of the table in a picture or a report: "model" or "plain".
    std::string style = "model";
    bool noMarks = false;
    /// The folder for a report as a blog post, in place of `output`.
    std::string blog;
    /// For a pack.
    RuleChanges changes;
};
int render(const ExportOptions& options);
int print(const ExportOptions& options);
int report(const ExportOptions& options);

/// `file` may be empty. If it is bad, the window opens only if it `stays`, to say why.
int openWindow(const std::string& file, bool stays, char* program);

int run(int argc, char** argv);

} // namespace sandtable::cli

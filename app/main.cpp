#include "cli/commands.h"

#include <iostream>

int main(int argc, char** argv) {
    try {
        return sandtable::cli::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "sandtable: " << error.what() << '\n';
        return sandtable::cli::badInput;
    }
}

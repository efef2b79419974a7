#pragma once

#include <filesystem>

#include "konane/board.hpp"
#include "konane/limits.hpp"

// This is what the program does with its process: the standard streams, the terminal and signals.
namespace konane {

/// Writes `err` to standard error, and then `out` to standard output. Throws if the latter fails.
void print(std::string_view out, std::string_view err = "");

void printNote(const std::string& note);

/// Gives Unicode stones on a terminal, and plain rows in a pipe.
std::string boardForStdout(const Board& board);

/// Shows a line about work that has lasted over a second, on a terminal only. Threads may share it.
std::function<void(const std::string&)> statusDisplay();
/// Shows the steps and the memory in that way.
std::function<void(const Progress&)> progressDisplay();

/// Makes Ctrl-C, and the other signals that end a process, do so at once or as soon as no file is half
/// written.
void handleInterrupts();
void writeOutputFile(const std::filesystem::path& path, std::string_view bytes);

/// Holds a fatal signal back until the file has been written.
void writeUninterrupted(const std::function<void()>& write);

}  // namespace konane

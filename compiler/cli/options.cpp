#include "compiler/cli/options.hpp"

#include <fmt/format.h>

#include "base/platform/platform.hpp"
#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/spec/spec_keys.hpp"

namespace konane {
namespace {

// Each thread reserves address space for a deep stack, which this many cannot exhaust.
constexpr int kMostThreads = 256;

/// Reads a positive number with one of the units, each of which comes with its size.
double readQuantity(const std::string& text, const std::map<std::string, double>& units, const char* wanted) {
  constexpr double kLargest = 1e18;  // This still fits a 64-bit integer.
  const std::size_t unitStart = text.find_last_of("0123456789.") + 1;
  const auto number = toNumber(text.substr(0, unitStart));
  const auto unit = units.find(lowercase(std::string(trim(text.substr(unitStart)))));
  if (!number || *number <= 0 || unit == units.end() || *number * unit->second > kLargest)
    refuseValue(text, wanted);
  return *number * unit->second;
}

double readSeconds(const std::string& text) {
  return readQuantity(text, {{"", 1}, {"s", 1}, {"ms", 0.001}, {"m", 60}, {"h", 3600}},
                      "a time such as 30, 500ms or 2m");
}

std::uint64_t readSize(const std::string& text) {
  constexpr double kMega = 1 << 20;
  constexpr double kGiga = 1 << 30;
  const std::map<std::string, double> units{{"", kMega},  {"m", kMega},  {"mb", kMega}, {"mib", kMega},
                                            {"g", kGiga}, {"gb", kGiga}, {"gib", kGiga}};
  // A size that rounded to 0 would mean the default.
  return 1 + static_cast<std::uint64_t>(readQuantity(text, units, "a size such as 500M or 2G"));
}

Flag listFlag(std::string names, std::string argument, std::string help, std::vector<SourceText>& target) {
  return {std::move(names), std::move(argument), std::move(help),
          [&target](const std::string& value) { target.push_back({value}); }, true};
}

void define(Definitions& definitions, const std::string& definition) {
  const std::size_t sign = definition.find('=');
  if (sign == std::string::npos) refuse(fmt::format("--define takes NAME=GAME, not '{}'", definition));
  const std::string name(trim(definition.substr(0, sign)));
  if (definitions.contains(name))
    printNote(fmt::format("--define {} is given twice, and the first has no effect", name));
  definitions[name] = {definition.substr(sign + 1), {"--define " + name, 1, 1, {}}};
}

}  // namespace

Flag switchFlag(std::string names, std::string help, bool& target) {
  return {std::move(names), "", std::move(help), [&target](const std::string& /*none*/) { target = true; }};
}

Flag textFlag(std::string names, std::string argument, std::string help, std::optional<SourceText>& target) {
  return {std::move(names), std::move(argument), std::move(help),
          [&target](const std::string& value) { target = {value}; }};
}

Flag countFlag(const std::string& name, std::string help, std::int64_t least, std::int64_t most,
               const std::function<void(std::int64_t)>& take) {
  return {
      name, "N", std::move(help), [=](const std::string& value) {
        const auto count = toInteger(value);
        if (!count || *count < least || *count > most)
          refuse(fmt::format("{} takes a whole number from {} to {}, not '{}'", name, least, most, value));
        take(*count);
      }};
}

void addBatchFlag(Command& command, Options& options) {
  command.add({"--batch", "FILE", "One item a line, and one line printed for each; - is stdin",
               [&options](const std::string& file) { options.batch = file; }});
}

void addDefineFlag(Command& command, Options& options) {
  command.add({"--define", "NAME=GAME", "Name a game",
               [&options](const std::string& value) { define(options.entry.definitions, value); }, true});
}

void addAtlasFlag(Command& command, Options& options) {
  command.add({"--atlas", "FILE", "An atlas in place of the built-in one",
               [&options](const std::string& file) { options.atlasFile = file; }},
              Group::Layout);
}

void addCellsFlag(Command& command, Options& options) {
  const std::vector<Setting>& settings = vocabulary().figureSettings;
  const Setting& cells = *std::ranges::find(settings, "cells", &Setting::name);
  command.add({"--cells", std::string(cells.argument),
               std::string(cells.help) + ", in answers, errors and pictures",
               [&options, &cells](const std::string& name) {
                 options.cellNames = static_cast<CellNames>(cells.read(name).number);
               }});
}

void addBoardChangeFlags(Command& command, Options& options) {
  addCellsFlag(command, options);
  SpecEntry& entry = options.entry;
  command.add(textFlag("--pad", "N", "Add N empty cells on each side, which can change the value", entry.pad),
              Group::Board);
  command.add(listFlag("--remove", "X,Y", "Then empty a cell", entry.removals), Group::Board);
  command.add(
      listFlag("--place", "x@X,Y", "Then add a stone, x or o, or other rows or a gadget", entry.placements),
      Group::Board);
  command.add(listFlag("--play", "MOVES", "Then make moves X,Y-X,Y or a1-c1, of either colour", entry.moves),
              Group::Board);
}

void addBoardFlags(Command& command, Options& options) {
  command.add(
      textFlag("-b,--board", "ROWS", "A board on one line, its rows joined by |", options.entry.board));
  command.add({.names = "--opening",
               .argument = "SIZE",
               .help = "The start of a game, as in 8x8 or '6x6 corner a1=black'",
               .take = [&options](const std::string& text) { options.entry.board = {"opening " + text}; },
               .excludes = "--board"});
  command.add(textFlag("--symbols", "PAIRS", "How cells are written, as in 'black=B white=W empty=O'",
                       options.entry.symbols),
              Group::Board);
  addBoardChangeFlags(command, options);
}

void addStrategyFlags(Command& command, Options& options) {
  Overrides& overrides = options.overrides;
  command.add(textFlag("--strategy", join(vocabulary().strategies, "|"),
                       "How to lay a game out: " + vocabulary().strategyHelp, overrides.strategy),
              Group::Layout);
  command.add(countFlag("--effort", "Rounds of further search for a smaller board, a few seconds each (0)", 0,
                        kEffort.most, [&overrides](std::int64_t rounds) { overrides.effort = rounds; }),
              Group::Layout);
  command.add(
      switchFlag("--edge-free", "The board must keep its value however it is padded", overrides.edgeFree),
      Group::Layout);
  command.add(
      switchFlag("--checkerboard", "The board must be legal in traditional Konane", overrides.checkerboard),
      Group::Layout);
  addAtlasFlag(command, options);
}

void addFigureFlags(Command& command, Options& options, const char* outputHelp) {
  command.add({"-o,--output", "FILE", outputHelp,
               [&options](const std::string& file) { options.outputs.push_back(file); }, true});
  for (const Setting& setting : vocabulary().figureSettings) {
    const std::string name(setting.name);
    if (name == "cells") continue;
    const bool isSwitch = setting.kind == Setting::Kind::Switch;
    const auto set = [&options, name](const std::string& value) {
      options.overrides.figure.push_back({name, {value}});
    };
    Flag flag{.names = "--" + name,
              .argument = std::string(setting.argument),
              .help = std::string(setting.help),
              .take = [=](const std::string& value) { set(isSwitch ? "true" : value); },
              .repeats = setting.kind == Setting::Kind::List};
    // A flag gives one item at a time, so `--arrows` may also be written `--arrow`.
    if (flag.repeats && name.ends_with('s')) flag.names += ",--" + name.substr(0, name.size() - 1);
    command.add(std::move(flag), Group::Figure);
    if (!isSwitch) continue;
    command.add({.names = "--no-" + name,
                 .help = "The opposite of --" + name,
                 .take = [set](const std::string& /*none*/) { set("false"); },
                 .excludes = "--" + name},
                Group::Hidden);
  }
}

void addTimeAndMemoryFlags(Command& command, Options& options) {
  Limits& limits = options.limits;
  command.add({.names = "--timeout",
               .argument = "SECONDS",
               .help = "Give up on an item after this long (never)",
               .take = [&limits](const std::string& time) { limits.timeoutSeconds = readSeconds(time); }},
              Group::Limits);
  command.add({.names = "--max-memory",
               .argument = "SIZE",
               .help = "In MB, or with a unit (half the machine's, at most 4G)",
               .take =
                   [&limits](const std::string& size) {
                     limits.maxMemoryBytes = readSize(size);
                     if (!platform::memoryInUse())
                       printNote(
                           "this system does not say how much memory is in use, so --max-memory limits only "
                           "single large tables");
                   }},
              Group::Limits);
}

void addLimitFlags(Command& command, Options& options) {
  addTimeAndMemoryFlags(command, options);
  Limits& limits = options.limits;
  const auto addLimit = [&](const char* name, const char* what, std::uint64_t& target) {
    command.add(countFlag(name, fmt::format("{} ({})", what, target), 1, INT64_MAX,
                          [&target](std::int64_t count) { target = count; }),
                Group::Limits);
  };
  addLimit("--max-stones", "Stones on a compiled board", limits.maxStones);
  addLimit("--max-steps", "Steps to bring a written game to canonical form", limits.maxSteps);
  addLimit("--max-printed", "Bytes of one printed value", limits.maxPrinted);
  command.add(
      countFlag("--threads", "Threads for items, one search or one proof (all cores)", 1, kMostThreads,
                [&options](std::int64_t count) { options.threads = static_cast<int>(count); }),
      Group::Limits);
}

void addReportFlags(Command& command, Options& options) {
  // The choices are in the order of `Notation`.
  static constexpr Setting kNotation{"notation", Setting::Kind::Choice, "text|unicode|latex|braces"};
  command.add({"--notation", std::string(kNotation.argument), "How values are printed",
               [&options](const std::string& name) {
                 options.notationWasGiven = true;
                 options.overrides.notation = static_cast<Notation>(kNotation.read(name).number);
               }});
  command.add(switchFlag("--json", "Print one JSON object a line", options.json));
  addLimitFlags(command, options);
}

void removeFlags(Command& command, std::string_view names) {
  for (const std::string_view name : split(names, ' ')) {
    const auto isThisFlag = [&](const Flag& flag) {
      return split(flag.names, ',')[0] == name || flag.excludes == name;
    };
    ensure(std::erase_if(command.flags, isThisFlag) > 0, "a command has the flag that it removes");
  }
}

}  // namespace konane

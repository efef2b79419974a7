#include "compiler/cli/arguments.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "layout/base/text.hpp"
#include "layout/base/threads.hpp"

namespace konane {
namespace {

// Put before a game that starts with a minus, so that it is not taken for a flag.
constexpr char kOperandMark = '\x01';

double readQuantity(const std::string& text, const std::map<std::string, double>& units, const char* wanted) {
  const std::size_t unitStart = text.find_last_of("0123456789.") + 1;
  const auto number = toNumber(text.substr(0, unitStart));
  const auto unit = units.find(lowercase(std::string(trim(text.substr(unitStart)))));
  if (!number || *number <= 0 || unit == units.end() || *number * unit->second > 1e18) {
    throw Error(ErrorKind::BadInput, fmt::format("expected {}, but found '{}'", wanted, text));
  }
  return *number * unit->second;
}

class CommandLine {
 public:
  CommandLine() {
    app_.name("konane");
    app_.description(
        "Compiles a combinatorial game into a Konane board of that value, proves it, and draws it.");
    app_.footer(
        "Examples:\n  konane compile -e '{0,^*|-1}' -o board.svg\n  konane solve -b .xo..\n  konane COMMAND "
        "--help\n\n"
        "Exit status: 1 if a value differs, else 2 for bad input or I/O, else 3 if a limit was reached, else "
        "0.");
    app_.set_version_flag("--version", "konane " KONANE_VERSION);
    app_.require_subcommand(1);
    arguments_.threads = coreCount();
    addCompile();
    addSolve();
    addVerify();
    addRender();
    addEval();
    addGadget();
    addAtlas();
    addFibNim();
    CLI::App& generate = command(app_, Command::Generate, "generate",
                                 "Print the man page, bash completion, or the JSON Schema of specs",
                                 {"generate schema > konane.schema.json"});
    generate.add_option("WHAT", arguments_.operands, "man, bash or schema")
        ->required()
        ->expected(1)
        ->check(CLI::IsMember({"man", "bash", "schema"}));
  }

  CLI::App& app() { return app_; }
  Arguments& arguments() { return arguments_; }

 private:
  CLI::App& command(CLI::App& parent, Command which, const char* name, const char* summary,
                    std::initializer_list<const char*> examples) {
    CLI::App& command = *parent.add_subcommand(name, summary);
    std::string footer = "Examples:";
    for (const char* example : examples) footer += fmt::format("\n  konane {}", example);
    command.footer(footer)->callback([this, which] { arguments_.command = which; });
    return command;
  }

  static CLI::Option* value(CLI::App& command, const std::string& names, std::string_view argument,
                            std::string_view help, const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(names, take, std::string(help))
        ->type_name(std::string(argument));
  }

  static CLI::Option* text(CLI::App& command, const char* names, const char* argument, const char* help,
                           std::optional<std::string>& target) {
    return value(command, names, argument, help, [&target](const std::string& given) { target = given; });
  }

  /// A flag that may be repeated, with one value each time.
  static CLI::Option* each(CLI::App& command, const std::string& names, std::string_view argument,
                           std::string_view help, const std::function<void(const std::string&)>& take) {
    const auto takeAll = [take](const CLI::results_t& values) {
      std::ranges::for_each(values, take);
      return true;
    };
    return command.add_option(names, takeAll, std::string(help))
        ->type_name(std::string(argument))
        ->take_all();
  }

  static void list(CLI::App& command, const char* names, const char* argument, const char* help,
                   std::vector<std::string>& target) {
    each(command, names, argument, help, [&target](const std::string& given) { target.push_back(given); });
  }

  template <typename Target>
  static CLI::Option* count(CLI::App& command, const char* name, const std::string& help, std::int64_t least,
                            std::int64_t most, Target& target) {
    return value(command, name, "N", help, [=, &target](const std::string& given) {
      const auto number = toInteger(given);
      if (!number || *number < least || *number > most) {
        throw Error(ErrorKind::BadInput,
                    fmt::format("{} takes a whole number from {} to {}, not '{}'", name, least, most, given));
      }
      target = *number;
    });
  }

  void addLimits(CLI::App& command) {
    Limits& limits = arguments_.limits;
    const auto limit = [&](const char* name, const char* what, std::uint64_t& target) {
      return count(command, name, fmt::format("{} ({})", what, target), 1, INT64_MAX, target);
    };
    for (CLI::Option* option :
         {value(command, "--timeout", "SECONDS", "Give up on an item after this long (never)",
                [&limits](const std::string& given) {
                  limits.timeoutSeconds =
                      readQuantity(given, {{"", 1}, {"s", 1}, {"ms", 0.001}, {"m", 60}, {"h", 3600}},
                                   "a time such as 30, 500ms or 2m");
                }),
          value(command, "--max-memory", "SIZE", "In MB, or with a unit (half the machine's, at most 4G)",
                [&limits](const std::string& given) {
                  constexpr double kMega = 1 << 20;
                  const std::map<std::string, double> units{
                      {"", kMega},         {"m", kMega},         {"mb", kMega},        {"mib", kMega},
                      {"g", 1024 * kMega}, {"gb", 1024 * kMega}, {"gib", 1024 * kMega}};
                  limits.maxMemoryBytes =
                      1 + static_cast<std::uint64_t>(readQuantity(given, units, "a size such as 500M or 2G"));
                }),
          limit("--max-stones", "Stones on a compiled board", limits.maxStones),
          limit("--max-steps", "Steps to bring a written game to canonical form", limits.maxSteps),
          limit("--max-printed", "Bytes of one printed value", limits.maxPrinted),
          count(command, "--threads", "Items worked on at once (all cores)", 1, 256, arguments_.threads)}) {
      option->group("Limits");
    }
  }

  void addReporting(CLI::App& command) {
    value(command, "--notation", "text|unicode|latex|braces", "How values are printed",
          [this](const std::string& given) {
            const std::map<std::string, Notation> names{{"text", Notation::Text},
                                                        {"unicode", Notation::Unicode},
                                                        {"latex", Notation::Latex},
                                                        {"braces", Notation::Braces}};
            if (!names.contains(given))
              throw Error(ErrorKind::BadInput,
                          fmt::format("unknown notation '{}'; use text, unicode, latex or braces", given));
            arguments_.job.notation = names.at(given);
          });
    command.add_flag("--json", arguments_.json, "Print one JSON object a line");
    addLimits(command);
  }

  void addFigure(CLI::App& command) {
    list(command, "-o,--output", "FILE", "Write .svg, .png, .pdf, .tex, .txt or .yaml; may hold {name}",
         arguments_.outputs);
    for (const FigureOption& option : figureOptionTable()) {
      const std::string name(option.name);
      const auto set = [this, name](const std::string& given) {
        arguments_.job.figure.push_back({name, {given, {}}});
      };
      CLI::Option* flag = nullptr;
      if (option.kind == FigureOption::Kind::Switch) {
        flag = command.add_flag_callback(
            "--" + name, [set] { set("true"); }, std::string(option.help));
        command
            .add_flag_callback(
                "--no-" + name, [set] { set("false"); }, "The opposite of --" + name)
            ->excludes(flag)
            ->group("");
      } else if (option.kind == FigureOption::Kind::List) {
        flag =
            each(command, "--" + name + (name.ends_with('s') ? ",--" + name.substr(0, name.size() - 1) : ""),
                 option.argument, option.help, set);
      } else {
        flag = value(command, "--" + name, option.argument, option.help, set);
      }
      flag->group("Figure (--no-NAME turns a switch off)");
    }
  }

  void addBoardChanges(CLI::App& command) {
    text(command, "--pad", "N", "Add N empty cells on each side, which can change the value", arguments_.pad);
    list(command, "--remove", "X,Y", "Then empty a cell", arguments_.removals);
    list(command, "--place", "x@X,Y", "Then add a stone, x or o", arguments_.placements);
    list(command, "--play", "MOVES", "Then make moves X,Y-X,Y, of either colour", arguments_.moves);
  }

  void addBoardSource(CLI::App& command) {
    text(command, "-b,--board", "ROWS", "A board on one line, its rows joined by |", arguments_.rows);
    addBoardChanges(command);
  }

  void addStrategy(CLI::App& command) {
    command.add_option("--strategy", arguments_.job.strategy, "How to lay a game out")
        ->type_name("carvalho-santos|compact");
    command.add_flag("--edge-free", arguments_.job.needs.edgeFree,
                     "With compact, no board whose value depends on its edge");
    command.add_flag("--checkerboard", arguments_.job.needs.checkerboard,
                     "A board that is legal in traditional Konane; implies compact");
    addAtlasFile(command);
  }

  void addAtlasFile(CLI::App& command) {
    command.add_option("--atlas", arguments_.atlasFile, "An atlas in place of the built-in one")
        ->type_name("FILE");
  }
  void addDefinitions(CLI::App& command) {
    list(command, "--define", "NAME=GAME", "Name a game", arguments_.definitions);
  }
  void addBatch(CLI::App& command) {
    text(command, "--batch", "FILE", "One item a line, and one line printed for each; - is stdin",
         arguments_.batch);
  }
  void addOperands(CLI::App& command, const char* name, const char* help) {
    command.add_option(name, arguments_.operands, help)->type_name("");
  }

  void addWriting(CLI::App& command) {
    command.add_option("--out-dir", arguments_.outDir, "The folder for a spec's outputs (out)")
        ->type_name("FOLDER");
    command.add_flag_callback(
        "--no-verify", [this] { arguments_.job.verify = false; }, "Do not solve the board back");
    addStrategy(command);
    addFigure(command);
    addReporting(command);
  }

  void addCompile() {
    CLI::App& compile =
        command(app_, Command::Compile, "compile", "Lay a game out as a board, solve it back, and write it",
                {"compile specs/example.yaml", "compile -e '*2' --annotate -o star2.pdf",
                 "compile --batch games.txt --strategy compact --json"});
    addOperands(compile, "SPEC", "YAML files; - is stdin");
    text(compile, "-e,--game", "GAME", "A game in place of a spec", arguments_.game);
    addBatch(compile);
    addDefinitions(compile);
    addWriting(compile);
  }

  void addSolve() {
    CLI::App& solve = command(app_, Command::Solve, "solve", "Print a board's value",
                              {"solve board.txt", "solve -b '.ox.|o..x|....' --moves"});
    addOperands(solve, "BOARD", "A file of rows; - is stdin");
    addBatch(solve);
    addBoardSource(solve);
    solve.add_flag("--moves", arguments_.listMoves,
                   "List each legal move, the value it leads to, and whether it wins");
    addReporting(solve);
  }

  void addVerify() {
    CLI::App& verify = command(app_, Command::Verify, "verify",
                               "Check the claims of specs, or a board's value; write nothing",
                               {"verify specs --junit report.xml", "verify -b .xo.. --equals '*'"});
    addOperands(verify, "SPEC", "Specs and folders of them, or a board with --equals");
    text(verify, "--equals", "GAME", "The value claimed for the board", arguments_.game);
    text(verify, "--junit", "FILE", "Also write a JUnit XML report", arguments_.junit);
    addDefinitions(verify);
    addBoardSource(verify);
    addStrategy(verify);
    addReporting(verify);
  }

  void addRender() {
    CLI::App& render =
        command(app_, Command::Render, "render", "Draw any board, or a spec",
                {"render board.txt -o board.svg --theme color", "render -b .xoxo.. --view tree -o tree.pdf"});
    addOperands(render, "BOARD", "A file of rows, or a .yaml spec; - is stdin");
    addBoardSource(render);
    addWriting(render);
  }

  void addEval() {
    CLI::App& eval =
        command(app_, Command::Eval, "eval", "Print a game's canonical form, or answer a comparison",
                {"eval '{1|0} + ^*'", "eval '^* <> 0'", "eval '{3|{1|-2}}' --info -o thermograph.svg"});
    addOperands(eval, "GAME", "A game, or two with ==, !=, <, <=, >, >= or <>; - is stdin");
    addBatch(eval);
    addDefinitions(eval);
    eval.add_flag("--info", arguments_.info, "Also the outcome, birthday, stops, mean and temperature");
    eval.add_flag("--steps", arguments_.steps, "Show each option that is removed or bypassed, and why");
    addFigure(eval);
    addReporting(eval);
  }

  void addGadget() {
    CLI::App& gadget =
        command(app_, Command::Gadget, "gadget", "Solve and draw one part of the construction",
                {"gadget rubber-band 2 --remove 1,3", "gadget turning-point 0 --annotate -o turn.svg"});
    addOperands(gadget, "GADGET", "rubber-band N, taps N, turning-point GAME or focal-point GAME");
    addBoardChanges(gadget);
    addFigure(gadget);
    addReporting(gadget);
  }

  void addAtlas() {
    CLI::App& atlas = *app_.add_subcommand("atlas", "Small boards by value, for the compact strategy")
                           ->require_subcommand(1);
    atlas.footer("Examples:\n  konane atlas list --day 2\n  konane atlas build -o atlas.tsv");
    CLI::App& build =
        command(atlas, Command::AtlasBuild, "build", "Search for small boards; resumes if the file exists",
                {"atlas build -o atlas.tsv --rounds 10"});
    AtlasHistory& goal = arguments_.atlasBuild.goal;
    build.add_option("-o,--output", arguments_.atlasFile, "The atlas, saved after each round")
        ->type_name("FILE")
        ->required();
    count(build, "--stones", "Solve every board of up to so many stones (5)", 0, 12, goal.exhaustedStones);
    count(build, "--side", "… and sides up to this (6)", 1, 11, goal.exhaustedSide);
    count(build, "--rounds", "Rounds of guided search, in all (20)", 0, 1'000'000, goal.rounds);
    count(build, "--seed", "Seeds the guided search (1)", 0, INT64_MAX, goal.seed);
    addLimits(build);
    CLI::App& table = command(atlas, Command::AtlasList, "list", "Print the table",
                              {"atlas list --day 2", "atlas list --checkerboard --json"});
    count(table, "--day", "Only values born by this day", 0, 1000, arguments_.day);
    table.add_flag("--edge-free", arguments_.job.needs.edgeFree,
                   "Only boards whose value does not depend on the edge");
    table.add_flag("--checkerboard", arguments_.job.needs.checkerboard,
                   "Only boards that are legal in traditional Konane");
    addAtlasFile(table);
    addReporting(table);
  }

  void addFibNim() {
    CLI::App& fibnim =
        command(app_, Command::FibNim, "fibnim", "Every winning move of a pile of Fibonacci Nim",
                {"fibnim 17", "fibnim 100 --last 3 --json"});
    addOperands(fibnim, "PILE", "The number of tokens");
    text(fibnim, "--last", "K", "The size of the last move; without it, this is the opening",
         arguments_.last);
    fibnim.add_flag("--json", arguments_.json, "Print one JSON object");
  }

  CLI::App app_;
  Arguments arguments_;
};

bool looksLikeNegativeGame(const std::string& word) {
  const bool longFlag =
      word.starts_with("--") && (word.size() == 2 || std::isalpha(static_cast<unsigned char>(word[2])) != 0);
  return word.starts_with('-') && word.size() > 1 && !longFlag && word != "-h" && word != "-o";
}

CommandHelp describe(const CLI::App& command, const std::string& name) {
  CommandHelp help{name, {}, command.get_description(), command.get_footer(), {}};
  for (const CLI::Option* option : command.get_options()) {
    CommandHelp::Flag flag{
        {}, option->get_expected_min() > 0 ? option->get_type_name() : "", option->get_description()};
    for (const std::string& letter : option->get_snames()) flag.names.push_back("-" + letter);
    for (const std::string& word : option->get_lnames()) flag.names.push_back("--" + word);
    if (flag.names.empty()) {
      help.operands = option->get_name();
    } else {
      help.flags.push_back(std::move(flag));
    }
  }
  return help;
}

}  // namespace

std::optional<Arguments> parseArguments(int count, const char* const* words) {
  CommandLine line;
  std::vector<std::string> given(words + std::min(count, 1), words + count);
  const CLI::App* command = nullptr;
  std::vector<std::string> names;
  for (const CLI::App* known : line.app().get_subcommands([](CLI::App* /*any*/) { return true; })) {
    names.push_back(known->get_name());
    if (!given.empty() && given[0] == known->get_name()) command = known;
  }
  if (command == nullptr && !given.empty() && !given[0].starts_with('-')) {
    throw Error(ErrorKind::BadInput,
                fmt::format("unknown command '{}'{}", given[0], suggestion(given[0], names)));
  }
  const bool takesGames =
      command != nullptr && (given[0] == "eval" || given[0] == "gadget" || given[0] == "fibnim");
  for (std::size_t index = 1; takesGames && index < given.size(); ++index) {
    const CLI::Option* before =
        given[index - 1].starts_with('-') ? command->get_option_no_throw(given[index - 1]) : nullptr;
    const bool isFlagValue = before != nullptr && before->get_expected_min() > 0;
    // CLI11 would also split an operand in square brackets into a list.
    if (!isFlagValue && (looksLikeNegativeGame(given[index]) || given[index].starts_with('[')))
      given[index].insert(0, 1, kOperandMark);
  }
  std::ranges::reverse(given);
  try {
    line.app().parse(given);
  } catch (const CLI::Success& request) {
    line.app().exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(ErrorKind::BadInput, fmt::format("{} (see konane {}--help)", error.what(),
                                                 command == nullptr ? "" : command->get_name() + " "));
  }
  for (std::string& operand : line.arguments().operands) {
    if (operand.starts_with(kOperandMark)) operand.erase(0, 1);
  }
  return std::move(line.arguments());
}

std::vector<CommandHelp> describeCommands() {
  CommandLine line;
  const auto all = [](CLI::App* /*any*/) { return true; };
  std::vector<CommandHelp> commands;
  for (CLI::App* command : line.app().get_subcommands(all)) {
    for (const CLI::App* inner : command->get_subcommands(all))
      commands.push_back(describe(*inner, command->get_name() + " " + inner->get_name()));
    if (command->get_subcommands(all).empty()) commands.push_back(describe(*command, command->get_name()));
  }
  return commands;
}

}  // namespace konane

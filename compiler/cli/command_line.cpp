// This is the only file that includes CLI11, whose headers are slow to compile. Each command declares its
// flags as plain data, and they are handed to CLI11 here.
#include "compiler/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/text.hpp"
#include "compiler/cli/console.hpp"

namespace konane {
namespace {

// This is put before a game that starts with a minus, so that CLI11 does not take the game for a flag.
constexpr char kOperandMark = '\x01';

void addFlag(CLI::App& app, const Flag& flag) {
  const auto takeAll = [&flag](const CLI::results_t& values) {
    std::ranges::for_each(values, flag.take);
    return true;
  };
  CLI::Option* option = flag.argument.empty()
                            ? app.add_flag_callback(
                                  flag.names, [&flag] { flag.take(""); }, flag.help)
                            : app.add_option(flag.names, takeAll, flag.help)->type_name(flag.argument);
  if (flag.repeats) option->take_all();

  option->required(flag.required)->group(headingOf(flag.group));
}

CLI::App* atlasGroup(CLI::App& program) {
  const auto groups = program.get_subcommands([](CLI::App* app) { return app->get_name() == "atlas"; });
  if (!groups.empty()) return groups.front();
  return program.add_subcommand("atlas", "Small boards by value, for the compact strategy")
      ->require_subcommand(1)
      ->footer("Examples:\n  konane atlas list --day 2\n  konane atlas build -o atlas.tsv");
}

CLI::App* addCommand(CLI::App& program, const Command& command, Operands& operands) {
  const auto words = split(command.name, ' ');
  CLI::App* parent = words.size() == 1 ? &program : atlasGroup(program);
  CLI::App* app =
      parent->add_subcommand(std::string(words.back()), command.summary)->footer(command.examplesText());
  app->get_help_ptr()->group(headingOf(Group{}));
  if (!command.operandName.empty())
    app->add_option(command.operandName, operands, command.operandHelp)->type_name("");
  for (const Flag& flag : command.flags) addFlag(*app, flag);
  return app;
}

bool looksLikeNegativeGame(const std::string& word) {
  const bool longFlag =
      word.starts_with("--") && (word.size() == 2 || std::isalpha(static_cast<unsigned char>(word[2])) != 0);
  return word.starts_with('-') && word.size() > 1 && !longFlag && word != "-h" && word != "-o";
}

void markGames(std::vector<std::string>& words, const CLI::App& command) {
  for (std::size_t index = 1; index < words.size(); ++index) {
    const CLI::Option* before =
        words[index - 1].starts_with('-') ? command.get_option_no_throw(words[index - 1]) : nullptr;
    const bool isFlagValue = before != nullptr && before->get_expected_min() > 0;
    // CLI11 would also split an operand in square brackets into a list.
    if (!isFlagValue && (looksLikeNegativeGame(words[index]) || words[index].starts_with('[')))
      words[index].insert(0, 1, kOperandMark);
  }
}

/// CLI11 would take the next word for a value that is missing, even if that word is a flag.
void guardValues(std::vector<std::string>& words, const CLI::App& command) {
  const auto flagIn = [&](const std::string& word) {
    return word.starts_with('-') ? command.get_option_no_throw(word.substr(0, word.find('='))) : nullptr;
  };
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const CLI::Option* flag = flagIn(*word);
    if (flag == nullptr || flag->get_expected_min() == 0) continue;
    const std::size_t sign = word->find('=');
    if (sign == word->size() - 1 && word->starts_with("--")) {
      word->pop_back();
      if (flag->get_type_name() == "FILE" || flag->get_type_name() == "FOLDER")
        refuse(*word + " needs a name after its '='");
      word = words.emplace(word + 1);
    } else if (sign == std::string::npos && word + 1 != words.end()) {
      const std::string& value = *++word;
      if (value.starts_with("--") && flagIn(value) != nullptr)
        refuse(fmt::format("{0} needs a value, but {1} is a flag; if it is the value, write {2}={1}",
                           word[-1], value, flag->get_name()));
    }
  }
}

}  // namespace

Status runCommandLine(std::vector<std::string> words) {
  CLI::App program(
      "Compiles a combinatorial game into a Konane board of that value, proves it, and draws it.", "konane");
  program.footer(
      "Examples:\n  konane compile -e '{0,^*|-1}' -o board.svg\n  konane solve -b .xo..\n  konane COMMAND "
      "--help\n\n"
      "Exit status: 1 if a value differs, else 2 for bad input or I/O, else 3 if a limit was reached, else "
      "0.\n"
      "4 means that konane has found a fault in itself.");
  program.set_version_flag("--version", "konane " KONANE_VERSION);
  program.require_subcommand(1);

  const std::string first = words.empty() ? "-" : words[0];
  const std::vector<Command> commands = allCommands();
  Operands operands;
  std::vector<const CLI::App*> apps;
  std::vector<std::string> names;
  std::string given = first == "atlas" ? first : "";
  for (const Command& command : commands) {
    apps.push_back(addCommand(program, command, operands));
    names.emplace_back(split(command.name, ' ').front());
    if (command.name != first && (words.size() < 2 || command.name != first + " " + words[1])) continue;
    given = command.name;
    guardValues(words, *apps.back());
    if (command.operandsAreGames) markGames(words, *apps.back());
  }
  const bool isCommand = std::ranges::count(names, first) > 0;
  if (!isCommand && !first.starts_with('-'))
    refuse(fmt::format("unknown command '{}'{}", first, suggestion(first, names)));

  std::ranges::reverse(words);
  try {
    program.parse(words);
  } catch (const CLI::Success& request) {
    std::ostringstream help;
    program.exit(request, help);
    print(help.str());
    return Status::Ok;
  } catch (const CLI::ParseError& error) {
    refuse(fmt::format("{} (see konane {}--help)", error.what(), given.empty() ? "" : given + " "));
  }
  for (std::string& operand : operands) {
    if (operand.starts_with(kOperandMark)) operand.erase(0, 1);
  }
  const auto chosen = std::ranges::find_if(apps, [](const CLI::App* app) { return app->parsed(); });
  const Command& command = commands.at(chosen - apps.begin());
  // CLI11 could check this itself, but its help would then name flags that are hidden.
  for (const Flag& flag : command.flags) {
    if (!flag.excludes.empty() && (*chosen)->count(flag.names) > 0 && (*chosen)->count(flag.excludes) > 0)
      refuse(fmt::format("{} and {} cannot both be given", flag.excludes, flag.names));
  }
  return command.run(operands);
}

}  // namespace konane

// The man page and the completion come from the same table as --help, so they cannot fall behind it.
#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/command.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/entries/reading.hpp"
#include "compiler/spec/schema.hpp"

namespace konane {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char32_t character : decodeUtf8(text)) {
    if (character == U'-') {
      escaped += "\\-";
    } else if (character > 0x7E || std::u32string_view(U"\\'^").find(character) != std::string::npos) {
      escaped += character == U'\''  ? "\\(aq"
                 : character == U'^' ? "\\(ha"
                                     : fmt::format("\\[u{:04X}]", static_cast<unsigned>(character));
    } else {
      escaped += static_cast<char>(character);
    }
  }
  return escaped;
}

std::vector<Flag> flagsWithHelp(const Command& command) {
  std::vector<Flag> flags{{"-h,--help", "", "Print this help message and exit"}};
  // The opposite of a switch does something, so only the help leaves it out, for its length.
  std::ranges::copy_if(command.flags, std::back_inserter(flags), [](const Flag& flag) {
    return flag.group != Group::Hidden || !flag.excludes.empty();
  });
  return flags;
}

std::vector<std::string> namesOf(const Flag& flag) {
  const auto names = split(flag.names, ',');
  return {names.begin(), names.end()};
}

std::string manPage() {
  std::string page =
      ".TH KONANE 1 \"\" \"konane " KONANE_VERSION
      "\"\n.SH NAME\nkonane \\- compile a combinatorial game into a Konane board\n"
      ".SH SYNOPSIS\n.B konane\n.I command\n.RI [ options ]\n.SH DESCRIPTION\n"
      "Lays out a board whose value is a given short game, proves it by solving the board back, and draws "
      "it.\n"
      "Left moves black (x) and Right white (o). A cell is X,Y, counted from 0 at the bottom left.\n"
      "The manual is installed under share/doc/konane.\n.SH COMMANDS\n";
  for (const Command& command : allCommands()) {
    page += fmt::format(".SS konane {} {}\n{}.\n", command.name, command.operandName, roff(command.summary));
    for (const Flag& flag : flagsWithHelp(command)) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(join(namesOf(flag), ", ")),
                          roff(flag.argument), roff(flag.help));
    }
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", roff(command.examplesText()));
  }
  return page +
         ".SH EXIT STATUS\n1 if any value differs, else 2 for bad input or I/O, else 3 if a limit was "
         "reached, else 0; 4 for a fault in konane itself; 130 on Ctrl\\-C.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nDraw boards on a terminal without colour.\n"
         ".TP\n.B KONANE_FONTS\nA folder of fonts to use besides those of the system.\n";
}

std::string bashCompletion() {
  std::vector<std::string> firstWords;
  std::string flagCases;
  std::map<std::string, std::string> choices;
  for (const Command& command : allCommands()) {
    firstWords.push_back(command.name.substr(0, command.name.find(' ')));
    std::vector<std::string> flags;
    for (const Flag& flag : flagsWithHelp(command)) {
      flags.push_back(join(namesOf(flag), " "));
      const auto values = split(flag.argument, '|');
      if (values.size() > 1) choices[namesOf(flag).back()] = join({values.begin(), values.end()}, " ");
    }
    flagCases += fmt::format("      '{} '*) words='{}' ;;\n", command.name, join(flags, " "));
  }
  std::string choiceCases;
  for (const auto& [flag, values] : choices)
    choiceCases += fmt::format("    {}) words='{}' ;;\n", flag, values);
  return fmt::format(R"(_konane() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=
  case ${{COMP_WORDS[COMP_CWORD - 1]}} in
{}    atlas) words='build list' ;;
    gadget) words='rubber-band taps turning-point focal-point' ;;
    generate) words='man bash schema' ;;
  esac
  if ((COMP_CWORD == 1)); then
    words='{} --help --version'
  elif [[ $current == -* ]]; then
    case "${{COMP_WORDS[*]:1}}" in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _konane konane
)",
                     choiceCases, join(firstWords, " "), flagCases);
}

Status generate(const Operands& what) {
  if (what == Operands{"man"}) {
    print(manPage());
  } else if (what == Operands{"bash"}) {
    print(bashCompletion());
  } else if (what == Operands{"schema"}) {
    print(specSchema(vocabulary()));
  } else {
    refuse("give one of man, bash and schema");
  }
  return Status::Ok;
}

}  // namespace

Command generateCommand() {
  return {.name = "generate",
          .summary = "Print the man page, bash completion, or the JSON Schema of specs",
          .examples = {"generate schema > konane.schema.json"},
          .operandName = "WHAT",
          .operandHelp = "man, bash or schema",
          .run = generate};
}

}  // namespace konane

#include "compiler/entries/outputs.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "compiler/entries/freezing.hpp"
#include "compiler/figure/idle_options.hpp"

namespace konane {
namespace {

std::string extensionOf(const std::filesystem::path& file) { return lowercase(file.extension().string()); }

bool hasKnownFormat(const std::filesystem::path& file) {
  return pictureFormatOf(file) || isProofFile(file) || extensionOf(file) == ".txt" || isSpecFile(file);
}

[[noreturn]] void refuseAsBoardFile(const std::filesystem::path& file) {
  refuse(fmt::format("there is no one board to write to '{}'; choose a picture format", file.string()));
}

}  // namespace

std::optional<Format> pictureFormatOf(const std::filesystem::path& file) {
  const std::string extension = extensionOf(file);
  if (extension == ".svg") return Format::Svg;
  if (extension == ".png") return Format::Png;
  if (extension == ".pdf") return Format::Pdf;
  if (extension == ".tex") return Format::Tikz;
  if (extension == ".html" || extension == ".htm") return Format::Html;
  return std::nullopt;
}

bool isProofFile(const std::filesystem::path& file) { return extensionOf(file) == ".proof"; }

void requireKnownFormat(const std::filesystem::path& file) {
  if (hasKnownFormat(file)) return;
  refuse(fmt::format(
      "cannot tell the format of '{}'; end it in .svg, .png, .pdf, .tex, .html, .txt, .yaml or .proof",
      file.string()));
}

void requireAtlasPath(const std::filesystem::path& file) {
  requireWritable(file);
  if (isStream(file) || file == "-" || !file.has_filename())
    refuse(fmt::format("an atlas is read back, so '{}' must be a plain file", file.string()));
  // An atlas that already has such a name can still grow.
  std::error_code ignored;
  if (!hasKnownFormat(file) ||
      (std::filesystem::exists(file, ignored) && readTextFile(file).starts_with("konane-atlas")))
    return;
  refuse(
      fmt::format("this saves an atlas, and '{}' is a name for another format; end it in .tsv, and then "
                  "draw or write the board with 'konane compile --atlas'",
                  file.string()));
}

Format requirePictureFormat(const std::filesystem::path& file) {
  if (const auto format = pictureFormatOf(file)) return *format;
  refuse(fmt::format("only a picture can be written to '{}' here; end it in .svg, .png, .pdf, .tex or .html",
                     file.string()));
}

std::string encodeResult(Session& session, EntryResult& result, const std::filesystem::path& file) {
  requireKnownFormat(file);
  const auto format = pictureFormatOf(file);
  if (result.panelFigure) {
    if (isSpecFile(file)) return frozenSpec(session, result);
    if (!format) refuseAsBoardFile(file);
    std::vector<Panel> panels;
    panels.reserve(result.boards.size());
    for (const BoardResult& board : result.boards) panels.push_back({board.layout, board.task.figure});
    return session.render(panels, *format, *result.panelFigure);
  }
  BoardResult& only = result.boards.front();
  if (format) return session.render(only.layout, *format, only.task.figure);
  if (isProofFile(file)) {
    if (!only.verdict)
      refuse(fmt::format("there is no proof to write to '{}', since {}", file.string(),
                         only.task.claims() ? "--no-verify was given" : "nothing is claimed"));
    return std::move(only.verdict->proof);
  }
  return isSpecFile(file) ? frozenSpec(session, result) : only.layout.board().text();
}

std::string encodeFailure(Session& session, const BoardResult& result, const FigureSettings& settings,
                          const std::filesystem::path& file) {
  FigureSettings all;
  if (result.task.game) all = session.diagnose(result.layout, *result.task.game).figure;
  const std::vector<MoveStory>& moves = result.verdict.value().moves;
  const auto winning = std::ranges::find(moves, MoveStory::Kind::Wins, &MoveStory::kind);
  if (all.empty() && winning != moves.end())
    all = {{"arrows", winning->move.text()},
           {"caption", moveName(winning->move) + " is too good for the claim"}};
  if (all.empty()) all = {{"caption", result.verdict->explanation}};
  all.insert(all.end(), settings.begin(), settings.end());
  return session.render(result.layout, requirePictureFormat(file), all);
}

std::string encodeGame(Session& session, const Game& game, const FigureSettings& settings,
                       const std::filesystem::path& file, const Definitions& names) {
  const auto format = pictureFormatOf(file);
  if (!format) refuseAsBoardFile(file);
  return session.render(
      withNames(format == Format::Html ? session.compile(game) : withValue(Board(), game), names), *format,
      settings);
}

std::size_t stripLength(Session& session, const EntryResult& result) {
  const std::size_t moves =
      movesShown(session, result.boards.front().layout, result.boards.front().task.figure);
  if (result.panelFigure || moves == 0)
    refuse("{step} needs one board with moves, from 'show-option' or 'play'");
  return moves + 1;
}

std::vector<std::string> idleSettingNotes(const FigureSettings& settings,
                                          const std::vector<std::filesystem::path>& files) {
  std::vector<Format> formats;
  for (const std::filesystem::path& file : files) {
    if (const auto format = pictureFormatOf(file)) formats.push_back(*format);
  }
  if (formats.empty() && !settings.empty()) {
    std::set<std::string> names;
    for (const auto& [name, value] : settings) names.insert(name);
    return {"no picture is written, so these figure options have no effect: " +
            join({names.begin(), names.end()}, ", ")};
  }
  const FigureOptions options = optionsFrom(settings);
  std::vector<std::string> notes;
  for (const auto& [name, value] : settings) {
    if (const auto reason = whyIdleIn(name, options, formats)) notes.push_back(idleNote(name, *reason));
  }
  return notes;
}

std::string withName(std::string pattern, const std::string& name) {
  constexpr std::string_view kField = "{name}";
  for (std::size_t at = pattern.find(kField); at != std::string::npos;
       at = pattern.find(kField, at + name.size())) {
    // A spec's name must not steer a path that the caller chose.
    if (name.empty() || name.find_first_of(std::string_view("/\0", 2)) != std::string::npos ||
        name.find_first_not_of('.') == std::string::npos) {
      refuse(fmt::format("the name '{}' cannot stand in a file name", name));
    }
    pattern.replace(at, kField.size(), name);
  }
  return pattern;
}

std::vector<std::filesystem::path> specOutputs(const SpecEntry& entry, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  files.reserve(entry.outputs.size());
  for (const SourceText& output : entry.outputs) {
    files.push_back(interpret(output, [&](const std::string& text) {
      const std::filesystem::path relative = withName(text, entry.name);
      // Past a folder that does not exist yet, '..' would hide a link from the check.
      const bool climbs = std::ranges::count(relative, "..") > 0;
      if (relative.is_absolute() || climbs || text.find('\0') != std::string::npos ||
          !staysInside(folder / relative, folder)) {
        refuse(fmt::format("the output '{}' would lie outside --out-dir", text));
      }
      requireKnownFormat(relative);
      return folder / relative;
    }));
  }
  return files;
}

}  // namespace konane

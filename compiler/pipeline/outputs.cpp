#include "compiler/pipeline/outputs.hpp"

#include <fmt/core.h>

#include "compiler/pipeline/frozen_spec.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "layout/base/files.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

std::string extensionOf(const std::filesystem::path& file) { return lowercase(file.extension().string()); }

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& file) {
  const std::string extension = extensionOf(file);
  if (extension == ".svg") return PictureFormat::Svg;
  if (extension == ".png") return PictureFormat::Png;
  if (extension == ".pdf") return PictureFormat::Pdf;
  if (extension == ".tex") return PictureFormat::Tikz;
  return std::nullopt;
}

Panel panelOf(const Job& job) { return {&job.subject, job.figure, &job.scope}; }

}  // namespace

void requireKnownFormat(const std::filesystem::path& file) {
  if (pictureFormatOf(file) || extensionOf(file) == ".txt" || isSpecFile(file)) return;
  throw Error(ErrorKind::BadInput,
              fmt::format("cannot tell the format of '{}'; end it in .svg, .png, .pdf, .tex, .txt or .yaml",
                          file.string()));
}

std::string encodeJob(Workspace& workspace, const Job& job, const std::filesystem::path& file,
                      std::vector<std::string>& notices) {
  requireKnownFormat(file);
  const auto format = pictureFormatOf(file);
  if (!format) {
    if (!job.panels.empty() || job.subject.layout.board.bounds().empty()) {
      throw Error(
          ErrorKind::BadInput,
          fmt::format("there is no one board to write to '{}'; choose a picture format", file.string()));
    }
    return isSpecFile(file) ? frozenSpec(workspace.store(), job.name, job.claimed, job.subject)
                            : boardRows(job.subject.layout.board);
  }
  FigureMaker maker(workspace.store(), workspace.solver(), notices);
  std::vector<Panel> panels;
  panels.reserve(job.panels.size());
  for (const Job& panel : job.panels) panels.push_back(panelOf(panel));
  Page page = job.figure.page;
  page.background = job.figure.theme->page;
  return encodeScene(panels.empty() ? maker.draw(panelOf(job)) : maker.drawPanels(panels, job.figure),
                     *format, page, notices);
}

std::string withName(std::string pattern, const std::string& name) {
  constexpr std::string_view kField = "{name}";
  for (std::size_t at = pattern.find(kField); at != std::string::npos;
       at = pattern.find(kField, at + name.size())) {
    // A spec's name must not steer a path that the caller chose.
    if (name.empty() || name.find_first_of(std::string_view("/\0", 2)) != std::string::npos ||
        name.find_first_not_of('.') == std::string::npos) {
      throw Error(ErrorKind::BadInput, fmt::format("the name '{}' cannot stand in a file name", name));
    }
    pattern.replace(at, kField.size(), name);
  }
  return pattern;
}

std::vector<std::filesystem::path> specOutputs(const SpecEntry& entry, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  files.reserve(entry.outputs.size());
  for (const Written& output : entry.outputs) {
    files.push_back(interpret(output, [&](const std::string& text) {
      const std::filesystem::path relative = withName(text, entry.name);
      // Past a folder that does not exist yet, '..' would hide a link from the check.
      const bool climbs = std::ranges::count(relative, "..") > 0;
      if (relative.is_absolute() || climbs || text.find('\0') != std::string::npos ||
          !staysInside(folder / relative, folder)) {
        throw Error(ErrorKind::BadInput, fmt::format("the output '{}' would lie outside --out-dir", text));
      }
      requireKnownFormat(relative);
      return folder / relative;
    }));
  }
  return files;
}

}  // namespace konane

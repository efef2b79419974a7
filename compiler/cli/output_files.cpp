#include "compiler/cli/output_files.hpp"

#include <fmt/core.h>

#include <set>

#include "base/errors.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/pipeline/outputs.hpp"

namespace konane {

OutputFiles::OutputFiles(std::vector<Item>& items, const Options& options)
    : files_(items.size()), makesFolders_(options.outputs.empty()) {
  readFigure({}, options.overrides);
  for (const std::string& pattern : options.outputs) {
    requireKnownFormat(pattern);
    if (items.size() > 1 && pattern.find("{name}") == std::string::npos) {
      refuse(fmt::format("there are several games, so the output '{}' needs {{name}} in it", pattern));
    }
  }
  std::set<std::filesystem::path> taken;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const SpecEntry& entry = items[index].entry;
    try {
      if (items[index].error) continue;
      if (options.outputs.empty()) files_[index] = specOutputs(entry, options.outDir);
      for (const std::string& pattern : options.outputs)
        files_[index].emplace_back(withName(pattern, entry.name));
      for (const std::filesystem::path& file : files_[index]) {
        if (taken.insert(file.lexically_normal()).second) continue;
        refuse(fmt::format("'{}' would be written twice; use {{name}}, and give each game its own",
                           file.string()),
               entry.place);
      }
    } catch (const Error& error) {
      items[index].error = error;
    }
  }
}

std::vector<std::string> OutputFiles::write(
    std::size_t item, const std::function<std::string(const std::filesystem::path&)>& encode) const {
  std::vector<std::string> contents;
  contents.reserve(files_[item].size());
  for (const std::filesystem::path& file : files_[item]) contents.push_back(encode(file));
  std::vector<std::string> written;
  for (const std::filesystem::path& file : files_[item]) {
    // If this fails, so does the write, with the reason.
    if (std::error_code ignored; makesFolders_)
      std::filesystem::create_directories(file.parent_path(), ignored);
    writeOutputFile(file, contents[written.size()]);
    written.push_back(file.string());
  }
  return written;
}

}  // namespace konane

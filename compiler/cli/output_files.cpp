#include "compiler/cli/output_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <deque>

#include "base/errors.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

namespace fs = std::filesystem;

class OutputPlanner {
 public:
  OutputPlanner(ItemSource source, InputFiles inputs, const Options& options)
      : source_(std::move(source)),
        inputs_(std::move(inputs)),
        patterns_(options.outputs),
        folder_(options.outDir.value_or("out")) {
    for (const std::string& pattern : patterns_) {
      requireKnownFormat(pattern);
      if (pattern.find("{name}") == std::string::npos && hasSeveralItems())
        refuse(fmt::format("there are several games, so the output '{}' needs {{name}} in it", pattern));
    }
  }

  std::optional<Item> next() {
    std::optional<Item> item = readAhead_.empty() ? source_.next() : std::move(readAhead_.front());
    if (!readAhead_.empty()) readAhead_.pop_front();
    try {
      if (item && !item->error) plan(*item);
    } catch (const Error& error) {
      item->error = error;
    }
    return item;
  }

 private:
  bool hasSeveralItems() {
    while (readAhead_.size() < 2) readAhead_.push_back(source_.next());
    return readAhead_[1].has_value();
  }

  void plan(Item& item) {
    if (patterns_.empty())
      std::ranges::copy(specOutputs(item.entry, folder_), std::back_inserter(item.outputs));
    for (const std::string& pattern : patterns_)
      item.outputs.emplace_back(withName(pattern, item.entry.name));
    // The lines of a batch have different names, so its files need not be remembered.
    if (!source_.count) taken_.clear();
    for (const fs::path& file : item.outputs) {
      inputs_.requireSafeToWrite(file);
      if (!taken_.insert(fs::absolute(file).lexically_normal()).second)
        refuse(fmt::format("'{}' would be written twice; use {{name}}, and give each game its own",
                           file.string()),
               item.entry.place);
    }
  }

  ItemSource source_;
  InputFiles inputs_;
  std::vector<std::string> patterns_;
  std::string folder_;
  std::deque<std::optional<Item>> readAhead_;
  std::set<fs::path> taken_;
};

}  // namespace

InputFiles::InputFiles(const std::vector<Item>& items, const Operands& operands, const Options& options)
    : paths_(operands.begin(), operands.end()) {
  paths_.insert({options.batch.value_or(""), options.atlasFile});
  for (const Item& item : items) {
    paths_.insert(item.error ? item.error->place().file : item.entry.place.file);
    for (const SpecEntry& part : item.entry.parts()) {
      paths_.insert(part.board.value_or(SourceText()).place.file);
      for (const auto& [name, gadget] : part.gadgets) paths_.insert(gadget.board.place.file);
    }
  }
}

void InputFiles::requireSafeToWrite(const fs::path& file) const {
  std::error_code ignored;
  const auto isThisFile = [&](const std::string& path) {
    return path == "-" ? isSameFile(file, STDIN_FILENO) : fs::equivalent(path, file, ignored);
  };
  if (fs::is_regular_file(file, ignored) && std::ranges::any_of(paths_, isThisFile))
    refuse(fmt::format("'{}' is an input, and writing it would destroy it; choose another output",
                       file.string()));
  requireWritable(file);
}

ItemSource withOutputs(ItemSource source, InputFiles inputs, const Options& options) {
  readFigure({}, options.overrides);
  const std::optional<std::size_t> count = source.count;
  const auto planner = std::make_shared<OutputPlanner>(std::move(source), std::move(inputs), options);
  return {[planner] { return planner->next(); }, count};
}

std::vector<std::string> writeOutputs(
    const Item& item, const std::function<std::size_t()>& countSteps,
    const std::function<std::string(const fs::path&, const FigureSettings&)>& encode) {
  constexpr std::string_view kStep = "{step}";
  std::map<std::pair<std::string, FigureSettings>, std::string> contents;
  std::vector<std::pair<std::string, const std::string*>> files;
  const auto add = [&](const fs::path& file, const FigureSettings& step) {
    const auto [place, isNew] = contents.try_emplace({lowercase(file.extension().string()), step});
    if (isNew) place->second = encode(file, step);
    files.emplace_back(file.string(), &place->second);
  };
  for (const fs::path& file : item.outputs) {
    const std::size_t mark = file.string().find(kStep);
    if (mark == std::string::npos) {
      add(file, {});
      continue;
    }
    if (requirePictureFormat(file) == Format::Html)
      refuse("a page holds all its steps, so its name cannot have {step}");
    for (std::size_t step = 1, count = countSteps(); step <= count; ++step)
      add(file.string().replace(mark, kStep.size(), std::to_string(step)), {{"step", std::to_string(step)}});
  }
  std::vector<std::string> written;
  for (const auto& [file, bytes] : files) {
    writeOutputFile(file, *bytes);
    written.push_back(file);
  }
  return written;
}

std::vector<std::string> writeOutputs(const Item& item,
                                      const std::function<std::string(const fs::path&)>& encode) {
  return writeOutputs(
      item, []() -> std::size_t { refuse("this command draws no strip, so a name cannot have {step}"); },
      [&](const fs::path& file, const FigureSettings& /*step*/) { return encode(file); });
}

std::vector<std::string> idleFigureNotes(const Item& item, const Options& options) {
  std::vector<std::string> notes;
  const auto addNotesFor = [&](const SpecEntry& entry) {
    SpecEntry onlyFigure;
    onlyFigure.figure = entry.figure;
    std::ranges::copy(idleSettingNotes(readFigure(onlyFigure, options.overrides), item.outputs),
                      std::back_inserter(notes));
  };
  addNotesFor(item.entry);
  if (notes.empty()) std::ranges::for_each(item.entry.panels, addNotesFor);
  return notes;
}

}  // namespace konane

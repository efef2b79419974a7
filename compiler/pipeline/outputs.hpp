#pragma once

#include "compiler/pipeline/job.hpp"

namespace konane {

/// Throws unless the file's extension names a format.
void requireKnownFormat(const std::filesystem::path& file);

/// The bytes of the job in the format of the file's extension.
std::string encodeJob(Workspace& workspace, const Job& job, const std::filesystem::path& file,
                      std::vector<std::string>& notices);

/// Where the entry's `outputs` go. Throws if one would leave `folder`.
std::vector<std::filesystem::path> specOutputs(const SpecEntry& entry, const std::filesystem::path& folder);

/// Replaces each `{name}`.
std::string withName(std::string pattern, const std::string& name);

}  // namespace konane

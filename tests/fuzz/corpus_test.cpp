// Replays the fuzzers' seeds, and each input that once broke a reader.
#include "base/files.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

/// A file whose name starts with "refused" must be refused, and any other accepted.
void replay(const char* folder, bool (*reader)(const std::string&)) {
  int files = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(std::filesystem::path(kSourceFolder) / "tests/fuzz" / folder)) {
    EXPECT_EQ(reader(readFileBytes(file)), !file.path().filename().string().starts_with("refused")) << file;
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(Corpus, Games) { replay("game", tryGameReader); }
TEST(Corpus, Specs) { replay("spec", trySpecReader); }
TEST(Corpus, Proofs) { replay("proof", tryProofReader); }
TEST(Corpus, Boards) { replay("board", tryBoardReader); }

}  // namespace
}  // namespace konane

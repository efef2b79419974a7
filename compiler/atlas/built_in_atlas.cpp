#include "compiler/atlas/atlas_file.hpp"

// The assembler copies the file in. A compiler would take seconds over an array of this size.
asm(".pushsection .rodata\n"
    "konaneAtlasText: .incbin \"" KONANE_ATLAS_FILE
    "\"\n"
    ".byte 0\n"
    ".popsection\n");

extern "C" __attribute__((visibility("hidden"))) const char konaneAtlasText[];

namespace konane {

std::string_view builtInAtlasText() { return konaneAtlasText; }

}  // namespace konane

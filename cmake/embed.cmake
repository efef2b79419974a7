# Writes OUTPUT, a C++ source that defines the function FUNCTION. It gives the text of FILES, which are
# separated by commas.
string(REPLACE "," ";" FILES ${FILES})
foreach(file IN LISTS FILES)
  file(READ ${file} part)
  if(file MATCHES "\\.js$")
    # In one script the modules see each other without imports, which a page on disk could not load.
    string(REGEX REPLACE "import {[^}]*} from '[^']*';\n" "" part "${part}\n")
  endif()
  string(APPEND text "${part}")
endforeach()
file(WRITE ${OUTPUT} "#include <string_view>\nnamespace konane {\nstd::string_view ${FUNCTION}() {\n"
                     "  static const char text[] = R\"konane(${text})konane\";\n  return {text, sizeof text - 1};\n}\n}\n")

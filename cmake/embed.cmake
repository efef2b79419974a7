# Writes OUTPUT, a C++ source that defines the function FUNCTION. It gives the text of FILE.
file(READ ${FILE} text)
file(WRITE ${OUTPUT} "#include <string_view>\nnamespace konane {\nstd::string_view ${FUNCTION}() {\n"
                     "  static const char text[] = R\"konane(${text})konane\";\n  return {text, sizeof text - 1};\n}\n}\n")

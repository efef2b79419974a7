# Writes OUTPUT, a C++ source that holds the page's files from FOLDER. MODULES are in the order in which they must run.
file(READ ${FOLDER}/page.html html)
file(READ ${FOLDER}/page.css style)
string(REPLACE "," ";" MODULES ${MODULES})
foreach(module IN LISTS MODULES)
  file(READ ${FOLDER}/${module}.js source)
  # In one script the modules see each other without imports, which a page on disk could not load.
  string(REGEX REPLACE "import {[^}]*} from '[^']*';\n" "" source "${source}")
  string(APPEND script "${source}\n")
endforeach()

set(text "#include \"render/page/page_files.hpp\"\n")
foreach(part Html Style Script)
  string(TOLOWER ${part} variable)
  string(APPEND text "std::string_view konane::page${part}() { return R\"konane(${${variable}})konane\"; }\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")

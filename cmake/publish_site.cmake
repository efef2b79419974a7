# Copies PROGRAM.js and PROGRAM.wasm into SITE under a name that depends on their contents, and the page PAGE with that
# name in it. A host lets browsers keep a file for some minutes, so under a fixed name a new page could run an old program.
file(SHA256 ${PROGRAM}.js script_hash)
file(SHA256 ${PROGRAM}.wasm module_hash)
string(SHA256 hash "${script_hash}${module_hash}")
string(SUBSTRING ${hash} 0 12 hash)

file(GLOB earlier ${SITE}/konane*.js ${SITE}/konane*.wasm)
foreach(file IN LISTS earlier)
  file(REMOVE ${file})
endforeach()
foreach(extension js wasm)
  file(COPY_FILE ${PROGRAM}.${extension} ${SITE}/konane-${hash}.${extension})
endforeach()

file(READ ${PAGE} page)
string(REPLACE [[name="program" content="konane"]] "name=\"program\" content=\"konane-${hash}\"" page "${page}")
file(WRITE ${SITE}/index.html "${page}")

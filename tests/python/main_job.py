"""Does the main job with the module that is installed, and writes module.pdf and module.svg."""

import pathlib

import konane

assert all((pathlib.Path(konane.__file__).parent / name).exists() for name in ("py.typed", "_core.pyi"))
game = konane.Game("{0,*|-1}") + konane.Game("^")
built = konane.compile(game)
assert built.verified
assert built.board.value() == game
for name in ("module.pdf", "module.svg"):
    built.save(name, annotate=True)
assert pathlib.Path("module.pdf").read_bytes().startswith(b"%PDF")
print(f"{konane.__file__} compiled {game} into {built.board.stones} stones")

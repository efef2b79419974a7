konane_module(base base)
konane_module(board board USES base)
konane_module(layout . USES board)

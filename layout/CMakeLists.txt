konane_module(board FOLDERS board USES base LIBRARIES yaml-cpp::yaml-cpp)
konane_module(layout FOLDERS . USES base board)
konane_module(carvalho_santos FOLDERS carvalho_santos USES base board layout)
konane_module(crossbar FOLDERS crossbar USES base board layout)

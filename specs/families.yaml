# One member of each family of boards that the strategy `compact` knows.
outputs: [families.svg]
figure: {columns: 3, letters: false, coordinates: false, cell: 9pt}
panels:
  - {board: 'xoxoxoxo.', game: '4', checkerboard: true,
     figure: {caption: '4 at the left edge'}}
  - {board: '.oxoxoxoxx', game: '4', edge-free: true,
     figure: {caption: '4'}}
  - {board: '.oxoxoxoxo.', game: '4', checkerboard: true, edge-free: true,
     figure: {caption: '4'}}
  - {board: 'x.x.x.x.xo.', game: '1/16', checkerboard: true,
     figure: {caption: '1/16 at the left edge'}}
  - {board: 'xx.x.x.x.xo.', game: '1/16', edge-free: true,
     figure: {caption: '1/16'}}
  - {board: '.ox.x.x..ox.xo.', game: '1/16', checkerboard: true, edge-free: true,
     figure: {caption: '1/16'}}
  - {board: '...x........|.o.o.o.o.ox.|............', game: '15/16', checkerboard: true,
     figure: {caption: '15/16 at the top edge'}}
  - {board: '.oxo.o.o.o.ox.', game: '15/16', checkerboard: true, edge-free: true,
     figure: {caption: '15/16'}}
  - {board: '........|....x...|...x.x..|.ox...x.|........', game: '^4*', checkerboard: true, edge-free: true,
     figure: {caption: '4·↑+∗'}}
  - {board: '..........|.o........|.x........|...o.o.ox.', game: '^[4]', checkerboard: true, edge-free: true,
     figure: {caption: '↑[4]'}}
  - {board: '.o.o.o.o.ox.', game: '^[4]*', checkerboard: true, edge-free: true,
     figure: {caption: '↑[4]∗'}}
  - {board: '..........|.o........|.x........|..x.x.x.x.', game: '^<4>', checkerboard: true, edge-free: true,
     figure: {caption: '↑⁴'}}
  - {board: '...........|.........o.|ooxoxoxx.x.|........x..|.......o...', game: 'Tiny(4)', edge-free: true,
     figure: {caption: '⧾₄'}}
  - {board: '................|...xo...........|.o.oxoxoxoxoxox.|................|................', game: 'Tiny(4)', checkerboard: true, edge-free: true,
     figure: {caption: '⧾₄'}}
  - {board: '............|........xo..|oxoxoxoxo...|............|............', game: '+-4', checkerboard: true,
     figure: {caption: '±4 at the left edge'}}
  - {board: 'xxoxoxoxoxo.xoxoxoxoxoo', game: '+-4', edge-free: true,
     figure: {caption: '±4'}}
  - {board: '.xo.o.o.o.o.x.x.x.x.xo.', game: '+-1/16', edge-free: true,
     figure: {caption: '±1/16'}}
  - {board: 'xoxoxoxo.xo.', game: '{4|0}',
     figure: {caption: '{4|0} at the left edge'}}
  - {board: 'xxoxoxoxo.xo.', game: '{4|0}', edge-free: true,
     figure: {caption: '{4|0}'}}
  - {board: '............|............|..oxoxoxoxo.|.ox.........|............', game: '{4|0}', checkerboard: true, edge-free: true,
     figure: {caption: '{4|0}'}}
  - {board: '...........|.x.........|.oxoxoxoxo.|...........|...........', game: '{3|0}', checkerboard: true, edge-free: true,
     figure: {caption: '{3|0}'}}
  - {board: 'xoxoxo.xoxo.', game: '{4|*}',
     figure: {caption: '{4|∗} at the left edge'}}
  - {board: 'xxoxoxo.xoxo.', game: '{4|*}', edge-free: true,
     figure: {caption: '{4|∗}'}}
  - {board: '..........|..........|..oxoxoxo.|.ox.......|..........', game: '{3|*}', checkerboard: true, edge-free: true,
     figure: {caption: '{3|∗}'}}
  - {board: '.............|.x...........|.oxoxoxoxoxo.|.............|.............', game: '{4|*}', checkerboard: true, edge-free: true,
     figure: {caption: '{4|∗}'}}

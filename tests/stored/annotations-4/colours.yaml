name: 'game'
game: '{0,*|-1}'
board: |
  ......ooxxoo......
  ...x....x.o...o...
  ...x....o.x...o...
  x..o....x.o...x...
  xxxoxx.oooxoooxooo
  .x.x.xo.o.o.o.o.o.
  x..x......o...o...
  .......x...x......
  ....x.x...........
  ....x......xxoxoo.
  ....o.............
  ....o.............
annotations:
  version: 4
  gadgets: |
    ......tttttt......
    ...r....t.t...r...
    ...r....t.t...r...
    e..r....t.t...r...
    errrrr.ptttttrrrrf
    .l.l.ff.t.t.l.l.l.
    e..l......t...l...
    .......l...g......
    ....p.p...........
    ....p......gggggg.
    ....p.............
    ....p.............
  owners: |
    0 0 0 0 0 0
    0 0 0 0
    0 0 0 0
    5 0 0 0 0
    5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2
    0 0 0 0 0 0 0 0 0
    5 0 0 0
    0 0
    0 0
    0 0 0 0 0 0 0
    0
    0
  colours: |
    o o x x o o
    x x o o
    x o x o
    x o x o x
    x x x o x x o o o x o o o x o o o
    x x x o o o o o o
    x x o o
    x x
    x x
    x x x o x o o
    o
    o
  subgames:
    - {game: '{0,*|-1}', focal-point: '5,6', region: '0,0-17,11'}
    - {game: '0', focal-point: '8,3', region: '8,3-8,3', parent: 0, mover: L, exchange: '5,6-7,6 7,7-7,3 6,3-8,3'}
    - {game: '*', focal-point: '17,6', region: '17,5-17,8', parent: 0, mover: L, exchange: '5,6-17,6'}
    - {game: '0', focal-point: '17,8', region: '17,8-17,8', parent: 2, mover: L, exchange: '17,6-17,8'}
    - {game: '0', focal-point: '17,5', region: '17,5-17,5', parent: 2, mover: R, exchange: '17,7-17,5'}
    - {game: '-1', focal-point: '0,6', region: '0,4-0,8', parent: 0, mover: R, exchange: '6,6-0,6'}

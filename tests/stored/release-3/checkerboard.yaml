name: 'game'
game: '{1|*,+-1}'
board: |
  .o.o......
  ..o....x..
  .o..x.x...
  ...x.xox..
  ..x.....x.
  .x.x..o...
  .....o.o..
annotations:
  version: 3
  gadgets: |
    .e.e......
    ..e....e..
    .e..e.f...
    ...l.fff..
    ..e.....e.
    .e.e..l...
    .....e.e..
  owners: |
    3 3
    3 3
    3 3 0
    0 0 0 0
    3 2
    3 3 0
    1 1
  subgames:
    - {game: '{1|*,+-1}', focal-point: '6,3', region: '0,0-9,6'}
    - {game: '1', focal-point: '6,0', region: '5,0-7,0', parent: 0, mover: L, exchange: '6,4-6,0'}
    - {game: '*', focal-point: '8,3', region: '8,2-8,3', parent: 0, mover: R, exchange: '6,3-8,3'}
    - {game: '+-1', focal-point: '2,3', region: '1,1-7,6', parent: 0, mover: R, exchange: '6,3-2,3'}

name: two
panels:
  - {game: '^*', board: '.xo.o.'}
  - {game: '+-1', board: '.ox.|o..x|....'}

# Figure 8: the games born on days 0 and 1.
outputs: ['{name}.pdf', '{name}.tex']
figure: {show-value: true, coordinates: false}
panels:
  - {game: '0', board: '....'}
  - {game: '1', board: '.oxx'}
  - {game: '-1', board: '.xoo'}
  - {game: '*', board: '.xo.'}

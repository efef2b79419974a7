# Figure 4: the numbers 1/2^n. Each further black stone halves the value. The boards are ours.
outputs: ['{name}.pdf', '{name}.tex']
figure: {show-value: true, coordinates: false, rotate: 90, columns: 5, cell: 12pt}
panels:
  - {game: '1/2', board: 'xx.xo.'}
  - {game: '1/4', board: 'xx.x.xo.'}
  - {game: '1/8', board: 'xx.x.x.xo.'}
  - {game: '1/16', board: 'xx.x.x.x.xo.'}
  - {game: '1/32', board: 'xx.x.x.x.x.xo.'}

# Figure 3: two numbers. The paper's board for 7 is worth 1, so these boards are ours.
outputs: ['{name}.pdf', '{name}.tex']
figure: {show-value: true, coordinates: false, cell: 14pt}
panels:
  - {game: '7', board: '.oxoxoxoxoxoxoxx'}
  - {game: '1/2', strategy: compact, edge-free: true}

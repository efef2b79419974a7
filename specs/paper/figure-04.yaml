# Figure 4: the numbers 1/2^n. The boards are ours.
outputs: ['{name}.pdf']
strategy: compact
edge-free: true
figure: {show-value: true, coordinates: false, cell: 12pt}
panels:
  - game: '1/2'
  - game: '1/4'
  - game: '1/8'
  - game: '1/16'

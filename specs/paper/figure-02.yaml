# Figure 2: the construction builds *3 around copies of *2. The boards are ours.
outputs: ['{name}.pdf']
figure: {columns: 1, annotate: true, show-value: true, cell: 5pt}
panels:
  - game: '*2'
  - game: '*3'

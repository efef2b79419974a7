# A smallest board for each of the 22 games born by day 2.
strategy: compact
outputs: [day-2.svg]
figure: {columns: 6, letters: false, show-value: true, coordinates: false, cell: 11pt}
panels:
  - game: '0'
  - game: '1'
  - game: '-1'
  - game: '*'
  - game: '2'
  - game: '-2'
  - game: '1/2'
  - game: '-1/2'
  - game: '1*'
  - game: '-1*'
  - game: '*2'
  - game: '+-1'
  - game: '^'
  - game: 'v'
  - game: '^*'
  - game: 'v*'
  - game: '{1|0}'
  - game: '{0|-1}'
  - game: '{1|*}'
  - game: '{*|-1}'
  - game: '{1|0,*}'
  - game: '{0,*|-1}'

define:
  switch: {1|-1}
outputs: ['{name}.svg']
figure: {theme: color, width: 6cm}
games:
  - name: given
    game: switch
    board: {file: board.txt}
  - {name: small, game: '^*', strategy: compact, edge-free: true}
  - panels:
      - {gadget: rubber-band 2, remove: '1,3', game: '-1'}
      - {board: 'xo.', pad: 1, play: '1,1-3,1'}

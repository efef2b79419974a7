# A game with a board claims that the board has that value.
define:
  switch: '{1|-1}'
games:
  - name: star
    game: '*'
    board: '.xo.'
  - name: one-at-the-edge
    game: '1'
    board: 'xo.'
  - name: switch
    game: 'switch'
    board: |
      .ox.
      o..x
      ....
  - name: crowded
    game: '0'
    board: {file: crowded.txt}

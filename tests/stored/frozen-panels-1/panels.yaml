name: 'panels'
figure:
  title: 'Two'
panels:
  - name: 'panels-1'
    game: '^'
    figure:
      annotate: 'true'
    board: |
      ....
      x...
      .xo.
      ....
    annotations:
      gadgets: |
        ....
        f...
        .ff.
        ....
      subgames:
        - {game: '^', focal-point: '1,1', region: '0,0-3,3'}
        - {game: '0', focal-point: '3,1', region: '3,1-3,1', parent: 0, mover: L, exchange: '1,1-3,1'}
        - {game: '*', focal-point: '0,1', region: '0,0-0,3', parent: 0, mover: R, exchange: '2,1-0,1'}
        - {game: '0', focal-point: '0,3', region: '0,3-0,3', parent: 2, mover: R, exchange: '0,1-0,3'}
        - {game: '0', focal-point: '0,0', region: '0,0-0,0', parent: 2, mover: L, exchange: '0,2-0,0'}
  - name: 'panels-2'
    game: '*'
    board: |
      .xo.

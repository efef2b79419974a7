# The picture that opens the README: a game, its tree, and the board that is compiled from it.
outputs: [idea.svg]
figure: {theme: color, letters: false, width: 13cm}
panels:
  - game: '{0,*|-1}'
    figure: {view: game-tree, caption: A game}
  - game: '{0,*|-1}'
    figure: {annotate: true, rotate: 180, coordinates: false, caption: A Konane board with the same value}

# Figure 11: a stop in the middle of a rubber band is reversible.
outputs: ['{name}.pdf']
figure: {cell: 13pt}
panels:
  - board: '......|.oo...|..o...|ooxxoo|..o...|ooxxoo|..o...|ooxxoo|..o...|.oo...|.x....'
    figure: {caption: Left stops, arrows: '1,0-1,4'}
  - board: '......|.oo...|..o...|ooxxoo|..o...|ooxxoo|..o...|ooxxoo|..o...|.oo...|.x....'
    play: '1,0-1,4'
    figure: {caption: Right captures, arrows: '2,4-0,4'}
  - board: '......|.oo...|..o...|ooxxoo|..o...|ooxxoo|..o...|ooxxoo|..o...|.oo...|.x....'
    play: '1,0-1,4 2,4-0,4'
    game: '-4'
    figure: {show-value: true}

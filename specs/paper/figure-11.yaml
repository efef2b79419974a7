# Figure 11: a stop in the middle of a rubber band is reversible.
outputs: ['{name}.pdf', '{name}.tex']
board: '......|.oo...|..o...|ooxxoo|..o...|ooxxoo|..o...|ooxxoo|..o...|.oo...|.x....'
game: '1'
figure: {show-move: '1,0-1,4'}

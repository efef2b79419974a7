# Figure 6: the game tree of P_2 without (1,3).
outputs: ['{name}.pdf', '{name}.tex']
gadget: rubber-band 2
remove: '1,3'
game: '-1'
figure: {view: tree, show-value: false}

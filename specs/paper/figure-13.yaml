# Figure 13: the paper's example, with its options outlined. The board is ours.
outputs: ['{name}.pdf', '{name}.tex']
game: '{0, ^*, +-1 | -1, {*|-1}}'
figure: {annotate: true, show-value: true}

# Figure 13: the paper's example, with its options boxed. The board is ours.
outputs: ['{name}.pdf']
game: '{0, ^*, +-1 | -1, {*|-1}}'
figure: {annotate: true, depth: 2, theme: color, show-value: true}

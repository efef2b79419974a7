# Figure 10: the schematic of the construction.
outputs: ['{name}.pdf', '{name}.tex']
game: '{0, ^*, +-1 | -1, {*|-1}}'
figure:
  view: schematic
  relabel: {'L:0': Gᴸ¹, 'L:^*': Gᴸ², 'L:+-1': Gᴸ³, 'R:-1': Gᴿ¹, 'R:{*|-1}': Gᴿ²}
  relabel-latex: {'L:0': '$G^{L_1}$', 'L:^*': '$G^{L_2}$', 'L:+-1': '$G^{L_3}$', 'R:-1': '$G^{R_1}$', 'R:{*|-1}': '$G^{R_2}$'}

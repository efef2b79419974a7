# Figure 7: the taps T_1, T_2 and T_3.
outputs: ['{name}.pdf', '{name}.tex']
panels:
  - {gadget: taps 1, game: '0', figure: {caption: T₁, caption-latex: $T_1$}}
  - {gadget: taps 2, game: '0', figure: {caption: T₂, caption-latex: $T_2$}}
  - {gadget: taps 3, game: '0', figure: {caption: T₃, caption-latex: $T_3$}}

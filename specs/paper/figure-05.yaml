# Figure 5: the rubber bands P_1, P_2 and P_3.
outputs: ['{name}.pdf', '{name}.tex']
panels:
  - {gadget: rubber-band 1, game: '0', figure: {caption: P₁, caption-latex: $P_1$}}
  - {gadget: rubber-band 2, game: '0', figure: {caption: P₂, caption-latex: $P_2$}}
  - {gadget: rubber-band 3, game: '0', figure: {caption: P₃, caption-latex: $P_3$}}

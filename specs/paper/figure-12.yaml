# Figure 12: a turning point, with the forced exchange that leads to the option *.
outputs: ['{name}.pdf']
gadget: turning-point *
figure: {annotate: true, show-option: 'L:*', show-value: false}

# Figure 1: the start of a game, the opening, and a first capture.
outputs: ['{name}.pdf', '{name}.tex']
figure: {coordinates: false, cell: 17pt}
panels:
  - board: 'xoxoxo|oxoxox|xoxoxo|oxoxox|xoxoxo|oxoxox'
    figure: {caption: The start}
  - board: 'xoxoxo|oxoxox|xoxoxo|oxoxox|xoxoxo|oxoxox'
    remove: ['2,3', '3,3']
    figure: {caption: Two stones removed}
  - board: 'xoxoxo|oxoxox|xoxoxo|oxoxox|xoxoxo|oxoxox'
    remove: ['2,3', '3,3']
    play: '2,5-2,3'
    figure: {caption: Black captures, arrows: '2,5-2,3'}

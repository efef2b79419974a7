# The pictures of the glossary. A square marks each cell that `konane gadget --help` names.
outputs: ['gadgets-{name}.svg']
figure: {annotate: true, theme: color, show-value: false, letters: false, columns: 3}
games:
  - name: paper
    panels:
      - {gadget: rubber-band 2, figure: {caption: rubber-band 2}}
      - {gadget: taps 2, figure: {caption: taps 2}}
      - {gadget: turning-point 0, figure: {caption: turning-point 0}}
  - name: crossbar
    figure: {cell: 11pt}
    panels:
      - {gadget: switch 3, figure: {caption: switch 3, marks: '1,3'}}
      - {gadget: crossbar-window 2, figure: {caption: crossbar-window 2, marks: ['1,1', '5,1']}}
      - {gadget: ending 3, figure: {caption: ending 3, marks: '2,2'}}
  - name: checkerboard
    figure: {cell: 6pt}
    panels:
      - {gadget: stairs 5, figure: {caption: stairs 5, marks: '2,2'}}
      - {gadget: arm 5, figure: {caption: arm 5}}
      - {gadget: band 5, figure: {caption: band 5, marks: ['2,2', '2,4', '2,6']}}
      - {gadget: window 3, figure: {caption: window 3, marks: '4,3'}}
      - {gadget: fork 3, figure: {caption: fork 3}}

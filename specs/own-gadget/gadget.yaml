# Lemma: a white stone before a comb of n black teeth is worth 1/2^n.
# `konane verify` checks it, and `konane compile --entry figure` draws three members.
gadgets:
  tooth: xx|x.
  comb n: |
    o @ 1,1
    tooth @ 2i,1 for i in 1..n
games:
  - name: lemma
    for: {n: 1..20}
    gadget: comb n
    claim: board == 1/(2^n)
  - name: figure
    for: {n: 1..3}
    panels: [{gadget: comb n, figure: {caption: 'comb({n})'}}]
    figure: {show-value: true}
    outputs: [comb.pdf]

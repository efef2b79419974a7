# Lemma 6: a rubber band is worth 0, and taking its stone on (1, 2k + 1) costs twice the longer of the two ends.
games:
  - {name: band, for: {n: 1..30}, gadget: rubber-band n, claim: board == 0}
  - name: opened-low
    for: {k: 0..4, j: k+1..8}
    gadget: rubber-band k+j
    remove: '1,2k+1'
    claim: board == -2j
  - name: opened-high
    for: {k: 1..8, j: 0..k-1}
    gadget: rubber-band k+j
    remove: '1,2k+1'
    claim: board == -2k
  - name: opened-middle
    for: {k: 2..6}
    gadget: rubber-band 2k
    remove: '1,2k+1'
    claim: board == -2k
  - {name: the-exception, gadget: rubber-band 2, remove: '1,3', claim: board == -1}

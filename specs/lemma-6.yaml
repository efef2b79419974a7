# Lemma 6: a rubber band is worth 0, and taking its stone on (1, 2k + 1) costs twice the longer of the two ends.
games:
  - {name: band, for: {n: 1..30}, gadget: rubber-band n, claim: board == 0}
  - name: opened
    for: {n: 3..12, k: 0..n}
    gadget: rubber-band n
    remove: 1,2k+1
    claim: board == -2max(k, n-k)
  # The paper takes the two smallest bands apart, since one of their cases is an exception.
  - {name: small, for: {n: 1..2, k: 0..n step n}, gadget: rubber-band n, remove: '1,2k+1', claim: board == -2n}
  - {name: the-exception, gadget: rubber-band 2, remove: '1,3', claim: board == -1}

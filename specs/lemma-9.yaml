# Lemma 9: the values of the taps T_n. The paper gives n + 1 for the second part, which is right only up to n = 3.
games:
  - {name: closed, for: {n: 1..12}, gadget: taps n, claim: board == 0}
  - {name: opened-small, for: {n: 1..3}, gadget: taps n, remove: '1,2', claim: board == n + 1}
  - {name: opened-large, for: {n: 3..12}, gadget: taps n, remove: '1,2', claim: board == 2n - 2}
  - {name: opened-enough, for: {n: 1..12}, gadget: taps n, remove: '1,2', claim: board >= n}
  - {name: lost, for: {n: 1..12}, gadget: taps n, remove: '1,4', claim: board == -n}
  - {name: spent, for: {n: 1..12}, gadget: taps n, remove: ['1,2', '1,4'], claim: board == 0}

# The values of the crossbar's gadgets. Left is the player who arrives, and the balance is 0.
for: {n: 1..12}
games:
  - {name: switch-plugged, gadget: switch n, claim: board == 0}
  - {name: switch-unplugged, gadget: switch n, remove: '1,3', claim: 'board == {n|0}'}
  - {name: window-shut, gadget: crossbar-window n, claim: board == 0}
  - {name: window-open, gadget: crossbar-window n, remove: '1,1', claim: board == -n}
  - {name: window-repaid, gadget: crossbar-window n, remove: 'i,1 for i in 1..5 step 2', claim: board == 0}
  - {name: ending-unreached, gadget: ending n, claim: board == 0}
  - {name: ending-integer, gadget: ending n, place: 'x@2,2', claim: board == n}
  - {name: ending-pair, for: {k: 0..n+1}, gadget: 'ending {n|k}', place: 'x@2,2', claim: 'board == {n|k}'}

# The values of the checkerboard's gadgets, for the swing n. No game has a swing below 5.
for: {n: 5..10}
checkerboard: true
games:
  - {name: stairs-unreached, gadget: stairs n, claim: board == 0}
  - {name: stairs, gadget: stairs n, place: 'x@2,2', claim: board == n}
  - {name: arm, gadget: arm n, claim: board == -n}

  - {name: window-shut, gadget: window n, claim: board == 0}
  # Left has stopped before the lane's stone on 4,5, which has captured her.
  - {name: window-short-stop, gadget: window n, remove: '4,5', claim: board == 1 - n}
  - {name: window-passed, for: {k: 0..2}, gadget: window n, remove: '4,2i+3 for i in 0..k', claim: board == -n}
  - {name: window-all-passed, gadget: window n, remove: '4,2i+3 for i in 0..n+3', claim: board == -n}

  - {name: band-unreached, gadget: band n, claim: board == 0}
  # The guard has captured Left on her stop number k, and has run on over the black stone beyond.
  - name: band-punishes
    for: {k: 1..3}
    gadget: band n
    remove: ['1,2k', '4,2k']
    place: o@5,2k
    claim: board == -n - 1

  - {name: fork-unreached, gadget: fork n, claim: board == 0}
  # Left has arrived, and has carried out her threat.
  - name: fork-threat
    gadget: fork n
    remove: 2n+8,n+i for i in 1..5 step 2
    place: x@2n+8,n+6
    play: 2n+7,n+7-2n+7,n+5
    claim: board == n - 2
  # Left has arrived, and her partner has run off along his lane.
  - name: fork-switch
    gadget: fork n
    remove: ['2n+8,n+i for i in 1..5 step 2', '2n+9,n+6', '2n+10,n+6']
    place: x@2n+8,n+6
    claim: board == {n | -n - 1}

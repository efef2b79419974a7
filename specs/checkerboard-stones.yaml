# The checkerboard's gadgets again, from plain stones. Each name hides the gadget that konane has under it.
gadgets:
  stairs n: |
    .o.o. @ i,i+2 for i in 0..n-1 step 2
    .o.o. turned 90 @ i+3,i-1 for i in 1..n-1 step 2
  window n: |
    # This is the lane, and beside it the arm.
    o @ 4,2i+3 for i in 0..n+3
    x(ox)^(n+1) turned 90 @ 2,6
    x @ 2,4
    # Three guards run across the lane into one column, which ends in stairs.
    x....o @ 1,i for i in 3..5 step 2
    x....o @ 1,2n+9
    o @ 7,2i+2 for i in 0..n+4
    stairs 2n+1 @ 5,2n+9
  band n: |
    o @ 2,i for i in 3..5 step 2
    o..x @ 1,2i for i in 1..3
    x. @ 5,2i+1 for i in 0..3
    stairs n swapped @ 3,6
  fork n: |
    # These are the end of Left's lane, the arm, and the partner with his lane.
    o @ 2n+8,n+i for i in 1..5 step 2
    o(xo)^(n+1) turned 90 @ 2n+7,n+6
    ox.x.x @ 2n+9,n+6
    # The guards of the arm's two ends share a column and its stairs.
    x.x..o @ 2n+3,3n+9
    x.x....|...x..o|..x.... @ 2n+3,n+3
    x @ 2n+2,n+4+2i for i in 0..n+3
    stairs 2n+1 swapped mirrored @ 0,3n+9
    # This is the band of the partner's lane.
    .x|..|..|.o|o. @ 2n+8+2i,n+3 for i in 1..3
    o @ 2n+16,n+3
    .o.o. turned 90 @ 2n+17+i,n+1-i for i in 0..n-1 step 2
    .o.o. @ 2n+14+i,n+2-i for i in 1..n-1 step 2
for: {n: 5..10}
checkerboard: true
games:
  - {name: stairs, gadget: stairs n, place: 'x@2,2', claim: board == n}
  - {name: window-passed, gadget: window n, remove: '4,3', claim: board == -n}
  - {name: band-punishes, gadget: band n, remove: ['1,2', '4,2'], place: 'o@5,2', claim: board == -n - 1}
  - name: fork-switch
    gadget: fork n
    remove: ['2n+8,n+i for i in 1..5 step 2', '2n+9,n+6', '2n+10,n+6']
    place: x@2n+8,n+6
    claim: board == {n | -n - 1}

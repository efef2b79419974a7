# A board worth {0,*|-1}, and a move to each of its options.
outputs: [first.svg]
figure: {coordinates: false, letters: false, show-value: true}
panels:
  - {game: '{0,*|-1}', board: '.....|..xoo|.xo..|.....'}
  - {game: '0', board: '.....|..xoo|.xo..|.....', play: '2,2-2,0', figure: {caption: Left's move, arrows: '2,2-2,0'}}
  - {game: '*', board: '.....|..xoo|.xo..|.....', play: '1,1-3,1', figure: {caption: Left's move, arrows: '1,1-3,1'}}
  - {game: '-1', board: '.....|..xoo|.xo..|.....', play: '2,1-0,1', figure: {caption: Right's move, arrows: '2,1-0,1'}}

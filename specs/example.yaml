# The example that closes Nallani's exposition of Carvalho and Santos.
game: '{0, ^*, +-1 | -1, {*|-1}}'
outputs: [example.svg, example.png]
figure:
  annotate: true
  show-value: true

# Entries inherit the strategy, outputs and figure around them.
strategy: compact
outputs: ['{name}.svg']
figure:
  show-value: true
games:
  - {name: up-star, game: '^*'}
  - {name: tiny-two, game: 'Tiny(2)'}
  - {name: fibonacci-nim, game: 'FibNim(4)'}
  - {name: hot, game: '{5, {7|2} | -3, {-1|-6}}', strategy: carvalho-santos}

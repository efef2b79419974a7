# The figures and the proofs of note.tex.
strategy: compact
outputs: ['{name}.tex', '{name}.proof']
figure: {view: equation, show-value: true}
games:
  - name: hackenbush
    game: Hackenbush("l(r;el)")
  - name: clobber
    game: Clobber("xoxo|ox..")
  - name: domineering
    game: Domineering(4, 4)
    figure: {annotate: true}

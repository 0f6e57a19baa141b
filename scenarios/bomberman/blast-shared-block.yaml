name: Two blasts on one block destroy it alone, and score for both
game: bomberman
options:
  pace: turns
  map: |
    1+2
    ###
    ##d
steps:
  - bomb, bomb x11
  - expect: { players: [{ score: 10, lives: 2 }, { score: 10, lives: 2 }] }

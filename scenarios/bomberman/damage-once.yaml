name: Two blasts in one tick take one life
game: bomberman
options:
  pace: turns
  rules: { bombs: 2 }
  map: |
    1..
    ###
    ##d
steps:
  - bomb right
  - bomb right x10
  - expect: { bombs: [], players.0.lives: 2 }

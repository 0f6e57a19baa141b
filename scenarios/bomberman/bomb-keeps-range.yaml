name: A bomb keeps the range that it was placed with
game: bomberman
options:
  pace: turns
  map: |
    1R.
    ###
    ##d
steps:
  - bomb right
  - expect: { players.0.range: 3, bombs: [{ range: 2 }] }

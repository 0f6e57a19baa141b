name: You may walk off a bomb, but not back on
game: bomberman
options:
  pace: turns
  map: |
    1..
    ###
    ##d
steps:
  - { move: bomb right, expect: { players.0.x: 1, bombs: [{ x: 0 }] } }
  - { move: left, expect: { players.0.x: 1 } }

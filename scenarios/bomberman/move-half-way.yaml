name: A mover changes tile half way
game: bomberman
options:
  map: |
    1..
    ###
    ##d
steps:
  - { move: right x6, expect: { players.0.x: 0 } }
  - { move: right, expect: { players.0: { x: 1, dx: -0.5 } } }

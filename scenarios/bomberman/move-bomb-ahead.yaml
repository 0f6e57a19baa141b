name: A bomb that appears ahead before half way turns a mover back
game: bomberman
options:
  mode: battle
  map: |
    12.
    ###
    ###
steps:
  - right, wait x3
  - right, bomb x20
  - expect: { players.0: { x: 0, dx: 0 } }

name: Walls, blocks and the map's edge stop a player
game: bomberman
options:
  pace: turns
  map: |
    1+.
    ###
    ##d
steps:
  - { move: right, expect: { players.0: { x: 0, y: 0 } } }
  - { move: down, expect: { players.0: { x: 0, y: 0 } } }
  - { move: left, expect: { players.0: { x: 0, y: 0 } } }

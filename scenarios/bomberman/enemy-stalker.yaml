name: A stalker chases a player that it sees along a row
game: bomberman
options:
  pace: turns
  map: |
    #.......
    1....s..
    #.......
steps:
  - wait x8
  - expect: { enemies: [{ x: 1, y: 1 }] }

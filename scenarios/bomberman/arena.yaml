name: An arena is a built-in map, whose first four starts are its corners
game: bomberman
options:
  mode: battle
  pace: turns
  arena: rink
steps:
  - expect:
      width: 19
      floor.3: .....~~~~~~~~~.....
      players: [{ x: 1, y: 1 }, { x: 17, y: 11 }, { x: 17, y: 1 }, { x: 1, y: 11 }]
---
name: An arena and a map exclude each other
game: bomberman
options:
  mode: battle
  arena: rink
  map: |
    1.2
    ###
    ###
refused: arena must

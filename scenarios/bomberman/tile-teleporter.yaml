name: A teleporter puts a player on its pair, where standing does nothing
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1@#@.
    #####
    ####2
steps:
  - { move: right, events: [{ type: teleported, seat: 0, to: { x: 3, y: 0 } }] }
  - { move: wait x3, events: [], expect: { players.0.x: 3 } }
---
name: A bomb on the pair blocks it
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1@2#@.
    ######
    ######
steps:
  - right
  - bomb right
  - { move: "wait, left", events: [], expect: { players.1.x: 1 } }
---
name: A teleporter needs its pair
game: bomberman
options:
  mode: battle
  map: |
    1@2
    ###
    ###
refused: teleporter

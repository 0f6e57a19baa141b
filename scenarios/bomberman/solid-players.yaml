name: A player who stands in the way blocks another
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { solidPlayers: true }
  map: |
    12.
    ###
    ###
steps:
  - { move: right, expect: { players.0: { x: 0, facing: right } } }
---
name: Two who want one tile both stay
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { solidPlayers: true }
  map: |
    1.2
    ###
    ###
steps:
  - { move: "right, left", expect: { players: [{ x: 0 }, { x: 2 }] } }
---
name: Two who would swap both stay
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { solidPlayers: true }
  map: |
    12.
    ###
    ###
steps:
  - { move: "right, left", expect: { players: [{ x: 0 }, { x: 1 }] } }
---
name: A player may follow one who leaves, whichever has the first seat
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { solidPlayers: true }
  map: |
    12..
    ####
    ####
steps:
  - { move: "right, right x2", expect: { players: [{ x: 2 }, { x: 3 }] } }
  - { move: "left, left x2", expect: { players: [{ x: 0 }, { x: 1 }] } }

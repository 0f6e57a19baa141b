name: A belt carries a player who presses no direction
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1>>v
    ###.
    2###
steps:
  - right
  - { move: wait x2, expect: { players.0: { x: 3, y: 0 } } }
  - { move: wait x3, expect: { players.0: { x: 3, y: 1, facing: down } } }
---
name: Pressing into a wall holds the player
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1>>.
    ####
    ###2
steps:
  - right
  - { move: down x3, expect: { players.0.x: 1 } }
---
name: A move takes two thirds as long with the belt, and twice as long against it
game: bomberman
options:
  mode: battle
  map: |
    1>>.
    ####
    ###2
steps:
  - right x14
  - { move: right, expect: { players.0.strideTicks: 10 } }
  - { move: right x9, expect: { players.0: { x: 2, dx: 0 } } }
  - { move: left, expect: { players.0.strideTicks: 28 } }
---
name: A belt carries a bomb to its end
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1>>..
    #####
    ####2
steps:
  - right
  - bomb left
  - { move: wait x6, expect: { bombs: [{ x: 3, sliding: null }] } }

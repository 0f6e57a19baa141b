name: A player slides over ice to the floor beyond
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1~~~..
    ######
    #####2
steps:
  - { move: right, expect: { players.0.skidding: true } }
  - { move: wait x5, expect: { players.0: { x: 4, skidding: false } } }
---
name: A direction steers, and into a wall it stops the slide
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1~~~..
    ######
    #####2
steps:
  - right x2
  - down
  - { move: wait x3, expect: { players.0.x: 2 } }
  - left
  - { move: wait, expect: { players.0.x: 0 } }

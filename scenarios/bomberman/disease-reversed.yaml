name: Reversed keys go the other way
game: bomberman
seed: 1
options:
  mode: battle
  pace: turns
  map: |
    1U.....
    #######
    ######2
steps:
  - { move: right, events: [power-up-taken, { type: infected, disease: reversed }] }
  - { move: left x2, expect: { players.0.x: 3 } }
  - { move: right, expect: { players.0.x: 2 } }

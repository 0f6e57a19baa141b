name: A slow player takes twice as long for a tile
game: bomberman
seed: 0
options:
  mode: battle
  pace: turns
  map: |
    1U.....
    #######
    ######2
steps:
  - { move: right, events: [power-up-taken, { type: infected, disease: slow }] }
  - { move: right x4, expect: { players.0.x: 3 } }

name: No bomb can be laid
game: bomberman
seed: 5
options:
  mode: battle
  pace: turns
  map: |
    1U.
    ###
    ##2
steps:
  - { move: right, events: [power-up-taken, { type: infected, disease: no-bombs }] }
  - { move: bomb, events: [], expect: { bombs: [] } }

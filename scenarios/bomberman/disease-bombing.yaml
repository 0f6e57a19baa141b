name: Bombs drop by themselves
game: bomberman
seed: 15
options:
  mode: battle
  pace: turns
  rules: { bombs: 2 }
  map: |
    1U.....
    #######
    ######2
steps:
  - { move: right, events: [power-up-taken, { type: infected, disease: bombing }] }
  - { move: right x3, expect: { bombs: [{ x: 1 }, { x: 2 }] } }

name: A bomb that a blast reaches goes off in the same tick
game: bomberman
options:
  pace: turns
  rules: { bombs: 2 }
  map: |
    1.....
    ######
    #####d
steps:
  - bomb right x2
  - bomb right x8
  - move: wait
    events: [{ type: exploded, x: 0, tick: 11 }, { type: exploded, x: 2, tick: 11 }]
